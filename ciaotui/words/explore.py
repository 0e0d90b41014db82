"""What the analysis board says, on the screen and in line mode."""

from collections.abc import Sequence

from ciaotui.language import Phrase, tr
from ciaotui.review.dilemmas import Option
from ciaotui.review.explore import Exploration
from ciaotui.rules.options import FACES, NUMBERS, Claim, X
from ciaotui.rules.players import Player
from ciaotui.text import comma, percent
from ciaotui.words.advice import label
from ciaotui.words.blocks import Grid, grid
from ciaotui.words.lines import Line, Part, Span, fit, joined, line, sentence
from ciaotui.words.rivals import rival_name
from ciaotui.words.turns import a_face

LEGEND = Phrase("Games won in 100. ★ is best, or a % of the time.")
NO_STYLE = Phrase("A rival's style can be assumed only where two players are solved exactly.")
_NAMES = (Phrase("Red"), Phrase("Blue"), Phrase("Yellow"), Phrase("Violet"), Phrase("Teal"))
_IN_THE_MIX = 0.005


def players_of(seats: int) -> Sequence[Player]:
    """Named after their colours."""
    return [Player(str(name)) for name in _NAMES[:seats]]


def chances(found: Exploration, names: Sequence[Span]) -> Line:
    each = [line(name, " ", percent(found.chance(seat))) for seat, name in enumerate(names)]
    if found.against:
        return sentence(
            "If the other plays as {rival}: {chances}.",
            rival=rival_name(found.against),
            chances=joined(each, comma()),
        )
    if found.is_exact:
        return sentence("Solved exactly: {chances}.", chances=joined(each, comma()))
    return sentence("Estimated: {chances}.", chances=joined(each, comma()))


def _title(claim: Claim) -> str:
    return tr("show X") if claim == X else label(claim)


def _cell(option: Option, decimals: int) -> Line:
    worth = f"{100 * option.worth:{2 + 2 * decimals}.{decimals}f}"
    if option.share < _IN_THE_MIX:
        return line(worth, style="dim")
    share = "★" if option.share > 1 - _IN_THE_MIX else percent(option.share)
    return line(Span(worth, "bold"), Span(f" {share}", "accent"))


def worths(
    found: Exploration, names: Sequence[Span], doubters: Sequence[int], decimals: int = 1
) -> Grid:
    """A column for each claim: the mover's rolls, and under them the answers of `doubters`."""
    board = found.board
    claims = FACES if board.rules.admit_x else NUMBERS
    width = 6 + 2 * decimals  # So that the columns keep their places.
    rows: list[list[Part]] = [[names[board.mover], *(fit(_title(c), width) for c in claims)]]
    for roll, dilemma in found.claims().items():
        cells = [_cell(option, decimals) for option in dilemma.options]
        rows.append([tr("rolls {face}", face=a_face(roll)), *cells])
    for seat in doubters:
        name = names[seat]
        answers = found.answers(seat)
        titles = sentence("{name} believes", name=name), sentence("{name} doubts", name=name)
        for at, title in enumerate(titles):
            cells = [
                _cell(answers[each].options[at], decimals) if each in answers else []
                for each in NUMBERS
            ]
            rows.append([title, *cells])
    columns = len(claims) + 1
    return grid((row + [""] * (columns - len(row)) for row in rows), "<" * columns)
