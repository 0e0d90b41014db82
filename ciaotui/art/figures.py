"""The pawns' figures. Each wears its player's colour and name, so that nobody can mistake it."""

from functools import lru_cache

from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas, Pixels
from ciaotui.base import pixel_art
from ciaotui.base.lines import Line, fit, plain
from ciaotui.base.pixel_art import SHIRT, Pose
from ciaotui.wording import Wording

SMALL = 2
USUAL = 4
LARGE = 8
"""The rows that a figure takes above its feet."""
WIDTHS = {SMALL: 3, USUAL: pixel_art.WIDTH, LARGE: 2 * pixel_art.WIDTH}
_FACES = {"stand": "o.o", "step": "o.o", "teeter": "O.O", "fall": "x.x", "cheer": "^.^"}


@lru_cache(maxsize=256)
def _pixels(figure: str, colour: str, pose: Pose, size: int, is_mirrored: bool) -> Pixels:
    rows = pixel_art.enlarged(pixel_art.sprite(figure, pose), size // USUAL)
    names = {mark: f"paint-{mark}" for mark in pixel_art.PAINTS} | {SHIRT: colour, " ": ""}
    if is_mirrored:
        rows = pixel_art.mirrored(rows)
    return [[names[mark] for mark in row] for row in rows]


class Figures:
    """Draws the players of one game on a canvas."""

    def __init__(self, canvas: Canvas, words: Wording, size: int, *, flat: bool) -> None:
        self._canvas = canvas
        self._words = words
        self._size = size
        self._flat = flat

    def draw(
        self, seat: int, x: int, floor: int, pose: Pose = "stand", *, is_mirrored: bool = False
    ) -> None:
        """`x` is its middle. Its feet are in the upper half of the row `floor`."""
        if self._flat or self._size == SMALL:
            self._draw_in_letters(seat, x, floor, pose)
            return
        words = self._words
        pixels = _pixels(words.figures[seat], words.colours[seat], pose, self._size, is_mirrored)
        self._canvas.stamp(
            x - WIDTHS[self._size] // 2, 2 * (floor - self._size) + 1, pixels, flat=False
        )
        if pose != "fall":
            self.draw_shirt(seat, x, floor)

    def _draw_in_letters(self, seat: int, x: int, floor: int, pose: Pose) -> None:
        """Where there is no room for pixels, or no colour."""
        if self._flat:
            face = _FACES[pose] if self._size == SMALL else f"({_FACES[pose]})"
            self._canvas.put(x - len(face) // 2, floor - 2, face, "bold")
            self._canvas.put(x - 1, floor, "/ \\")
        else:
            fur = f"paint-{pixel_art.fur_of(self._words.figures[seat])}"
            self._canvas.put(
                x - 1, floor - 2, _FACES[pose].replace("o", "●").replace(".", " "), "pip", fur
            )
            self._canvas.stamp(x - 1, 2 * floor, [[fur, "", fur]], flat=False)
        self.draw_shirt(seat, x, floor)

    def draw_shirt(self, seat: int, x: int, floor: int) -> None:
        y = floor - (2 if self._size == LARGE and not self._flat else 1)
        name = self._words.names[seat]
        label = (
            name
            if self._size > SMALL and cell_len(name) <= WIDTHS[self._size]
            else self._words.letters[seat]
        )
        width = max(cell_len(label), 3 if self._size == SMALL else 5)
        self._canvas.put(
            x - width // 2, y, plain(fit(label, width, "^")), f"{self._words.colours[seat]} chip"
        )


def side_by_side(words: Wording, area: Area) -> list[Line]:
    canvas = Canvas.blank(area.width, area.height)
    figures = Figures(canvas, words, USUAL if area.height > USUAL else SMALL, flat=area.flat)
    room = min(14, area.width // len(words.names))
    for seat in range(len(words.names)):
        figures.draw(seat, seat * room + room // 2, area.height - 1)
    return canvas.lines()
