"""The sentences for a turn and a result. Screens, line mode and exports all take them from here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from rich.cells import cell_len, set_cell_size

from ciaotui.base.language import Phrase, catalogue, tr, tr_n
from ciaotui.base.lines import Line, Span, at_most, joined, line, plain, sentence, sentence_n
from ciaotui.base.pixel_art import CROWNS, FURS
from ciaotui.base.text import comma, listing
from ciaotui.bots.rivals import bot_name, shown_names
from ciaotui.bots.strangers import draw, is_stranger, pick
from ciaotui.bots.styles import ANIMALS
from ciaotui.rules.board import Board
from ciaotui.rules.game import Verdict
from ciaotui.rules.notation import differences
from ciaotui.rules.options import PRESETS, QUICK, Claim, Face, Rules, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.players import COLOURS, Player, colours, figures, letters
from ciaotui.rules.view import SeenTurn

VERDICTS: dict[Verdict, tuple[str, Phrase]] = {
    "truth": ("·", Phrase("truth")),
    "bluff": ("▲", Phrase("bluff")),
    "caught": ("▼", Phrase("caught")),
    "wrongly_doubted": ("●", Phrase("wrongly doubted")),
    "admitted": ("×", Phrase("admitted")),
    "unknown": ("?", Phrase("roll hidden")),
}
"""A mark and a name for each. The marks differ in shape, for those who see no colour."""
NOTE_MARK = Span("✎", "accent")


def marked(verdict: Verdict) -> Span:
    mark, name = VERDICTS[verdict]
    return Span(f"{mark} {name}", verdict)


def legend() -> Line:
    return joined([marked("bluff"), marked("caught"), marked("wrongly_doubted")], "  ")


def is_users_text(span: Span) -> bool:
    """Only names and pawns wear a player's colour."""
    return any(word in COLOURS or word == "note" for word in span.style.split())


def noted(text: str) -> Line:
    return line(NOTE_MARK, " ", Span(text, "note"))


def a_face(face: Face) -> str:
    return tr("an X") if face == X else tr("a {number}", number=face)


def points(count: int) -> str:
    return tr_n("{count} point", "{count} points", count)


def _kind_of(rules: Rules) -> str:
    house = PRESETS["house"]
    usual_size = rules.with_size_of(house)
    if usual_size == house:
        return tr("house rules")
    if usual_size == PRESETS["published"]:
        return tr("published rules")
    return tr("house rules with {changes}", changes=listing(differences(usual_size, house)))


def rules_in_brief(rules: Rules) -> str:
    if rules == QUICK:
        return tr(
            "the quick game: ladder {ladder}, {pawns} pawns, {goal} across",
            ladder=rules.ladder,
            pawns=rules.pawns,
            goal=rules.goal,
        )
    return tr_n(
        "{rules}, ladder {ladder}, {count} pawn, {goal} across",
        "{rules}, ladder {ladder}, {count} pawns, {goal} across",
        rules.pawns,
        rules=_kind_of(rules),
        ladder=rules.ladder,
        goal=rules.goal,
    )


def offer(board: Board, claim: int) -> str:
    """What this claim brings if it is believed, as said to the mover."""
    if board.would_win(board.mover, claim):
        return tr("Cross and win.")
    if board.would_cross(board.mover, claim):
        return tr("Cross to step {step}.", step=board.free_step)
    return tr("Move to rung {rung}.", rung=board.landing(board.mover, claim))


def _pays_in_full(board: Board, claim: int) -> bool:
    """Whether a doubter knows how far a caught lie would take them."""
    return board.rules.reward == "claim" or claim == 1


def if_true(board: Board, doubter: int) -> str:
    rung = board.rungs[doubter]
    is_last = board.pawns[doubter] == 1
    if step := board.stake(doubter):
        return tr("If it is true, your pawn falls from step {step}.", step=step)
    if rung and is_last:
        return tr("If it is true, your last pawn falls from rung {rung}.", rung=rung)
    if rung:
        return tr("If it is true, your pawn falls from rung {rung}.", rung=rung)
    if is_last:
        return tr("If it is true, your last pawn falls.")
    return tr("If it is true, your pawn falls.")


def what_a_doubt_does(board: Board, claim: int) -> str:
    """Said to a whole table."""
    rungs = tr_n("{count} rung", "{count} rungs", claim)
    if _pays_in_full(board, claim):
        return tr("A right doubt drops that pawn, and gains {rungs}.", rungs=rungs)
    return tr("A right doubt drops that pawn, and gains up to {rungs}.", rungs=rungs)


def what_a_doubt_risks(board: Board, doubter: int) -> str:
    if step := board.stake(doubter):
        return tr("A doubt risks step {step}.", step=step)
    if rung := board.rungs[doubter]:
        return tr("A doubt risks rung {rung}.", rung=rung)
    return tr("A doubt risks a pawn.")


def _animal(player: Player) -> str | None:
    """A bot is the animal that it is named after."""
    if is_stranger(player.bot):
        return f"stranger {draw(len(CROWNS), player.bot, 'crown')} {pick(FURS, player.bot, 'fur')}"
    return ANIMALS.get(player.name.partition(" ")[0]) if player.bot else None


def _in_english(player: Player) -> Player:
    """A pawn's letter must be the same for every reader."""
    if is_stranger(player.bot):
        return replace(player, name=bot_name(player.name))
    return replace(player, name=_animal(player) or player.name)


def _figures(players: Sequence[Player]) -> tuple[str, ...]:
    animals = list(map(_animal, players))
    others = iter(figures([player for player in players if not _animal(player)]))
    return tuple(animal or next(others) for animal in animals)


@lru_cache(maxsize=16)
def _looks(players: tuple[Player, ...]) -> tuple[tuple[str, ...], ...]:
    return letters(list(map(_in_english, players))), colours(players), _figures(players)


def _shared_start(one: str, other: str) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _cut(name: str, width: int) -> str:
    """Half of a wide letter would leave a space."""
    return plain(at_most(name, width)).replace(" …", "…")


def _shortened(name: str, names: Sequence[str], width: int) -> str:
    """If the part that is left would fit another name too, it keeps what sets them apart."""
    if cell_len(name) <= width:
        return name
    cut = _cut(name, width)
    shared = max((_shared_start(name, other) for other in names if other != name), default=0)
    if shared < len(cut) - 1:
        return cut
    ending = name[min(shared, len(name) - 1) :].lstrip()
    ending = set_cell_size(ending, max(0, width - 1 - cell_len(name[0]))).rstrip()
    start = set_cell_size(name, width - 1 - cell_len(ending)).rstrip()
    return f"{start}…{ending}"


@lru_cache(maxsize=64)
def _short_names(names: tuple[str, ...], letters: tuple[str, ...], width: int) -> Sequence[str]:
    short = [_shortened(name, names, width) for name in names]
    return [each if short.count(each) == 1 else letters[seat] for seat, each in enumerate(short)]


class Wording:
    """Sentences about the players of one game."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.names = shown_names(players)
        self.letters, self.colours, self.figures = _looks(tuple(players))
        self.language = catalogue()
        """It keeps the caches of different readers apart."""

    def __eq__(self, other: object) -> bool:
        """Screens at one table then share what they have drawn."""
        return isinstance(other, Wording) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.names)

    def name(self, seat: int) -> Span:
        return Span(self.names[seat], self.colours[seat])

    def pawn(self, seat: int) -> Span:
        return Span(f" {self.letters[seat]} ", f"{self.colours[seat]} chip")

    def short_name(self, seat: int, width: int) -> Span:
        """At most `width` cells, and unlike every other player's."""
        short = _short_names(tuple(self.names), self.letters, width)[seat]
        return self.name(seat)._replace(text=short)

    def several(self, seats: Sequence[int]) -> Line:
        names = [self.name(seat) for seat in seats]
        if len(names) < 2:
            return names
        return sentence("{first} and {last}", first=joined(names[:-1], comma()), last=names[-1])

    def claim(self, seat: int, claim: Claim, roll: Face | None = None) -> Line:
        """`roll` is given only where it may be known."""
        name = self.name(seat)
        if claim == X:
            return sentence("{name} shows an X.", name=name)
        said = Span(str(claim), "bold" if roll in (None, claim) else "bold bluff")
        if roll is None:
            return sentence("{name} says {claim}.", name=name, claim=said)
        return sentence(
            "{name} rolls {face} and says {claim}.", name=name, face=a_face(roll), claim=said
        )

    def answer(self, turn: SeenTurn) -> Line:
        if turn.doubter is not None:
            return sentence("{name} doubts!", name=self.name(turn.doubter))
        return line(tr("Believed.") if turn.before.doubters() else tr("Nobody can doubt."))

    def reveal(self, turn: SeenTurn) -> Line:
        assert turn.shown
        if turn.shown == turn.claim:
            return line(Span(tr("It is true!"), "wrongly_doubted"))
        return line(Span(tr("It is {face}!", face=a_face(turn.shown)), "caught"))

    def _fall(self, board: Board, seat: int) -> Line:
        if step := board.stake(seat):
            return sentence("Ciao ciao, {name} (step {step})!", name=self.name(seat), step=step)
        return sentence("Ciao ciao, {name}!", name=self.name(seat))

    def consequences(self, turn: SeenTurn) -> Line:
        board = turn.before
        said = []
        faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
        if faller is not None:
            said.append(self._fall(board, faller))
            board = board.fall(faller)
        if runner is not None and board.would_cross(runner, by):
            said.append(
                sentence(
                    "{name} crosses to step {step}.",
                    name=self.name(runner),
                    step=board.free_step,
                )
            )
        elif runner is not None:
            said.append(sentence("{name} moves {by}.", name=self.name(runner), by=by))
        return joined(said)

    def turn(self, turn: SeenTurn, roll: Face | None = None) -> Line:
        parts = [self.claim(turn.seat, turn.claim, None if turn.shown else roll)]
        if turn.claim != X:
            parts.append(self.answer(turn))
        if turn.doubter is not None:
            parts.append(self.reveal(turn))
        return joined([*parts, self.consequences(turn)])

    def if_believed(self, board: Board, claim: int) -> Line:
        name = self.name(board.mover)
        if board.would_win(board.mover, claim):
            return sentence("{name} crosses and wins.", name=name)
        if board.would_cross(board.mover, claim):
            return sentence("{name} crosses to step {step}.", name=name, step=board.free_step)
        return sentence(
            "{name} moves to rung {rung}.", name=name, rung=board.landing(board.mover, claim)
        )

    def if_all_believe(self, board: Board, claim: int) -> Line:
        name = self.name(board.mover)
        if board.would_win(board.mover, claim):
            return sentence("If you all believe it, {name} crosses and wins.", name=name)
        if board.would_cross(board.mover, claim):
            step = board.free_step
            return sentence(
                "If you all believe it, {name} crosses to step {step}.", name=name, step=step
            )
        rung = board.landing(board.mover, claim)
        return sentence("If you all believe it, {name} moves to rung {rung}.", name=name, rung=rung)

    def if_lie(self, board: Board, claim: int, doubter: int) -> Line:
        name = self.name(board.mover)
        if not board.pawns[doubter]:
            return sentence("If it is a lie, {name} falls.", name=name)
        if _pays_in_full(board, claim):
            return sentence_n(
                "If it is a lie, {name} falls and you go {count} rung.",
                "If it is a lie, {name} falls and you go {count} rungs.",
                claim,
                name=name,
            )
        return sentence_n(
            "If it is a lie, {name} falls and you go up to {count} rung.",
            "If it is a lie, {name} falls and you go up to {count} rungs.",
            claim,
            name=name,
        )

    def result(self, board: Board) -> Line:
        """Who won, and why."""
        winners = board.winners()
        scores = board.scores
        if len(winners) > 1:
            return sentence(
                "{names} share the win: no pawn is across.", names=self.several(winners)
            )
        [seat] = winners
        goal = board.rules.goal
        if board.across(seat) >= goal:
            return sentence_n(
                "{name} wins: first to bring {count} pawn across.",
                "{name} wins: first to bring {count} pawns across.",
                goal,
                name=self.name(seat),
            )
        if scores.count(scores[seat]) > 1:
            return sentence(
                "{name} wins a tie at {points}, by the highest step.",
                name=self.name(seat),
                points=points(scores[seat]),
            )
        return sentence(
            "{name} wins with {points}: no pawn is left to move.",
            name=self.name(seat),
            points=points(scores[seat]),
        )

    def scores(self, board: Board) -> Line:
        return joined((line(self.name(s), f" {n}") for s, n in enumerate(board.scores)), comma())

    def position(self, board: Board, seat: int) -> Line:
        """One player's pawns, in words."""
        if not board.pawns[seat]:
            return sentence(
                "{name}: no pawn to move, {across} across, {points}.",
                name=self.name(seat),
                across=board.across(seat),
                points=points(board.scores[seat]),
            )
        return sentence(
            "{name}: rung {rung} of {ladder}, {reserve} in reserve, {across} across, {points}.",
            name=self.name(seat),
            rung=board.rungs[seat],
            ladder=board.rules.ladder,
            reserve=board.reserve(seat),
            across=board.across(seat),
            points=points(board.scores[seat]),
        )
