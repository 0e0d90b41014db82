"""A grid of cells to draw pictures on."""

from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len

from ciaotui.lines import Line, Span

Cell = tuple[str, str, str]
"""Its text, its style, and the colour of its ground."""
_TEXTURES = {"leaf": "♣", "canopy": "♠", "frond": "♠", "rung": "│"}


class Canvas:
    def __init__(self, rows: list[list[Cell]]) -> None:
        self._rows = rows

    @classmethod
    def of_pixels(cls, pixels: list[list[str]], *, flat: bool) -> "Canvas":
        """Two pixels, each the name of a colour, make a cell."""

        def cell(top: str, bottom: str) -> Cell:
            if flat:
                return _TEXTURES.get(bottom, " "), bottom, "page"
            return (" ", "", top) if top == bottom else ("▄", bottom, top)

        return cls([list(map(cell, *pair)) for pair in zip(pixels[::2], pixels[1::2], strict=True)])

    def copy(self) -> "Canvas":
        return Canvas([row.copy() for row in self._rows])

    def put(self, x: int, y: int, text: str, style: str = "", ground: str = "") -> None:
        """Text of one cell a character, over the ground that is there. Off the edge it is lost."""
        row = self._rows[y] if 0 <= y < len(self._rows) else []
        for at, character in enumerate(text, x):
            if 0 <= at < len(row):
                row[at] = character, style, ground or row[at][2]

    def put_name(self, x: int, y: int, text: str, style: str) -> None:
        """Text in any script. Nothing may be drawn over it afterwards."""
        if width := cell_len(text):
            ground = self._rows[y][x][2]
            self._rows[y][x : x + width] = [
                (text, style, ground),
                *[("", style, ground)] * (width - 1),
            ]

    def lines(self) -> list[Line]:
        return [
            [
                Span("".join([cell[0] for cell in run]), f"{style} on-{ground}")
                for (style, ground), run in groupby(row, itemgetter(1, 2))
            ]
            for row in self._rows
        ]
