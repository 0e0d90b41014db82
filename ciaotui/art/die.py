"""The die, as large as there is room for. Every face has the same outline."""

from collections.abc import Sequence

from ciaotui.art.boxes import Area, middled, wrapped
from ciaotui.base.lines import Line, Part, Span, beside, line
from ciaotui.rules.options import Face, X

LARGE_WIDTH = 18
_SPOTS = {1: [(1, 1)], 2: [(2, 0), (0, 2)], 3: [(2, 0), (1, 1), (0, 2)]}
_SPOTS[4] = [*_SPOTS[2], (0, 0), (2, 2)]
_SMALL = {X: ("  ╲ ╱  ", "   ╳   ", "  ╱ ╲  "), None: ("", "   ?   ", "")}
_LARGE = {
    X: (
        "  ▄▄        ▄▄",
        "  ▀██▄    ▄██▀",
        "    ▀██▄▄██▀",
        "     ▄████▄",
        "   ▄██▀  ▀██▄",
        "  ██▀      ▀██",
    ),
    None: ("     ▄████▄", "    ██    ██", "        ▄██▀", "       ██", "       ▀▀", "       ██"),
}


def _face(face: Face | None, large: bool) -> list[str]:
    width, pip = (LARGE_WIDTH - 2, ("▄██▄", "▀██▀")) if large else (7, ("●",))
    if not isinstance(face, int):
        return [row.ljust(width) for row in (_LARGE if large else _SMALL)[face]]
    rows = [" " * width] * (3 * len(pip))
    for across, down in _SPOTS[face]:
        x = 1 + across * (len(pip[0]) + 1)
        for y, part in enumerate(pip, down * len(pip)):
            rows[y] = rows[y][:x] + part + rows[y][x + len(part) :]
    return rows


def die(face: Face | None, height: int, *, flat: bool) -> tuple[list[Line], int]:
    """A die's lines and their width. Without a face, it is covered."""
    rows = _face(face, height >= 8)
    width = len(rows[0]) + 2
    if flat:
        middle = [line(f"│{row}│") for row in rows]
        top, bottom = (line(ends[0] + "─" * (width - 2) + ends[1]) for ends in ("╭╮", "╰╯"))
    else:
        body, ink = ("ivory", "pip") if face else ("cup", "chalk")
        middle = [line(Span(f" {row} ", f"{ink} bold on-{body}")) for row in rows]
        corner = " " if height >= 8 else ""
        edges = (corner + half * (width - 2 * len(corner)) + corner for half in "▄▀")
        top, bottom = (line(Span(edge, body)) for edge in edges)
    return ([top, *middle, bottom] if height >= 5 else middle), width


def beside_die(
    face: Face | None, text: Sequence[Part], area: Area, *, small: bool = False
) -> list[Line]:
    picture, taken = die(face, min(5, area.height) if small else area.height, flat=area.flat)
    room = area.width - taken - 2
    return beside(
        (middled(picture, area.height), taken + 2),
        (middled(wrapped(text, room), area.height), room),
    )
