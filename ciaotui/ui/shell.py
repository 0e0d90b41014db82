"""The app that pages live in. It has no access to files, so guests can be given it as it is."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen

from ciaotui.settings import SPEEDS, Settings
from ciaotui.ui.keyboard import QUIT_KEYS
from ciaotui.ui.palette import palette_for

FIRST_REPEAT, REPEAT = 0.7, 0.15
"""On any usual keyboard, a held key repeats within these seconds: at first, and from then on."""


class Shell(App[None], inherit_bindings=False):
    # The palette's screenshot command would work on top of an uncovered die.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(QUIT_KEYS, "quit", priority=True)]

    def __init__(
        self,
        settings: Settings,
        *,
        only_ascii: bool = False,
        colours: int | None = None,
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver_class=driver, ansi_color=True)
        if colours is None:
            colours = (
                0
                if self.no_color
                else 256
                if self.console.color_system in ("256", "truecolor")
                else 16
            )
        self.settings, self.only_ascii, self._colours = settings, only_ascii, colours
        self.clock: Callable[[], float] = time.monotonic
        self.gap = 0.0
        """Seconds between the key being handled and the one before it of the same name."""
        self._pressed: dict[str, float] = {}

    @property
    def palette(self) -> str:
        return palette_for(self.settings.theme, self._colours)

    @property
    def flat(self) -> bool:
        """Whether pictures must do without coloured half blocks."""
        return self.only_ascii or self.palette == "mono"

    @property
    def pace(self) -> float:
        return 0 if self.animation_level == "none" else SPEEDS[self.settings.speed]

    @property
    def failure(self) -> BaseException | None:
        """The unexpected error that ended the app."""
        return getattr(self._exception, "error", self._exception)

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)

    def note_press(self, name: str) -> None:
        now = self.clock()
        self.gap = now - self._pressed.get(name, float("-inf"))
        if name in ("enter", "space", "click", *"12345"):
            self._pressed[name] = now

    def open(self, page: Screen[None]) -> None:
        self.push_screen(page)

    def close(self) -> None:
        """Back to the page before, or out if there is none."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()

    def swap(self, page: Screen[None]) -> None:
        with self.batch_update():
            if len(self.screen_stack) > 1:
                self.pop_screen()
            self.push_screen(page)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback with every local variable, rolls included."""
        self._exit_renderables.clear()
