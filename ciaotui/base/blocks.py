"""The parts of a report, and their layout as lines of text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, Span, at_most, fit, joined, line, plain, width_of, wrap


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: Line


class Grid(NamedTuple):
    rows: list[list[Line]]
    """The first is the header."""
    align: str
    """< or > for each column."""


class Strips(NamedTuple):
    """For each player, a name and a mark for every turn of theirs."""

    rows: list[tuple[Span, Line]]


class Bar(NamedTuple):
    name: Span
    got_away: int | None
    """The lies that were believed, or None where they are hidden."""
    caught: int

    @property
    def figures(self) -> str:
        if self.got_away is None:
            return tr("{caught} caught, the rest hidden", caught=self.caught)
        told = self.got_away + self.caught
        return tr(
            "{told} told: {got_away} got away, {caught} caught",
            told=told,
            got_away=self.got_away,
            caught=self.caught,
        )


class Bars(NamedTuple):
    """A bar of lies for each player, and a last one for the total."""

    rows: list[Bar]

    @property
    def longest(self) -> int:
        return max(1, (self.rows[-1].got_away or 0) + self.rows[-1].caught)


Block = Heading | Paragraph | Grid | Strips | Bars


def grid(rows: Iterable[Iterable[Part]], align: str = "<") -> Grid:
    """Columns that `align` leaves out are numbers, set to the right."""
    cells = [[line(cell) for cell in row] for row in rows]
    return Grid(cells, align.ljust(len(cells[0]), ">"))


def paragraphs(lines: Iterable[Part]) -> list[Block]:
    return [Paragraph(line(each)) for each in lines]


def layout(blocks: Sequence[Block], width: int) -> list[Line]:
    lines: list[Line] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        follows_on = isinstance(block, Paragraph) and isinstance(before, Paragraph)
        if before and not follows_on and not isinstance(before, Heading):
            lines.append([])
        if isinstance(block, Heading):
            lines.append(line(block.text, style="heading"))
        elif isinstance(block, Paragraph):
            lines += wrap(block.text, width, 2)
        elif isinstance(block, Strips):
            lines += _strip_lines(block, width)
        elif isinstance(block, Bars):
            lines += _bar_lines(block, width)
        else:
            lines += grid_lines(block, width)
    return lines


def _name_room(names: Iterable[Span]) -> int:
    return min(16, max(width_of([name]) for name in names)) + 2


def _strip_lines(block: Strips, width: int) -> list[Line]:
    room = _name_room(name for name, _ in block.rows)
    lines = []
    for name, marks in block.rows:
        for at, row in enumerate(wrap(joined(marks), width - room)):
            lines.append(line(fit(at_most(name if at == 0 else "", room - 2), room), row))
    return lines


def _bar_lines(block: Bars, width: int) -> list[Line]:
    room = _name_room(bar.name for bar in block.rows)
    length = min(40, block.longest, width - room - max(len(bar.figures) for bar in block.rows) - 1)
    lines = []
    for bar in block.rows:
        got_away = round((bar.got_away or 0) * length / block.longest)
        told = round(((bar.got_away or 0) + bar.caught) * length / block.longest)
        drawn = line(Span("█" * got_away, "bluff"), Span("░" * (told - got_away), "caught"))
        name = fit(at_most(bar.name, room - 2), room)
        lines.append(line(name, fit(drawn, length + 1), bar.figures))
    return lines


def grid_lines(block: Grid, width: int) -> list[Line]:
    widths = [max(map(width_of, column)) for column in zip(*block.rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1
    rows = [joined(map(fit, row, widths, block.align), "  ") for row in block.rows]
    return [line(rows[0], style="dim"), *rows[1:]]


def as_text(blocks: Sequence[Block], width: int = 100) -> str:
    return "".join(f"{plain(each).rstrip()}\n" for each in layout(blocks, width))
