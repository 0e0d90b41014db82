"""The pawns' figures at each size that a terminal has room for."""

from functools import lru_cache

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas, Pixels
from ciaotui.auditing.wording import Wording
from ciaotui.base import pixel_art
from ciaotui.base.lines import Line, at_most, fit
from ciaotui.base.pixel_art import SHIRT, Pose, Sprite

SIZES = (8, 6, 4, 3, 2)
"""The figures' heights in rows. The two largest are the next two, doubled."""


def width_at(size: int) -> int:
    return pixel_art.WIDTH * (2 if size > 4 else 1)


def _sized(figure: str, pose: Pose, size: int) -> Sprite:
    if size > 4:
        return pixel_art.enlarged(_sized(figure, pose, size // 2), 2)
    rows = pixel_art.sprite(figure, pose)
    return rows[-2 * size :] if pose == "fall" else rows[: 2 * size]


@lru_cache(maxsize=256)
def _pixels(figure: str, colour: str, pose: Pose, size: int, is_mirrored: bool) -> Pixels:
    rows = _sized(figure, pose, size)
    names = {mark: f"paint-{mark}" for mark in pixel_art.PAINTS} | {SHIRT: colour, " ": ""}
    if is_mirrored:
        rows = pixel_art.mirrored(rows)
    return [[names[mark] for mark in row] for row in rows]


class Figures:
    """Draws the players of one game on a canvas."""

    def __init__(self, canvas: Canvas, words: Wording, size: int, *, flat: bool) -> None:
        """At size 1, a pawn is its letter."""
        self._canvas = canvas
        self._words = words
        self._size = size
        self._flat = flat

    def draw(
        self, seat: int, x: int, y: int, pose: Pose = "stand", *, is_mirrored: bool = False
    ) -> None:
        """`x` is its middle, and `y` the pixel of its top."""
        words = self._words
        colour = words.colours[seat]
        if self._size == 1:
            left, right = _sides(pose, is_mirrored)
            self._canvas.put(x - 1, y // 2, left + words.letters[seat] + right, f"{colour} chip")
            return
        pixels = _pixels(words.figures[seat], colour, pose, self._size, is_mirrored)
        self._canvas.stamp(x - width_at(self._size) // 2, y, pixels, flat=self._flat)


def _sides(pose: Pose, is_mirrored: bool) -> tuple[str, str]:
    if pose == "teeter":
        return ("\\", "\\") if is_mirrored else ("/", "/")
    if pose == "fall":
        return ("-", "-") if is_mirrored else ("\\", "/")
    return ("\\", "/") if pose == "cheer" else (" ", " ")


def side_by_side(words: Wording, area: Area) -> list[Line]:
    """Everyone's figure, each above their name."""
    size = area.height - 1
    room = min(14, area.width // len(words.names))
    canvas = Canvas.blank(area.width, size)
    figures = Figures(canvas, words, size, flat=area.flat)
    names: Line = []
    for seat in range(len(words.names)):
        figures.draw(seat, seat * room + room // 2, 0)
        names += fit(at_most(words.name(seat), room - 1), room, "^")
    return [*canvas.lines(), names]
