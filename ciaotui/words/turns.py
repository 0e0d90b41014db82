"""The sentences for a turn and a result. Screens, line mode and exports all take them from here."""

from collections.abc import Sequence

from ciaotui.rules.board import Board
from ciaotui.rules.game import Verdict
from ciaotui.rules.options import PRESETS, Claim, Face, Rules, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.players import COLOURS, Player, colours, letters
from ciaotui.rules.view import SeenTurn
from ciaotui.text import plural
from ciaotui.words.lines import Line, Span, joined, line

VERDICTS: dict[Verdict, tuple[str, str]] = {
    "truth": ("·", "truth"),
    "bluff": ("▲", "bluff"),
    "caught": ("▼", "caught"),
    "wrongly_doubted": ("●", "wrongly doubted"),
    "admitted": ("×", "admitted"),
    "unknown": ("?", "roll hidden"),
}
"""A mark and a name for each. The marks differ in shape, for those who see no colour."""


ASK_AGAIN = "Show an X, and lose your pawn? It works only on a real X."


def marked(verdict: Verdict) -> Span:
    return Span(" ".join(VERDICTS[verdict]), verdict)


def is_name(span: Span) -> bool:
    """Whether it is a user's text: only names and pawns wear a player's colour."""
    return any(word in COLOURS for word in span.style.split())


def a_face(face: Face) -> str:
    return "an X" if face == X else f"a {face}"


def rules_in_brief(rules: Rules) -> str:
    kinds = {(each.reward, each.admit_x): name for name, each in PRESETS.items()}
    kind = kinds.get((rules.reward, rules.admit_x), "mixed")
    return (
        f"{kind} rules, ladder {rules.ladder}, {plural(rules.pawns, 'pawn')}, {rules.goal} across"
    )


def offer(board: Board, claim: int) -> str:
    """Said to the mover: what this claim brings, if it is believed."""
    if board.would_win(board.mover, claim):
        return "Cross and win."
    if board.would_cross(board.mover, claim):
        return f"Cross to step {board.free_step}."
    return f"Move to rung {board.landing(board.mover, claim)}."


def _reward(board: Board, claim: int) -> str:
    return str(claim) if board.rules.reward == "claim" or claim == 1 else f"up to {claim}"


def _perch(board: Board, seat: int) -> str:
    """Where a pawn would fall from, with a space before it. The start goes without saying."""
    step = board.stake(seat)
    if step:
        return f" from step {step}"
    return f" from rung {board.rungs[seat]}" if board.rungs[seat] else ""


def if_true(board: Board, doubter: int) -> str:
    """Said to the doubter."""
    pawn = "last pawn" if board.pawns[doubter] == 1 else "pawn"
    return f"If it is true, your {pawn} falls{_perch(board, doubter)}."


def stakes(board: Board, claim: int, doubter: int) -> str:
    """Said to a whole table, beside the doubter's name."""
    gain = f"Moves {_reward(board, claim)}" if board.pawns[doubter] else "Stays"
    return f"{gain} if right, falls{_perch(board, doubter)} if not."


class Wording:
    """Sentences about the players of one game."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.names = tuple(player.name for player in players)
        self.letters = letters(players)
        self.colours = colours(players)

    def __eq__(self, other: object) -> bool:
        """Screens at one table then share what they have drawn."""
        return isinstance(other, Wording) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.names)

    def name(self, seat: int) -> Span:
        return Span(self.names[seat], self.colours[seat])

    def pawn(self, seat: int) -> Span:
        return Span(f" {self.letters[seat]} ", f"{self.colours[seat]} chip")

    def several(self, seats: Sequence[int]) -> Line:
        names = [self.name(seat) for seat in seats]
        return line(joined(names[:-1], ", "), " and " if len(names) > 1 else "", names[-1:])

    def claim(self, seat: int, claim: Claim, roll: Face | None = None) -> Line:
        """`roll` is given only where it may be known."""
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
        board = turn.before
        said = []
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

    def if_believed(self, board: Board, claim: int) -> Line:
        mover = self.name(board.mover)
        if board.would_win(board.mover, claim):
            return line(mover, " crosses and wins.")
        if board.would_cross(board.mover, claim):
            return line(mover, f" crosses to step {board.free_step}.")
        return line(mover, f" moves to rung {board.landing(board.mover, claim)}.")

    def if_lie(self, board: Board, claim: int, doubter: int) -> Line:
        """Said to the doubter."""
        falls = line("If it is a lie, ", self.name(board.mover), " falls")
        if not board.pawns[doubter]:
            return line(falls, ".")
        rungs = "rung" if claim == 1 else "rungs"
        return line(falls, f" and you go {_reward(board, claim)} {rungs}.")

    def result(self, board: Board) -> Line:
        """Who won, and why."""
        winners = board.winners()
        scores = board.scores
        if len(winners) > 1:
            return line(self.several(winners), " share the win: no pawn is across.")
        [seat] = winners
        goal = board.rules.goal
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
