"""Frames and placing, as functions on lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ciaotui.base.lines import Line, Part, Span, at_most, cut, fit, line, width_of, wrap


class Area(NamedTuple):
    """The room that a picture has."""

    width: int
    height: int
    flat: bool = False
    """Whether it must do without coloured half blocks."""


Picture = Callable[[Area], list[Line]]


def blank(rows: int) -> list[Line]:
    return [[] for _ in range(rows)]


def middled(lines: Sequence[Line], height: int) -> list[Line]:
    return [*blank((height - len(lines)) // 2), *lines]


def box(
    lines: Sequence[Line],
    area: Area,
    title: Part = "",
    foot: Part = "",
    *,
    style: str = "frame",
    padding: int = 1,
    is_heavy: bool = False,
) -> list[Line]:
    width, height, _ = area
    top, bottom, rule, side = ("┏┓", "┗┛", "━", "┃") if is_heavy else ("╭╮", "╰╯", "─", "│")

    def edge(corners: str, label: Part, label_style: str) -> Line:
        text = at_most(line(label, style=label_style), width - 6)
        text = line(" ", text, " ") if width_of(text) else []
        rest = rule * (width - 3 - width_of(text))
        return line(Span(corners[0] + rule, style), text, Span(rest + corners[1], style))

    left = Span(side + " " * padding, style)
    right = Span(" " * padding + side, style)
    padded = [*lines, *blank(height)][: height - 2]
    rows = [line(left, fit(row, width - 2 - 2 * padding), right) for row in padded]
    return [edge(top, title, "bold"), *rows, edge(bottom, foot, "dim")]


def in_front(rows: Sequence[Line], card: Sequence[Line], x: int) -> list[Line]:
    """The rows, with a card over the last of them from column `x` on. It casts a shadow."""
    uncovered = len(rows) - len(card)
    shadow = Span("░", "frame")
    covered = zip(rows[max(0, uncovered) :], card, strict=False)
    return [
        *rows[: max(0, uncovered)],
        *(line(cut(row, x - 1), shadow, own) for row, own in covered),
    ]


def inside(area: Area) -> Area:
    """What a box leaves."""
    return Area(area.width - 4, area.height - 2, area.flat)


def button(key: str, label: Part, action: str) -> Line:
    return line(Span(f" {key} ", "key chip"), " ", label, action=action)


def centred(lines: Sequence[Line], area: Area) -> list[Line]:
    """Puts the lines in the middle, as one block."""
    margin = " " * max(0, (area.width - max(map(width_of, lines), default=0)) // 2)
    return middled([line(margin, row) for row in lines], area.height)


def wrapped(parts: Sequence[Part], width: int) -> list[Line]:
    return [row for part in parts for row in wrap(part, width)]


def progress(done: float, width: int = 24) -> Line:
    filled = round(done * width)
    return line(Span("█" * filled, "accent"), Span("░" * (width - filled), "frame"), f" {done:.0%}")
