"""What the analysis board says, on the screen and in line mode."""

from collections.abc import Sequence

from ciaotui.base.blocks import Grid, grid
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, Part, Span, fit, joined, line, sentence, width_of
from ciaotui.base.text import comma, percent
from ciaotui.bots.rivals import rival_name
from ciaotui.coach.advice import label
from ciaotui.coach.dilemmas import Option
from ciaotui.coach.reasons import WORTH_SHOWING
from ciaotui.features.explore.exploration import Exploration
from ciaotui.rules.options import FACES, NUMBERS, Claim, X
from ciaotui.rules.players import Player
from ciaotui.wording import a_face

LEGEND = Phrase("Chance to win. ★: do this. (30): 30 times in 100.")
NO_STYLE = Phrase("A rival's style can be assumed only where two players are solved exactly.")
_NAMES = (Phrase("Red"), Phrase("Blue"), Phrase("Yellow"), Phrase("Violet"), Phrase("Teal"))


def players_of(seats: int) -> Sequence[Player]:
    """Named after their colours."""
    return [Player(str(name)) for name in _NAMES[:seats]]


def chances(found: Exploration, names: Sequence[Span]) -> Line:
    if found.against:
        return sentence(
            "Each against {rival}: {one} would win {chance}; {other}, {other_chance}.",
            rival=rival_name(found.against),
            one=names[0],
            chance=percent(found.chance(0)),
            other=names[1],
            other_chance=percent(found.chance(1)),
        )
    each = [line(name, " ", percent(found.chance(seat))) for seat, name in enumerate(names)]
    if found.is_exact:
        return sentence("Solved exactly: {chances}.", chances=joined(each, comma()))
    return sentence("Estimated: {chances}.", chances=joined(each, comma()))


def _title(claim: Claim) -> str:
    return tr("show X") if claim == X else label(claim)


def _cell(option: Option, decimals: int) -> Line:
    worth = percent(option.worth, decimals).rjust(3 + 2 * decimals)
    if option.share < WORTH_SHOWING:
        return line(worth, style="dim")
    share = " ★" if option.share > 1 - WORTH_SHOWING else f"({round(100 * option.share)})"
    return line(Span(worth, "bold"), Span(share, "accent"))


def worths(
    found: Exploration, names: Sequence[Span], doubters: Sequence[int], decimals: int = 1
) -> Grid:
    """A column for each claim: the mover's rolls, and under them the answers of `doubters`."""
    board = found.board
    claims = FACES if board.rules.admit_x else NUMBERS
    width = 7 + 2 * decimals  # So that the columns keep their places.
    titles = [_title(claim) for claim in claims]
    headings = [fit(title, max(width, width_of(line(title)))) for title in titles]
    rows: list[list[Part]] = [[names[board.mover], *headings]]
    for roll, dilemma in found.claims().items():
        cells = [_cell(option, decimals) for option in dilemma.options]
        rows.append([tr("rolls {face}", face=a_face(roll)), *cells])
    for seat in doubters:
        name = names[seat]
        answers = found.answers(seat)
        labels = sentence("{name} believes", name=name), sentence("{name} doubts", name=name)
        for at, title in enumerate(labels):
            cells = [
                _cell(answers[each].options[at], decimals) if each in answers else []
                for each in NUMBERS
            ]
            rows.append([title, *cells])
    columns = len(claims) + 1
    return grid((row + [""] * (columns - len(row)) for row in rows), "<" * columns)
