"""The pictures on the home screen."""

from functools import lru_cache

from ciaotui.art.boxes import Area, middled
from ciaotui.art.jungle import scenery
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, fit, line

_WORD = ("▄▀▀▀ █ ▄▀▀▄ ▄▀▀▄", "█    █ █▄▄█ █  █", "▀▄▄▄ █ █  █ ▀▄▄▀")


def title(area: Area, invitation: str, *, only_ascii: bool) -> list[Line]:
    rows = [line(Span(row, "red"), "    ", Span(row, "yellow")) for row in _WORD]
    if only_ascii:
        rows = [[], line("C I A O   C I A O", style="heading"), []]
    if invitation:
        rows.append(line(" ", invitation, " ", style="accent chip", action="accept"))
    else:
        rows.append(line(tr("Roll in secret. Say a number. Be believed, or fall."), style="dim"))
    rows = [*middled(rows, area.height), *([] for _ in range(area.height))]
    return [line(fit(row, area.width, "^"), style="on-sky") for row in rows]


@lru_cache(maxsize=2)
def backdrop(area: Area) -> list[Line]:
    """What stands behind a dialog."""
    width, height, flat = area
    depth = height // 3
    edge = width // 12
    return scenery(
        width, height, left=edge, right=width - edge, ledge=height // 2, depth=depth, flat=flat
    ).lines()


@lru_cache(maxsize=2)
def ravine(area: Area) -> list[Line]:
    """A slack ladder from the side, with one pawn that was not believed."""
    width, height, flat = area
    if height < 3:
        return []
    left = width // 8
    right = width - left
    ledge = max(1, height // 3)
    depth = max(0, height - ledge - 1)
    canvas = scenery(width, height, left=left, right=right, ledge=ledge, depth=depth, flat=flat)
    canvas.put(left, ledge, ("══╪═" * width)[: right - left], "rope")
    for colour, share in (("blue", 0.15), ("yellow", 0.42), ("teal", 0.85)):
        canvas.put(left + round(share * (right - left)), ledge - 1, " ● ", f"{colour} chip")
    x = left + round(0.6 * (right - left))
    canvas.put(x, ledge + 1, "\\●/", "red chip")
    canvas.put(x + 4, ledge + 1, f" {tr('Ciao ciao!')} ", "accent", "paper" if flat else "sky")
    canvas.put(right + 2, ledge, "⚑", "accent", "paper" if flat else "sky")
    return canvas.lines()
