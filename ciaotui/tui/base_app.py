"""What every screen lives in: the theme, the settings, and the way in for keys and clicks.

It has no access to files, so guests can be given it as it is.
"""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter
from textual.keys import key_to_character
from textual.message import Message
from textual.screen import Screen

from ciaotui.base.feature import Feature
from ciaotui.base.glyphs import ASCII
from ciaotui.base.keyboard_layouts import latin
from ciaotui.settings import Settings, Update
from ciaotui.tui.click_filter import ClickFilter, target_at
from ciaotui.tui.input_filter import InputFilter
from ciaotui.tui.internals import DiscreetApp, PaintedOnce
from ciaotui.tui.shared_screens import MakesAnalysis, MakesReplay
from ciaotui.tui.themes import textual_theme, theme_name

T = TypeVar("T")
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_lock")
"""Some terminals report these as keys of their own."""
_QUITTING = ("ctrl+c", "ctrl+q")
_HARMLESS = {
    *(*_QUITTING, "escape", "question_mark", "f1", "tab", "shift+tab", "backspace"),
    *("up", "down", "pageup", "pagedown", "home", "end", "ctrl+z"),
}
_MOST_WAITING_KEYS = 400
_PUNCTUATION = {
    " ": "space",
    ",": "comma",
    ".": "full_stop",
    "?": "question_mark",
    "/": "slash",
    "+": "plus",
    "-": "minus",
    "=": "equals_sign",
}


class _AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(ASCII), style) for text, style, _ in segments]


def _bound_name(event: events.Key) -> str:
    """The same whatever the layout, and whether or not Caps Lock is on."""
    *modifiers, key = event.key.split("+")
    typed = event.character if event.is_printable and not modifiers else key_to_character(key)
    if not typed or len(typed) > 1 or typed == " ":
        return event.key
    found = latin(typed)
    if not found.isalnum():
        return _PUNCTUATION.get(found, event.key)
    return "+".join([*(each for each in modifiers if each != "shift"), found])


class KeyedScreen(PaintedOnce[T], inherit_bindings=False):
    """What the app asks of a screen about its keys."""

    guards_input = False
    """See `InputFilter.admits`."""

    def take_key(self, event: events.Key) -> bool:
        """Returns whether it did. It acts before the next key is admitted, so on what was seen."""
        return False


class BaseApp(DiscreetApp, inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("app.tcss")
    # The palette's screenshot command would work on top of an uncovered die.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)
    ]
    folder: Path | None = None
    """The folder of saved games. Without it, no screen offers what touches this machine's disk."""

    def __init__(
        self,
        settings: Settings,
        features: Sequence[Feature],
        *,
        only_ascii: bool = False,
        is_light: bool = False,
        colours: int | None = None,
        driver: type[Driver] | None = None,
    ) -> None:
        self.only_ascii = only_ascii
        self._line_filters = [_AsciiOnly()] if only_ascii else []
        super().__init__(driver_class=driver, ansi_color=True)
        self.settings = settings
        self.installed_features = features  # Textual has `features` of its own.
        self._is_light = is_light
        self.colours = self._colours_here() if colours is None else colours
        self.no_color = False  # The mono theme sees to that.
        self.input_filter = InputFilter(clock=lambda: Message().time)
        self._click_filter = ClickFilter()
        self._waiting_keys: deque[events.Key] = deque(maxlen=_MOST_WAITING_KEYS)
        # Set quietly, or Textual would read the stylesheet a second time before the first frame.
        self.set_reactive(BaseApp.theme, self._register_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    def _colours_here(self) -> int:
        if os.environ.get("NO_COLOR"):
            return 0
        return 256 if self.console.color_system in ("256", "truecolor") else 16

    def _register_theme(self) -> str:
        name = theme_name(self.settings.theme, self.colours, is_light=self._is_light)
        self.register_theme(textual_theme(name))
        return name

    @property
    def replay_screen(self) -> MakesReplay:
        return next(each.replay_screen for each in self.installed_features if each.replay_screen)

    @property
    def analysis_screen(self) -> MakesAnalysis | None:
        return next(filter(None, (each.analysis_screen for each in self.installed_features)), None)

    @property
    def has_files(self) -> bool:
        return self.folder is not None

    @property
    def flat(self) -> bool:
        """Whether pictures must do without coloured half blocks."""
        return self.only_ascii or self.theme == "mono"

    @property
    def pace(self) -> float:
        return self.settings.pace

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def change(self, **settings: Any) -> None:
        self.change_by(lambda _: settings)

    def change_by(self, update: Update) -> None:
        self.settings = replace(self.settings, **update(self.settings))
        self.theme = self._register_theme()

    def return_to(self, screen: Screen[Any]) -> None:
        """Whatever is open on top of it is cancelled."""
        while screen in self.screen_stack and self.screen is not screen:
            self.screen.dismiss(None)

    def time_of(self, event: events.Event) -> float:
        """When it was made, on the input filter's clock."""
        return event.time

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Key) and not message.is_forwarded:
            self.input_filter.note_arrival(self.time_of(message))
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not is_input:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key not in _QUITTING:
            self._waiting_keys.append(event)
            await self.hand_over_keys()
        elif self._admits(event):
            await super().on_event(event)

    @property
    def _is_screen_arriving(self) -> bool:
        return isinstance(self.screen, PaintedOnce) and not self.screen.is_laid_out

    async def hand_over_keys(self) -> None:
        """Keys wait for a screen to be laid out, as until then its parts have no size."""
        while self._waiting_keys and self.screen_stack and not self._is_screen_arriving:
            key = self._waiting_keys.popleft()
            if self._admits(key) and not self._screen_takes(key):
                await super().on_event(key)

    def _screen_takes(self, key: events.Key) -> bool:
        is_typing = self.focused and self.focused.check_consume_key(key.key, key.character)
        return not is_typing and isinstance(self.screen, KeyedScreen) and self.screen.take_key(key)

    @property
    def guards_input(self) -> bool:
        return isinstance(self.screen, KeyedScreen) and self.screen.guards_input

    async def run_action(self, action: Any, *args: Any, **kwargs: Any) -> bool:
        """A key may set out under one screen, and come back up to its binding under the next."""
        if self._is_screen_arriving and action != "quit":
            return False
        return await super().run_action(action, *args, **kwargs)

    def _admits(self, event: events.Event) -> bool:
        guarded = self.guards_input
        at = self.time_of(event)
        if isinstance(event, events.Key):
            return self._admits_key(event, guarded)
        if isinstance(event, events.Paste):
            self.input_filter.admits("paste", at, guarded=guarded)
        elif isinstance(event, events.MouseDown):
            is_admitted = self.input_filter.admits("click", at, guarded=guarded)
            target = target_at(self.screen, event.screen_offset) if is_admitted else None
            self._click_filter.note_press(target)
            return is_admitted
        elif isinstance(event, events.MouseUp) and not self._is_a_click(event, guarded):
            self.make_no_click()  # The release itself still ends a drag.
        return True

    def _is_a_click(self, release: events.MouseUp, guarded: bool) -> bool:
        if guarded and self.input_filter.has_changed:
            return False
        place = release.screen_offset
        target = target_at(self.screen, place)
        return self._click_filter.admits_release(target, place, self.time_of(release))

    def _admits_key(self, event: events.Key, guarded: bool) -> bool:
        if event.key.endswith(_MODIFIERS):
            return False
        if self.focused and self.focused.check_consume_key(event.key, event.character):
            self.input_filter.admits("typing", self.time_of(event), guarded=False)
            return True
        event.key = _bound_name(event)
        at = self.time_of(event)
        if event.key == "escape" and guarded:
            return self.input_filter.admits(
                event.key, at, guarded=False
            )  # But not the second of two.
        if event.key in _HARMLESS:
            return True
        return self.input_filter.admits(event.key, at, guarded=guarded) and not (
            guarded and self.input_filter.begins_paste(at)
        )
