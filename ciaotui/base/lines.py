"""Styled text built from parts. There is no markup, so nothing that a user types can be any."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from string import Formatter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from ciaotui.base.language import Phrase, catalogue, grouped, tr

_cells = lru_cache(maxsize=4096)(cell_len)
_UNSPACED_RANGES = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uff60"
"""Japanese and Chinese, whose lines may break between any two characters."""
UNSPACED = re.compile(f"[{_UNSPACED_RANGES}]")
_PIECE = re.compile(f" +|[{_UNSPACED_RANGES}]|[^ {_UNSPACED_RANGES}]+")
_NEVER_FIRST = "、。，．・：；？！）」』ーぁぃぅぇぉっゃゅょァィゥェォッャュョ…〜:;,.!?)%"
_NEVER_LAST = "（「『〜("


class Span(NamedTuple):
    text: str
    style: str = ""
    """Words such as "bold", "dim", "lie" or "red", which each medium draws in its own way."""
    action: str = ""
    """What a click on this text does, as a Textual action."""
    turns: tuple[int, ...] = ()
    """The turns that this text is a link to."""


Line = list[Span]
Part = str | Phrase | Span | Line
Column = tuple[list[Line], int]
"""A block of lines, and its width."""


def line(*parts: Part, style: str = "", action: str = "") -> Line:
    """The parts in a row. `style` goes under their own, and `action` to those that have none."""
    spans: Line = []
    for part in parts:
        if isinstance(part, list):
            spans += part
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans.append(Span(str(part)))
    if style or action:
        return [
            Span(span.text, f"{style} {span.style}".strip(), span.action or action, span.turns)
            for span in spans
        ]
    return spans


@lru_cache(maxsize=1024)
def _pieces(template: str) -> list[tuple[str, str | None]]:
    return [(text, placeholder) for text, placeholder, _, _ in Formatter().parse(template)]


def _filled(template: str, values: Mapping[str, Part | int]) -> Line:
    spans: Line = []
    for text, placeholder in _pieces(template):
        if text:
            spans.append(Span(text))
        if placeholder:
            value = values[placeholder]
            spans += line(str(value) if isinstance(value, int) else value)
    return spans


def sentence(message: str, /, **values: Part | int) -> Line:
    """Like `language.tr`, but the values keep their styles."""
    return _filled(catalogue().gettext(message), values)


def sentence_n(one: str, many: str, count: int, /, **values: Part | int) -> Line:
    """Like `language.tr_n`, but the values keep their styles."""
    return _filled(catalogue().ngettext(one, many, count), {"count": grouped(count), **values})


def turn_link(number: int, text: str = "") -> Line:
    return [Span(text or tr("Turn {number}", number=number), "link", turns=(number,))]


def joined(parts: Iterable[Part], gap: str = " ") -> Line:
    spans: Line = []
    for at, part in enumerate(parts):
        has_own_gap = gap == " " and spans and spans[-1].text.endswith(("。", "！", "？"))
        spans += line(gap, part) if at and not has_own_gap else line(part)
    return spans


def plain(spans: Line) -> str:
    return "".join(span.text for span in spans)


def width_of(spans: Line) -> int:
    return sum([_cells(span.text) for span in spans])


def fit(part: Part, width: int, align: str = "<") -> Line:
    """Exactly `width` cells: padded to the left, right or centre (<, >, ^), or cut short."""
    spans = line(part)
    spare = width - width_of(spans)
    if spare == 0:
        return spans
    if spare > 0:
        before = {"<": 0, "^": spare // 2, ">": spare}[align]
        return [
            span for span in (Span(" " * before), *spans, Span(" " * (spare - before))) if span.text
        ]
    if width <= 0:
        return []
    *kept, last = cut(spans, width - 1)
    return [*kept, last._replace(text=f"{last.text}…")]


def cut(spans: Line, width: int) -> Line:
    """The first `width` cells."""
    kept: Line = []
    for span in spans:
        if _cells(span.text) > width:
            return [*kept, span._replace(text=set_cell_size(span.text, width))]
        kept.append(span)
        width -= _cells(span.text)
    return [*kept, Span(" " * width)]


def at_most(part: Part, width: int) -> Line:
    return fit(part, min(width, width_of(line(part))))


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return after != " "
    is_unspaced = UNSPACED.match(after) or UNSPACED.match(before)
    is_a_count = before.isdigit()
    return bool(is_unspaced) and not (after in _NEVER_FIRST or before in _NEVER_LAST or is_a_count)


def wrap(part: Part, width: int, indent: int = 0) -> list[Line]:
    """Lines of `width` at most. All but the first are indented."""
    if width_of(spans := line(part)) <= width:
        return [spans]
    words: list[Line] = [[]]
    for span in spans:
        for piece in _PIECE.findall(span.text):
            if words[-1] and _may_break(words[-1][-1].text[-1], piece[0]):
                words.append([])
            words[-1].append(span._replace(text=piece))
    rows: list[Line] = [[]]
    used = 0
    for word in words:
        if rows[-1] and used + cell_len(plain(word).rstrip(" ")) > width:
            rows.append([Span(" " * indent)] if indent else [])
            used = indent
        for span in word:
            # A word longer than a line, such as a path, is broken rather than lost.
            while not span.text.isspace() and used + cell_len(span.text) > width > indent + 2:
                head = set_cell_size(span.text, max(0, width - used)).rstrip(" ")
                rows[-1].append(span._replace(text=head))
                rows.append([Span(" " * indent)])
                span = span._replace(text=span.text[len(head) :])
                used = indent
            rows[-1].append(span)
            used += cell_len(span.text)
    return [row[:-1] if row and row[-1].text.isspace() else row for row in rows]


def beside(*columns: tuple[Sequence[Line], int]) -> list[Line]:
    """Blocks of lines side by side, each with its width."""
    return [
        [
            span
            for part, (_, width) in zip(row, columns, strict=True)
            for span in fit(part or [], width)
        ]
        for row in zip_longest(*(lines for lines, _ in columns))
    ]
