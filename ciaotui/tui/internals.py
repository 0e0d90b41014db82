"""Every private name of Textual and Rich that we use. tests/tui/test_internals.py pins each."""

import asyncio
import sys
from importlib import import_module
from typing import Any, TypeVar

from rich.color import ColorSystem
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.screen import Screen

T = TypeVar("T")
__all__ = ["XTermParser"]


class DiscreetApp(App[None], inherit_bindings=False):
    @property
    def failure(self) -> BaseException | None:
        """The error that ended the app. A worker's is unwrapped."""
        return getattr(self._exception, "error", self._exception)

    async def push_screen_wait(self, screen: Screen[T], *, mode: str | None = None) -> T:  # type: ignore[override]
        """Textual's first runs the app's pending callbacks, in the worker that calls it.

        A worker that is cancelled as its screen goes would cancel those too, and so end the app.
        """
        return await asyncio.shield(self.push_screen(screen, wait_for_dismiss=True, mode=mode))

    def make_no_click(self) -> None:
        """Textual makes a click of any release within the widget that was pressed."""
        self._mouse_down_widget = None

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback with every local variable, rolls included."""
        self._exit_renderables.clear()


class PaintedOnce(Screen[T], inherit_bindings=False):
    """Textual paints a screen that arrives after each of several layouts. The last would do."""

    _is_arriving = True

    @property
    def is_laid_out(self) -> bool:
        return not self._is_arriving

    def laid_out(self) -> None:
        """Called each time that it has arrived."""

    def on_screen_suspend(self) -> None:
        self._is_arriving = True

    def _compositor_refresh(self) -> None:
        if not self._is_arriving:
            super()._compositor_refresh()

    def _on_timer_update(self) -> None:
        super()._on_timer_update()
        if self._is_arriving and self.size and self.is_current:
            self._is_arriving = False
            self._compositor_refresh()
            self.laid_out()


def serve_elsewhere(app: App[Any]) -> None:
    """Sets an app up for a guest, as Textual would take the host's colours and streams."""
    app.console._color_system = ColorSystem.EIGHT_BIT
    app._capture_stdout = sys.stdout  # type: ignore[assignment]
    app._capture_stderr = sys.stderr  # type: ignore[assignment]


def read_terminal_with(parser: type[XTermParser]) -> None:
    """Textual's own drivers make their parser by this name, and take no other."""
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{driver}"))["XTermParser"] = parser


def ask_for_alternate_keys() -> None:
    """With the kitty protocol, only those tell which key is C in a script that we do not know."""
    if sys.platform != "win32":
        flags = vars(import_module("textual.drivers.linux_driver"))
        flags["KITTY_REPORT_ALL_KEYS"] |= flags["KITTY_REPORT_ALTERNATE_KEYS"]


def write_raw(app: App[Any], sequence: str) -> None:
    if app._driver and not app.is_headless:
        app._driver.write(sequence)
