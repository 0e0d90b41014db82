"""The themes. Their colours serve the stylesheet, and the style words of spans."""

from functools import cache

from rich.color import Color
from rich.style import Style
from textual.theme import Theme

from ciaotui.art.palette import colour_of, parsed
from ciaotui.rules.players import COLOURS as PAWN_COLOURS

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


def _css_colour(theme: str, name: str) -> str:
    if theme == "mono":
        return "ansi_default"
    colour = colour_of(theme, name)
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


@cache
def style_of(theme: str, words: str, ground: str | None = "paper") -> Style:
    """The style for a drawn span. "on-" names the ground, and "chip" swaps it with the ink."""
    if words in ("qr", "qr-dark"):
        # A camera needs black on white, whatever the theme.
        black, white = (0, 15) if theme.endswith("16") else (16, 231)
        paper = Color.from_ansi(white if words == "qr" else black)
        return Style(color=Color.from_ansi(black), bgcolor=paper)
    ink, own_ground, bold, chip = parsed(words)
    underline = "link" in words.split()
    if theme == "mono":
        return Style(bold=bold, reverse=chip, underline=underline)
    ink, ground = ("paper", ink) if chip else (ink, own_ground or ground)
    back = colour_of(theme, ground) if ground else None
    return Style(color=colour_of(theme, ink), bgcolor=back, bold=bold, underline=underline)


@cache
def css_style(words: str) -> str:
    """The style for a span in a stock widget, which then follows the theme by itself."""
    ink, _, bold, chip = parsed(words)
    return " ".join([f"$c-{ink}", *(["bold"] if bold else []), *(["reverse"] if chip else [])])
