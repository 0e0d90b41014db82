"""The app on this machine: the only one that may read and write files."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Concatenate, ParamSpec

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from ciaotui import settings as stored
from ciaotui.base import suspending
from ciaotui.base.errors import CiaoError
from ciaotui.base.feature import Feature
from ciaotui.base.terminal import ERASE_UPWARD
from ciaotui.tui.app import CiaoApp
from ciaotui.tui.internals import write_raw
from ciaotui.tui.modals.choose import complaint
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

P = ParamSpec("P")
_REST_OF_A_PASTE = 0.001
FirstScreen = Callable[["LocalApp"], Awaitable[object]]
"""What the app does. It quits when that is done."""


class LocalApp(CiaoApp):
    # Not in a guest's app, which runs in the host's process.
    BINDINGS: ClassVar[Bindings] = [Binding("ctrl+z", "suspend_job", show=False, priority=True)]
    folder: Path

    def __init__(
        self,
        folder: Path,
        start: FirstScreen,
        features: Sequence[Feature],
        *,
        only_ascii: bool = False,
        is_light: bool = False,
    ) -> None:
        settings, self._notice = stored.load()
        super().__init__(settings, features, only_ascii=only_ascii, is_light=is_light)
        self.folder = folder
        self.farewell: Callable[[], str | None] = lambda: None
        """Gives what to print after the last screen, such as where the game is saved."""
        self.may_quit: Callable[[], Awaitable[bool]] | None = None
        self.is_hosting = False
        self._start = start
        self._is_asking_to_quit = False

    async def on_event(self, event: events.Event) -> None:
        is_key = isinstance(event, events.Key) and not event.is_forwarded
        if is_key and self.guards_input:
            # A thread reads this terminal, and needs a moment to hand over the rest of a paste.
            await asyncio.sleep(_REST_OF_A_PASTE)
        await super().on_event(event)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.tell(None))
        self.run_worker(self._run())

    async def _run(self) -> None:
        await self._start(self)
        self.exit()

    def change_by(self, update: stored.Update) -> None:
        super().change_by(update)
        self.tell(stored.store(update))

    def tell_soon(self, notice: str | None) -> None:
        """Keeps a notice for the next screen."""
        self._notice = notice or self._notice

    def tell(self, notice: str | None) -> None:
        self.tell_soon(notice)
        if self._notice and isinstance(self.screen, BaseScreen):
            self.screen.notice = self._notice
            self._notice = None

    def action_suspend_job(self) -> None:
        if self.is_hosting:
            self.tell(str(suspending.NOT_WHILE_HOSTING))
        elif suspending.has_shell_above() and not self.is_headless:
            self._erase()
            with self.suspend():
                suspending.stop_until_resumed()

    def on_unmount(self) -> None:
        self._erase()

    def _erase(self) -> None:
        """A terminal that has only one screen would keep the last picture, and any roll in it."""
        write_raw(self, f"\x1b[{self.size.height}H{ERASE_UPWARD}")

    async def action_quit(self) -> None:
        if not self.may_quit:
            self.exit()
        elif not self._is_asking_to_quit:
            self._is_asking_to_quit = True
            self.run_worker(self._quit_if(self.may_quit()))

    async def _quit_if(self, agreed: Awaitable[bool]) -> None:
        if await agreed:
            self.exit()
        self._is_asking_to_quit = False


def attempt(
    screen: Screen[Any],
    task: Callable[Concatenate[LocalApp, P], Awaitable[object]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Runs `task(app, *args)`, and shows any refusal in a dialog. A guest's app runs nothing."""
    app = screen.app
    if not isinstance(app, LocalApp):
        return

    async def run() -> None:
        try:
            await task(app, *args, **kwargs)
        except CiaoError as error:
            app.push_screen(complaint(error))

    app.run_worker(run())
