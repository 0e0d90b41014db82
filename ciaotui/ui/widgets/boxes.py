"""Frames and placing, as functions on lines."""

from collections.abc import Sequence

from ciaotui.lines import Line, Part, Span, at_most, fit, line, width_of, wrap


def box(
    lines: Sequence[Line],
    width: int,
    height: int,
    title: Part = "",
    foot: Part = "",
    *,
    style: str = "frame",
    padding: int = 1,
) -> list[Line]:
    def edge(corners: str, label: Part, label_style: str) -> Line:
        text = at_most(line(label, style=label_style), width - 6)
        text = line(" ", text, " ") if width_of(text) else []
        rest = "─" * (width - 3 - width_of(text))
        return line(Span(f"{corners[0]}─", style), text, Span(rest + corners[1], style))

    left, right = Span("│" + " " * padding, style), Span(" " * padding + "│", style)
    inside = [*lines, *[[]] * height][: height - 2]
    rows = [line(left, fit(row, width - 2 - 2 * padding), right) for row in inside]
    return [edge("╭╮", title, "bold"), *rows, edge("╰╯", foot, "dim")]


def centred(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    """As one block, in the middle."""
    margin = " " * max(0, (width - max(map(width_of, lines), default=0)) // 2)
    return [*[[]] * ((height - len(lines)) // 2), *(line(margin, row) for row in lines)]


def wrapped(parts: Sequence[Part], width: int) -> list[Line]:
    return [row for part in parts for row in wrap(part, width)]


def progress(done: float, width: int = 24) -> Line:
    filled = round(done * width)
    return line(Span("█" * filled, "accent"), Span("░" * (width - filled), "frame"), f" {done:.0%}")
