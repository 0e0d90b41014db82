"""A stock option list whose items may have a key, a value that the arrows change, and a note."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, cast

from rich.segment import Segment
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ciaotui.base.language import N_
from ciaotui.base.lines import Part, Span, fit, line, plain, width_of
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.tui.widgets.words import Words, content_of


@dataclass(frozen=True)
class Item:
    label: Part
    action: Callable[[], object] | None = None
    _: KW_ONLY
    key: str = ""
    value: Part = ""
    change: Callable[[int], object] | None = None
    """Steps the value by 1 or -1."""
    note: Part = ""
    name: str = ""
    """What keeps the highlight on it when others come and go, if its label will not do."""

    @property
    def identity(self) -> str:
        return self.name or plain(line(self.label))


def _arrow(text: str, step: int) -> Content:
    return content_of(Span(text, "accent")).stylize(Style.from_meta({"step": step}))


def _prompts(items: Sequence[Item]) -> list[Content]:
    has_keys = any(item.key for item in items)
    labels = [width_of(line(item.label)) for item in items if item.value or item.change]
    prompts = []
    for item in items:
        key = Span(f"{item.key:<3}", "key") if has_keys else ""
        value = content_of(item.value)
        if item.change:
            value = _arrow("‹ ", -1) + value + _arrow(" ›", 1)
        label = fit(item.label, max(labels) + 2) if value else item.label
        prompts.append(content_of(line("  ", key, label)) + value)
    return prompts


class _Options(OptionList):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "select", N_("choose")),
        Binding("down", "cursor_down", N_("move"), key_display="↑↓"),
        # Textual's own paging fails on a list that has no size yet.
        Binding("pageup", "first"),
        Binding("pagedown", "last"),
    ]

    class Stepped(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def render_line(self, y: int) -> Strip:
        """Marked as well as coloured, for those who see no colour."""
        strip = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted or not strip:
            return strip
        marker = Strip([Segment("▶", next(iter(strip)).style)])
        return Strip.join([marker, strip.crop(1)])

    def on_click(self, event: events.Click) -> None:
        if step := event.style.meta.get("step"):
            event.prevent_default()
            self.highlighted = event.style.meta.get("option")
            self.post_message(self.Stepped(step))


class Menu(Vertical):
    """The arrows and Enter reach every item, whatever the keyboard's layout."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("right", "step(1)", N_("change"), key_display="←→"),
        Binding("left", "step(-1)"),
    ]

    class Used(Message):
        """An item has acted, so the items may be out of date."""

    def __init__(self, items: Sequence[Item] = ()) -> None:
        super().__init__()
        self._options = _Options(markup=False)
        self._note = Words(classes="note")
        self._items: list[Item] = []
        self._shown: list[Content] = []
        self._first_items = items

    @property
    def item(self) -> Item | None:
        at = self._options.highlighted
        return None if at is None or at >= len(self._items) else self._items[at]

    def compose(self) -> ComposeResult:
        yield self._options
        yield self._note
        self.show(self._items or self._first_items)

    def show(self, items: Sequence[Item]) -> None:
        before = self.item
        self._items = list(items)
        prompts = _prompts(items)
        is_same = len(prompts) == len(self._shown) and all(
            map(Content.is_same, prompts, self._shown)
        )
        if not is_same:
            self._shown = prompts
            self._options.set_options(map(Option, prompts))
        identities = [item.identity for item in items]
        stays = before and before.identity in identities
        self._options.highlighted = identities.index(before.identity) if before and stays else 0
        if before and not stays:
            cast(BaseApp, self.app).input_filter.renew()
        self._note.display = any(item.note for item in items)
        self._show_note()

    def _show_note(self) -> None:
        self._note.say([line(self.item.note, style="dim")] if self.item else [])
        if self.is_attached and isinstance(self.screen, BaseScreen):
            self.screen.show_keys()

    def _choose(self, item: Item) -> None:
        if not self.screen.is_active:
            return
        if item.action:
            cast(BaseApp, self.app).input_filter.renew()
            item.action()
        elif item.change:
            item.change(1)
        self.post_message(self.Used())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.item and self.item.change)

    def action_step(self, step: int) -> None:
        if self.item and self.item.change:
            self.item.change(step)
            self.post_message(self.Used())

    @on(_Options.Stepped)
    def _step_by_click(self, message: _Options.Stepped) -> None:
        self.action_step(message.step)

    def on_option_list_option_highlighted(self) -> None:
        self._show_note()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option in self._options.options:
            self._choose(self._items[message.option_index])

    def on_key(self, event: events.Key) -> None:
        for at, item in enumerate(self._items):
            if item.key == event.key:
                event.stop()
                self._options.highlighted = at
                self._choose(item)
                return
