"""The colours of each theme, and what the style words of a span mean."""

from rich.color import Color

from ciaotui.base.pixel_art import PAINTS

THEMES = ("dark", "light", "dark16", "light16", "mono")
# Terminal colour numbers, in the order of THEMES. They look the same wherever they exist.
_COLOURS = {
    "paper": (234, 231, 0, 15),
    "sky": (17, 195, 0, 15),
    "cliff": (58, 180, 8, 7),
    "select": (237, 230, 0, 15),
    "ink": (254, 235, 15, 0),
    "dim": (249, 240, 7, 0),
    "accent": (222, 94, 11, 4),
    "frame": (241, 247, 7, 8),
    "red": (210, 124, 9, 1),
    "blue": (111, 25, 14, 4),
    "yellow": (221, 58, 11, 5),
    "violet": (183, 90, 13, 0),
    "teal": (80, 23, 10, 1),
    "red-band": (210, 210, 9, 1),
    "blue-band": (111, 111, 14, 4),
    "yellow-band": (221, 185, 11, 5),
    "violet-band": (183, 183, 13, 0),
    "teal-band": (80, 80, 10, 6),
    "bluff": (215, 130, 11, 5),
    "caught": (207, 162, 15, 0),
    "wrongly_doubted": (114, 22, 10, 4),
    "rope": (179, 130, 3, 1),
    "rung": (94, 137, 3, 3),
    "plank": (180, 180, 3, 3),
    "other-plank": (137, 223, 7, 7),
    "leaf": (22, 28, 2, 2),
    "canopy": (28, 71, 2, 2),
    "frond": (70, 34, 10, 10),
    "bloom": (211, 225, 13, 5),
    "cloud": (18, 231, 0, 15),
    "ivory": (230, 223, 15, 7),
    "pip": (234, 234, 0, 0),
    "cup": (94, 94, 4, 4),
    "chalk": (231, 231, 15, 15),
    "faint": (246, 242, 7, 0),
}
_COLOURS |= {
    f"paint-{mark}": (paint.terminal, paint.terminal, paint.on_black, paint.on_white)
    for mark, paint in PAINTS.items()
}
COLOUR_NAMES = tuple(_COLOURS)
_SAME_AS = {
    "heading": "accent",
    "key": "accent",
    "note": "accent",
    "truth": "dim",
    "unknown": "dim",
    "admitted": "dim",
}
_BOLD = {"bold", "heading", "key", "chip"}


def colour_of(theme: str, name: str) -> Color:
    return Color.from_ansi(_COLOURS[name][THEMES.index(theme)])


def parsed(words: str) -> tuple[str, str | None, bool, bool]:
    """The ink, the ground, and whether it is bold and a chip. The last colour named wins."""
    ink = "ink"
    ground = None
    named = words.split()
    for word in named:
        if word.startswith("on-"):
            ground = word.removeprefix("on-")
        elif (colour := _SAME_AS.get(word, word)) in _COLOURS:
            ink = colour
    return ink, ground, not _BOLD.isdisjoint(named), "chip" in named
