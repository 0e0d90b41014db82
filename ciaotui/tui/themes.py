"""The themes. Their colours serve the stylesheet, and the style words of spans."""

from functools import cache

from rich.color import Color
from rich.style import Style
from textual.theme import Theme

from ciaotui.base.pixel_art import PAINTS
from ciaotui.rules.players import COLOURS as PAWN_COLOURS

THEMES = ("dark", "light", "dark16", "light16", "mono")
# Terminal colour numbers, in the order of THEMES. They look the same wherever they exist.
_COLOURS = {
    "paper": (234, 231, 0, 15),
    "sky": (233, 195, 0, 15),
    "cliff": (236, 255, 0, 15),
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
    "faint": (246, 242, 7, 0),
}
_COLOURS |= {
    f"paint-{mark}": (paint.terminal, paint.terminal, paint.on_black, paint.on_white)
    for mark, paint in PAINTS.items()
}
_SAME_AS = {
    "heading": "accent",
    "key": "accent",
    "truth": "dim",
    "unknown": "dim",
    "admitted": "dim",
}
_BOLD = {"bold", "heading", "key", "chip"}


_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_IN_THE_STYLESHEET = (
    *("paper", "sky", "select", "ink", "dim", "accent", "frame"),
    *("bluff", "caught", "wrongly_doubted", *PAWN_COLOURS),
)


def theme_name(chosen: str, colours: int, *, is_light: bool) -> str:
    if chosen == "auto":
        chosen = "light" if is_light else "dark"
    if chosen == "mono" or not colours:
        return "mono"
    return chosen if colours >= 256 else f"{chosen}16"


def _colour(theme: str, name: str) -> Color:
    return Color.from_ansi(_COLOURS[name][THEMES.index(theme)])


def _css_colour(theme: str, name: str) -> str:
    if theme == "mono":
        return "ansi_default"
    colour = _colour(theme, name)
    assert colour.number is not None
    if colour.number < 16:
        return f"ansi_{'bright_' if colour.number > 7 else ''}{_NAMES[colour.number % 8]}"
    return colour.get_truecolor().hex


@cache
def textual_theme(name: str) -> Theme:
    variables = {f"c-{colour}": _css_colour(name, colour) for colour in _IN_THE_STYLESHEET}
    variables["cursor-style"] = "none" if name in ("dark", "light") else "reverse"
    variables["ansi-background"] = variables["ansi-foreground"] = "ansi_default"
    return Theme(
        name=name,
        primary=variables["c-accent"],
        foreground=variables["c-ink"],
        background=variables["c-paper"],
        dark=not name.startswith("light"),
        ansi=True,
        variables=variables,
    )


def _parsed(words: str) -> tuple[str, str | None, bool, bool]:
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


@cache
def style_of(theme: str, words: str, ground: str | None = "paper") -> Style:
    """The style for a drawn span. "on-" names the ground, and "chip" swaps it with the ink."""
    if words in ("qr", "qr-dark"):
        # A camera needs black on white, whatever the theme.
        black, white = (0, 15) if theme.endswith("16") else (16, 231)
        paper = Color.from_ansi(white if words == "qr" else black)
        return Style(color=Color.from_ansi(black), bgcolor=paper)
    ink, own_ground, bold, chip = _parsed(words)
    underline = "link" in words.split()
    if theme == "mono":
        return Style(bold=bold, reverse=chip, underline=underline)
    ink, ground = ("paper", ink) if chip else (ink, own_ground or ground)
    back = _colour(theme, ground) if ground else None
    return Style(color=_colour(theme, ink), bgcolor=back, bold=bold, underline=underline)


@cache
def css_style(words: str) -> str:
    """The style for a span in a stock widget, which then follows the theme by itself."""
    ink, _, bold, chip = _parsed(words)
    return " ".join([f"$c-{ink}", *(["bold"] if bold else []), *(["reverse"] if chip else [])])
