"""The scenery: two cliffs, the sky between them, and the jungle far below."""

from math import sin, sqrt

from ciaotui.art.canvas import Canvas

_PALM = (
    "  ff   ff  ",
    " ffff ffff ",
    "f   fff   f",
    "  fffrfff  ",
    " ff  r  ff ",
    " f   r   f ",
)
_CLOUD = ("     cccc       ", "  ccccccccc cc  ", "cccccccccccccccc")
_COLOURS = {"f": "frond", "r": "rung", "c": "cloud"}


def _crowns(x: int, spacing: int, shift: float) -> float:
    """The height of a row of round treetops, from 0 to 1."""
    tree, within = divmod(x + shift * 5, spacing)
    return sqrt(1 - (2 * (within + 0.5) / spacing - 1) ** 2) * (
        0.72 + 0.28 * sin(tree * 2.4 + shift)
    )


def scenery(
    width: int, height: int, *, left: int, right: int, ledge: int, depth: int, flat: bool
) -> Canvas:
    """Cliffs from row `ledge` down, outside `left` and `right`; and `depth` rows of jungle."""
    pixels = [["sky"] * width for _ in range(2 * height)]
    floor = 2 * height

    def stamp(art: tuple[str, ...], x: int, y: int) -> None:
        for down, row in enumerate(art, y):
            for across, mark in enumerate(row, x):
                if mark != " " and 0 <= across < width and 0 <= down < floor:
                    pixels[down][across] = _COLOURS[mark]

    for n, x in enumerate(range(left - 12, width, 37) if ledge > 3 else ()):
        stamp(_CLOUD, x, 1 + n % 2 * min(2, 2 * ledge - 7))
    for y in range(max(0, 2 * ledge - 1), floor):
        worn = max(0, y - 2 * (height - depth) + 1) * 2 // 3
        for x in range(width):
            if not left - min(worn, 6) <= x < right + min(worn, 2):
                pixels[y][x] = "frond" if y < 2 * ledge and not flat else "cliff"
    tall = min(2 * depth - 1, 3 + depth)
    for n, x in enumerate(range(left + 5, right - 10, 23) if 2 * depth - tall >= 3 else ()):
        trunk = (" " * 5 + "r",) * floor
        stamp(_PALM + trunk, x, floor - 2 * depth + 1 + n % 2 * 2)
    for x in range(width):
        for colour, share, spacing, shift in (("canopy", 1, 9, 1), ("leaf", 0.62, 7, 2)):
            rise = tall * share * (0.35 + 0.65 * _crowns(x, spacing + depth // 3 * 2, shift))
            top = floor - max(2 if depth else 0, round(rise))
            for y in range(max(0, top), floor):
                pixels[y][x] = colour
    canvas = Canvas.of_pixels(pixels, flat=flat)
    for x in range(3, width, 11):
        y = height - 1 - x % 3
        if y >= 0 and pixels[2 * y][x] == pixels[2 * y + 1][x] == "leaf":
            canvas.put(x, y, "*", "bloom")
    return canvas
