"""A screen made of panels, with one list of keys for the keyboard, the mouse and the help."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from textual import events
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import Layout, WidgetPlacement
from textual.screen import Screen
from textual.widget import Widget

from ciaotui.lines import Line, Part, Span, fit, joined, line, width_of, wrap
from ciaotui.rules.options import Rules
from ciaotui.ui.keyboard import latin
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.panel import Panel

SMALLEST = Size(60, 20)
_CAPS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


class Key(NamedTuple):
    names: str
    """Separated by spaces. The first is the one shown."""
    label: str
    action: Callable[[], object]
    in_bar: bool = True
    cap: str = ""
    """What to show instead of the first name, as for a pair of keys."""

    def shown(self) -> Line:
        first = self.names.split()[0]
        cap = Span(self.cap or _CAPS.get(first, first), "key")
        return line(cap, f" {self.label}", key=first)


class _Regions(Layout):
    """Leaves the placing of panels to the page."""

    name = "regions"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> list[WidgetPlacement]:
        placed = cast(Page, parent).placed(size)
        return [WidgetPlacement(at, NULL_OFFSET, NULL_SPACING, each) for each, at in placed.items()]


class Page(Screen[None], inherit_bindings=False):
    """Every page covers the one below it completely."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = "Page { overflow: hidden hidden; background: ansi_default; }"
    about = ""
    """What the help says of this page."""
    rules: Rules | None = None

    def __init__(self) -> None:
        super().__init__()
        self.notice: Part = ""
        """Stands in the key bar until the next key."""
        self.sheet = Panel(self.paint)
        self._bar, self._plea = Panel(self._paint_bar), Panel(_paint_plea)
        self._placed: dict[Widget, Region] = {}
        self._due = False

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def layout(self) -> Layout:
        return _Regions()

    def panels(self) -> list[Widget]:
        return [self.sheet]

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        """Where each panel goes, above the key bar. Later ones lie on top."""
        return {self.sheet: Region(0, 0, width, height)}

    def paint(self, width: int, height: int) -> list[Line]:
        """The whole of a page that needs only one panel."""
        return []

    def keys(self) -> list[Key]:
        """Those that work now. Of two with one name, the first counts."""
        return []

    def pick(self, number: int) -> None:
        """A click on text whose key is "@" and this number."""

    def leave(self) -> None:
        self.shell.close()

    def compose(self) -> Iterable[Widget]:
        return [*self.panels(), self._bar, self._plea]

    def placed(self, size: Size) -> dict[Widget, Region]:
        self._placed = self._plan(size)
        return self._placed

    def _plan(self, size: Size) -> dict[Widget, Region]:
        width, height = size
        if width < SMALLEST.width or height < SMALLEST.height:
            return {self._plea: size.region}
        return {**self.regions(width, height - 1), self._bar: Region(0, height - 1, width, 1)}

    def all_keys(self) -> list[Key]:
        help_keys = "f1" if self.focused else "? f1"  # In a field, ? is typed.
        return [*self.keys(), Key(help_keys, "help", self._help), Key("escape", "back", self.leave)]

    def press(self, name: str) -> bool:
        """Whether the key did anything."""
        if not self.is_active or (self._plea in self._placed and name != "escape"):
            return False
        self.notice = ""
        if name.startswith("@") and name != "@":
            self.pick(int(name[1:]))
        else:
            keys = {each: key for key in reversed(self.all_keys()) for each in key.names.split()}
            key = keys.get(name) or keys.get(name.lower()) or keys.get("any")
            if not key:
                self.redraw()
                return False
            key.action()
        self.redraw()
        return True

    def redraw(self) -> None:
        """Soon, and once for all the keys that wait, so that a held key builds no backlog."""
        if not self._due:
            self._due = self.call_later(self._repaint)

    async def _repaint(self) -> None:
        await asyncio.sleep(0)  # Moves that follow from a key at once then share its frame.
        self._due = False
        if not self.is_active:
            return
        plan = self._plan(self.size)
        if self._placed and plan != self._placed:
            self._clear_arrangement_cache()
            self.refresh(layout=True)
        for panel in self.children:
            if isinstance(panel, Panel):
                panel.repaint(plan.get(panel))

    def on_key(self, event: events.Key) -> None:
        name = event.key
        if event.character and event.is_printable and name != "space":
            name = latin(event.character)
            name = name.upper() if event.character.isupper() else name
        if name.endswith(("_shift", "_control", "_alt", "_super", "_lock")):
            return  # Some terminals report a modifier as a key of its own.
        self.shell.note_press(name)
        if self.press(name):  # Any other key goes on, to the bindings of a field.
            event.stop()

    def on_click(self, event: events.Click) -> None:
        at = event.screen_offset
        for panel, region in reversed(self._placed.items()):
            if region.contains_point(at) and event.button == 1:
                self.shell.note_press("click")
                key = panel.key_at(*(at - region.offset)) if isinstance(panel, Panel) else ""
                self.press(key or "click")
                return

    def on_mouse_scroll_up(self) -> None:
        self.press("up")

    def on_mouse_scroll_down(self) -> None:
        self.press("down")

    def on_screen_resume(self) -> None:
        self.redraw()

    on_descendant_focus = on_descendant_blur = on_screen_resume

    def _help(self) -> None:
        from ciaotui.ui.screens.help import help_on

        self.shell.open(help_on(self))

    def _paint_bar(self, width: int, height: int) -> list[Line]:
        keys: dict[str, Key] = {}
        for key in self.all_keys():
            keys.setdefault(key.names.split()[0], key)
        shown = [key.shown() for key in keys.values() if key.in_bar]
        while len(shown) > 2 and width_of(joined(shown, "  ")) > width - 1:
            del shown[-3]
        bar = line(self.notice, style="accent") if self.notice else joined(shown, "  ")
        return [line(fit(line(" ", bar), width), style="on-select")]


def _paint_plea(width: int, height: int) -> list[Line]:
    need = f"{SMALLEST.width} by {SMALLEST.height}"
    return wrap(f"More room, please: ciaotui needs {need}, and has {width} by {height}.", width)
