"""The bottom row: a screen's bindings, or a notice. A `Footer` takes 30 ms to change its keys."""

from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from ciaotui.tui.art.boxes import Area
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.words.lines import Line, Span, fit, joined, line, width_of, wrap

_CAPS = {"escape": "esc", "question_mark": "?", "slash": "/", "left": "←", "right": "→"}
_LAST = ("slash", "tab", "escape", "question_mark", "f1")


def cap_of(binding: Binding) -> str:
    return binding.key_display or _CAPS.get(binding.key, binding.key)


def _rank(binding: Binding) -> int:
    return _LAST.index(binding.key) if binding.key in _LAST else -1


def described(screen: Screen[Any]) -> list[Binding]:
    """The bindings that work now and say what they do, each under its first key."""
    found: dict[tuple[str, str], Binding] = {}
    for _, binding, _, _ in screen.active_bindings.values():
        is_ours = binding.tooltip != "" or binding.description.islower()
        if is_ours:
            found.setdefault((binding.action, binding.description), binding)
    return sorted(found.values(), key=_rank)


class KeyBar(Drawing):
    def __init__(self) -> None:
        super().__init__(self._paint_keys)
        self.notice = ""

    def _paint_keys(self, area: Area) -> list[Line]:
        shown = [
            line(Span(cap_of(each), "key"), f" {each.description}", action=f"press({each.key!r})")
            for each in described(self.screen)
            if each.show
        ]
        while len(shown) > 2 and width_of(joined(shown, "  ")) > area.width - 1:
            del shown[-3]
        rows = self._notice_rows(area.width) if self.notice else [joined(shown, "  ")]
        return [line(fit(line(" ", row), area.width), style="on-select") for row in rows]

    def _notice_rows(self, width: int) -> list[Line]:
        return wrap(line(self.notice, style="accent"), width - 1)

    def say(self, notice: str) -> None:
        """The bar grows to hold it whole."""
        self.notice = notice
        self.styles.height = len(self._notice_rows(self.app.size.width))
