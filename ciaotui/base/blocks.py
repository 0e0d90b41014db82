"""The parts of a report, and their layout as lines of text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ciaotui.base.lines import (
    Line,
    Part,
    Span,
    at_most,
    beside,
    fit,
    joined,
    line,
    plain,
    width_of,
    wrap,
)


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: Line


class Grid(NamedTuple):
    rows: list[list[Line]]
    """The first is the header."""
    align: str
    """< or > for each column."""


class Card(NamedTuple):
    name: Span
    blocks: list[Paragraph | Grid]


class Cards(NamedTuple):
    """They stand side by side, as many as fit."""

    cards: list[Card]


Block = Heading | Paragraph | Grid | Cards
_NARROWEST_CARD = 23
_WIDEST_CARD = 36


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
        elif isinstance(block, Cards):
            lines += _card_lines(block.cards, width)
        else:
            lines += grid_lines(block, width)
    return lines


def _card_lines(cards: list[Card], width: int) -> list[Line]:
    abreast = max(1, min(len(cards), (width + 1) // _NARROWEST_CARD))
    room = min(_WIDEST_CARD, (width + 1) // abreast)
    columns = []
    for name, blocks in cards:
        title = line(" ", at_most(name, room - 3), style=f"{name.style} chip")
        rows = [line(fit(title, room - 1), style=f"{name.style} chip")]
        for block in blocks:
            rows += (
                wrap(block.text, room - 1)
                if isinstance(block, Paragraph)
                else grid_lines(block, room - 1)
            )
        columns.append((rows, room))
    lines: list[Line] = []
    for first in range(0, len(columns), abreast):
        lines += [*beside(*columns[first : first + abreast]), []]
    return lines[:-1]


def grid_lines(block: Grid, width: int) -> list[Line]:
    widths = [max(map(width_of, column)) for column in zip(*block.rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1
    rows = [joined(map(fit, row, widths, block.align), "  ") for row in block.rows]
    return [line(rows[0], style="dim"), *rows[1:]]


def as_text(blocks: Sequence[Block], width: int = 100) -> str:
    return "".join(f"{plain(each).rstrip()}\n" for each in layout(blocks, width))
