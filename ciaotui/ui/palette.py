"""Turns the words in a span's style into colours that this terminal has."""

from functools import cache

from rich.color import Color
from rich.style import Style

PALETTES = ("dark", "light", "dark16", "light16", "mono")
# Terminal colour numbers, in the order of PALETTES. They look the same wherever they exist.
COLOURS = {
    "page": (234, 231, 0, 15),
    "sky": (233, 195, 0, 15),
    "cliff": (236, 255, 0, 15),
    "select": (237, 230, 0, 15),
    "ink": (254, 235, 15, 0),
    "dim": (249, 240, 7, 0),
    "accent": (222, 94, 11, 4),
    "frame": (241, 247, 7, 8),
    "seat0": (210, 124, 9, 1),
    "seat1": (111, 25, 14, 4),
    "seat2": (221, 58, 11, 5),
    "seat3": (183, 90, 13, 0),
    "seat4": (80, 23, 10, 1),
    "band0": (210, 210, 9, 1),
    "band1": (111, 111, 14, 4),
    "band2": (221, 185, 11, 5),
    "band3": (183, 183, 13, 0),
    "band4": (80, 80, 10, 6),
    "bluff": (215, 130, 11, 5),
    "caught": (210, 160, 9, 1),
    "wrongly_doubted": (114, 22, 10, 4),
    "rope": (179, 130, 3, 1),
    "rung": (94, 180, 3, 3),
    "leaf": (22, 28, 2, 2),
    "canopy": (28, 71, 2, 2),
    "frond": (70, 34, 10, 10),
    "bloom": (211, 225, 13, 5),
    "cloud": (235, 231, 0, 15),
    "tally": (231, 231, 0, 0),
    "ivory": (230, 223, 15, 7),
    "pip": (234, 234, 0, 0),
    "cup": (94, 94, 4, 4),
    "chalk": (231, 231, 15, 15),
}
_SAME_AS = {
    "heading": "accent",
    "key": "accent",
    "truth": "dim",
    "unknown": "dim",
    "admitted": "dim",
}
_BOLD = {"bold", "heading", "key", "chip"}


def palette_for(theme: str, colours: int) -> str:
    if theme == "mono" or not colours:
        return "mono"
    return theme if colours >= 256 else f"{theme}16"


@cache
def style_of(palette: str, words: str) -> Style:
    """The last colour named wins. "on-" makes it the ground, and "chip" swaps the two."""
    ink, ground, named = "ink", "page", words.split()
    for word in named:
        if word.startswith("on-"):
            ground = word[3:]
        elif (colour := _SAME_AS.get(word, word)) in COLOURS:
            ink = colour
    chip, bold = "chip" in named, not _BOLD.isdisjoint(named)
    if palette == "mono":
        return Style(bold=bold, reverse=chip)
    pair = ("page", ink) if chip else (ink, ground)
    front, back = (Color.from_ansi(COLOURS[name][PALETTES.index(palette)]) for name in pair)
    return Style(color=front, bgcolor=back, bold=bold)
