"""The sentences for a turn and a result. Screens, line mode and exports all take them from here."""

from collections.abc import Sequence

from ciaotui.lines import Line, Span, joined, line
from ciaotui.rules.board import Board
from ciaotui.rules.game import Verdict
from ciaotui.rules.options import PRESETS, Claim, Face, Rules, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.players import letters
from ciaotui.rules.view import SeenTurn
from ciaotui.text import plural

VERDICTS: dict[Verdict, tuple[str, str]] = {
    "truth": ("·", "truth"),
    "bluff": ("▲", "bluff"),
    "caught": ("▼", "caught"),
    "wrongly_doubted": ("●", "wrongly doubted"),
    "admitted": ("×", "admitted"),
    "unknown": ("?", "roll hidden"),
}
"""A mark and a name for each. The marks differ in shape, for those who see no colour."""


def marked(verdict: Verdict) -> Span:
    return Span(" ".join(VERDICTS[verdict]), verdict)


def a_face(face: Face) -> str:
    return "an X" if face == X else f"a {face}"


def rules_in_brief(rules: Rules) -> str:
    kinds = {(each.reward, each.admit_x): name for name, each in PRESETS.items()}
    kind = kinds.get((rules.reward, rules.admit_x), "mixed")
    return (
        f"{kind} rules, ladder {rules.ladder}, {plural(rules.pawns, 'pawn')}, {rules.goal} across"
    )


class Wording:
    """Sentences about the players of one game."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.letters = tuple(names), letters(names)

    def name(self, seat: int) -> Span:
        return Span(self.names[seat], f"seat{seat}")

    def pawn(self, seat: int) -> Span:
        return Span(f" {self.letters[seat]} ", f"seat{seat} chip")

    def several(self, seats: Sequence[int]) -> Line:
        names = [self.name(seat) for seat in seats]
        return line(joined(names[:-1], ", "), " and " if len(names) > 1 else "", names[-1:])

    def claim(self, seat: int, claim: Claim, roll: Face | None = None) -> Line:
        """`roll` is given only where the reader may know it."""
        if claim == X:
            return line(self.name(seat), " shows an X.")
        rolled = "" if roll is None else f" rolls {a_face(roll)} and"
        said = Span(str(claim), "bold bluff" if roll not in (None, claim) else "bold")
        return line(self.name(seat), f"{rolled} says ", said, ".")

    def answer(self, turn: SeenTurn) -> Line:
        if turn.doubter is not None:
            return line(self.name(turn.doubter), " doubts!")
        return line("Believed." if turn.before.doubters() else "Nobody can doubt.")

    def reveal(self, turn: SeenTurn) -> Line:
        assert turn.shown
        if turn.shown == turn.claim:
            return line(Span("It is true!", "wrongly_doubted"))
        return line(Span(f"It is {a_face(turn.shown)}!", "caught"))

    def consequences(self, turn: SeenTurn) -> Line:
        board, said = turn.before, []
        faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
        if faller is not None:
            step = board.stake(faller)
            said.append(line("Ciao ciao, ", self.name(faller), f" (step {step})!" if step else "!"))
            board = board.fall(faller)
        if runner is not None and board.would_cross(runner, by):
            said.append(line(self.name(runner), f" crosses to step {board.free_step}."))
        elif runner is not None:
            said.append(line(self.name(runner), f" moves {by}."))
        return joined(said)

    def turn(self, turn: SeenTurn, roll: Face | None = None) -> Line:
        parts = [self.claim(turn.seat, turn.claim, None if turn.shown else roll)]
        if turn.claim != X:
            parts.append(self.answer(turn))
        if turn.doubter is not None:
            parts.append(self.reveal(turn))
        return joined([*parts, self.consequences(turn)])

    def landing(self, board: Board, seat: int, by: int) -> str:
        """Where a move would end, as the rest of a sentence."""
        if not board.would_cross(seat, by):
            return f"moves to rung {board.rungs[seat] + by}"
        if board.across(seat) + 1 == board.rules.goal:
            return "crosses and wins"
        return f"crosses to step {board.free_step}"

    def stakes(self, board: Board, claim: int, seat: int) -> tuple[str, str]:
        """What a right doubt would gain `seat`, and what a wrong one would drop."""
        if step := board.stake(seat):
            return "gains nothing", f"pawn falls from step {step}"
        gain = f"moves {claim}" if board.rules.reward == "claim" else f"moves {claim} at most"
        last = "last " if board.pawns[seat] == 1 else ""
        return gain, f"{last}pawn falls from rung {board.rungs[seat]}"

    def result(self, board: Board) -> Line:
        """Who won, and why."""
        winners, scores = board.winners(), board.scores
        if len(winners) > 1:
            return line(self.several(winners), " share the win: no pawn is across.")
        [seat], goal = winners, board.rules.goal
        if board.across(seat) >= goal:
            return line(self.name(seat), f" wins: first to bring {plural(goal, 'pawn')} across.")
        points = plural(scores[seat], "point")
        if scores.count(scores[seat]) > 1:
            return line(self.name(seat), f" wins a tie at {points}, by the highest step.")
        return line(self.name(seat), f" wins with {points}: no pawn is left to move.")

    def scores(self, board: Board) -> Line:
        return joined((line(self.name(s), f" {n}") for s, n in enumerate(board.scores)), ", ")

    def position(self, board: Board, seat: int) -> Line:
        """One player's pawns, in words."""
        parts = [
            f"rung {board.rungs[seat]} of {board.rules.ladder}",
            f"{board.reserve(seat)} in reserve",
        ]
        parts = parts if board.pawns[seat] else ["no pawn to move"]
        parts += [f"{board.across(seat)} across", plural(board.scores[seat], "point")]
        return line(self.name(seat), ": ", ", ".join(parts), ".")
