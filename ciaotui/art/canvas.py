"""A grid of cells to draw pictures on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, split_graphemes

from ciaotui.base.lines import Line, Span
from ciaotui.base.pixel_art import DARK

Cell = tuple[str, str, str]
"""A cell's text, its style, and the colour of its ground."""
Pixels = Sequence[Sequence[str]]
"""Rows of colours' names. Where there is none, what lies behind shows through."""
_HALVES = {(True, False): "▀", (False, True): "▄", (True, True): "█"}
_TEXTURES = {"leaf": "♣", "canopy": "♠", "frond": "♠", "rung": "│"}


class Canvas:
    def __init__(self, rows: list[list[Cell]]) -> None:
        self._rows = rows
        self._original: tuple[list[list[Cell]], list[Line]] | None = None

    @classmethod
    def of_pixels(cls, pixels: list[list[str]], *, flat: bool) -> "Canvas":
        """Two pixels, each the name of a colour, make a cell."""

        def cell(top: str, bottom: str) -> Cell:
            if flat:
                return _TEXTURES.get(bottom, " "), bottom, "paper"
            return (" ", "", top) if top == bottom else ("▄", bottom, top)

        return cls([list(map(cell, *pair)) for pair in zip(pixels[::2], pixels[1::2], strict=True)])

    @classmethod
    def blank(cls, width: int, height: int) -> "Canvas":
        return cls([[(" ", "", "paper")] * width for _ in range(height)])

    def copy(self) -> "Canvas":
        """A copy to draw on. This canvas must stay as it is from now on."""
        self._original = self._original or (self._rows, self.lines())
        copy = Canvas([row.copy() for row in self._rows])
        copy._original = self._original
        return copy

    def put(self, x: int, y: int, text: str, style: str = "", ground: str = "") -> None:
        """Text in any script, over the ground that is there. Off the edge it is lost."""
        row = self._rows[y] if 0 <= y < len(self._rows) else []
        for at, character in enumerate(_by_cell(text), x):
            if 0 <= at < len(row):
                row[at] = character, style, ground or row[at][2]

    def is_blank(self, x: int, y: int) -> bool:
        return x < len(self._rows[y]) and self._rows[y][x][0] == " "

    def stamp(self, x: int, y: int, pixels: Pixels, *, flat: bool) -> None:
        """`y` counts pixels. Where it is `flat`, they make a silhouette with holes for the eyes."""
        nothing = [""] * max(map(len, pixels), default=0)
        padded = [*[nothing] * (y % 2), *pixels, nothing]
        for down, pair in enumerate(zip(padded[::2], padded[1::2], strict=False), y // 2):
            row = self._rows[down] if 0 <= down < len(self._rows) else []
            for at, (top, bottom) in enumerate(zip(*pair, strict=True), x):
                if (top or bottom) and 0 <= at < len(row):
                    row[at] = _outline(top, bottom) if flat else _over(row[at], top, bottom)

    def lines(self) -> list[Line]:
        """Rows that are still as in the original are not worked out again."""
        if self._original is None:
            return [_spans(tuple(row)) for row in self._rows]
        rows, lines = self._original
        return [
            old if row == was else _spans(tuple(row))
            for row, was, old in zip(self._rows, rows, lines, strict=True)
        ]


@lru_cache(maxsize=512)
def _by_cell(text: str) -> list[str]:
    """A wide character is followed by an empty cell."""
    cells = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], ""][:width]
    return cells


def _without_halves(row: tuple[Cell, ...]) -> Iterator[Cell]:
    """A wide character of which half was drawn over, or fell off the edge, leaves a blank."""
    is_wide = [cell_len(text) > 1 for text, _, _ in row]
    is_empty = [not text for text, _, _ in row]
    for at, (text, style, ground) in enumerate(row):
        lacks_end = is_wide[at] and is_empty[at + 1 : at + 2] != [True]
        lacks_start = is_empty[at] and not (at and is_wide[at - 1])
        yield " " if lacks_end or lacks_start else text, style, ground


def _over(cell: Cell, top: str, bottom: str) -> Cell:
    text, style, ground = cell
    top = top or ground
    bottom = bottom or (style if text == "▄" else ground)
    return (" ", "", top) if top == bottom else ("▄", bottom, top)


def _outline(top: str, bottom: str) -> Cell:
    holes = ("", f"paint-{DARK}")
    return _HALVES.get((top not in holes, bottom not in holes), " "), "ink", "paper"


@lru_cache(maxsize=512)
def _spans(row: tuple[Cell, ...]) -> Line:
    """A figure comes to the same rung again and again, and so do its rows."""
    is_even = cell_len("".join(map(itemgetter(0), row))) == len(row)
    runs = groupby(row if is_even else _without_halves(row), itemgetter(1, 2))
    return [_span(tuple(run), style, ground) for (style, ground), run in runs]


@lru_cache(maxsize=2048)
def _span(cells: tuple[Cell, ...], style: str, ground: str) -> Span:
    return Span("".join(map(itemgetter(0), cells)), f"{style} on-{ground}")
