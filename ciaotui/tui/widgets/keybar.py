"""The bottom row: a screen's bindings, or a notice. A `Footer` takes 30 ms to change its keys."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from textual.binding import ActiveBinding, Binding

from ciaotui.art.boxes import Area
from ciaotui.base.keyboard_layouts import ANY_KEY
from ciaotui.base.language import language_code, tr
from ciaotui.base.lines import Line, Span, fit, joined, line, width_of, wrap
from ciaotui.tui.widgets.drawing import Drawing

_CAPS = {
    "escape": "esc",
    "delete": "del",
    "question_mark": "?",
    "slash": "/",
    "left": "←",
    "right": "→",
}
_LAST = ("slash", "tab", "escape", "question_mark", "f1")


def key_cap(key: str) -> str:
    return tr("any key") if key == ANY_KEY else _CAPS.get(key, key)


def cap_of(binding: Binding) -> str:
    return binding.key_display or key_cap(binding.key)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _label(text: str) -> str:
    """All begin alike: small in English, and elsewhere with a capital, as German nouns must."""
    return text[:1].lower() + text[1:] if language_code() == "en" else capitalised(text)


def _rank(binding: Binding) -> int:
    return _LAST.index(binding.key) if binding.key in _LAST else -1


def _translated(binding: Binding) -> Binding:
    tooltip = binding.tooltip and tr(binding.tooltip)
    return replace(binding, description=tr(binding.description), tooltip=tooltip)


def described(active: Iterable[ActiveBinding]) -> list[Binding]:
    """The bindings that say what they do, each under its first key."""
    found: dict[tuple[str, str], Binding] = {}
    for _, binding, _, _ in active:
        is_ours = binding.description[:1].islower()  # Textual's own begin with a capital.
        if is_ours:
            found.setdefault((binding.action, binding.description), binding)
    return in_order(map(_translated, found.values()))


def in_order(bindings: Iterable[Binding]) -> list[Binding]:
    return sorted(bindings, key=_rank)


class KeyBar(Drawing):
    def __init__(self, keys_in_use: Callable[[], list[Binding]]) -> None:
        super().__init__(self._paint_keys)
        self.notice = ""
        self._keys_in_use = keys_in_use

    def _paint_keys(self, area: Area) -> list[Line]:
        shown = [
            line(
                Span(cap_of(each), "key"),
                f" {_label(each.description)}",
                action=f"press({each.key!r})",
            )
            for each in self._keys_in_use()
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
