"""The app on this machine: the one that may read and write files.

Pages are imported when they are opened, so that the home screen waits for none of them.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from ciaotui import settings as stored
from ciaotui.errors import CiaoError
from ciaotui.ui.page import Page
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.lists import Item

if TYPE_CHECKING:
    from ciaotui.record.reader import Reading
    from ciaotui.review.coach import Decision
    from ciaotui.rules.game import Game
    from ciaotui.table.opening import Opener
    from ciaotui.table.table import Table

Start = Callable[["LocalApp"], object]
Host = Callable[["LocalApp", Path | None], object]
"""Opens a table over SSH: a new one, or the one of a saved game."""


class LocalApp(Shell):
    def __init__(self, folder: Path, start: Start, host: Host, *, only_ascii: bool = False) -> None:
        settings, self._notice = stored.load()
        super().__init__(settings, only_ascii=only_ascii)
        self.folder, self._start, self.host = folder, start, host
        self.table: Table | None = None
        """The latest one, to say where it is saved."""

    def on_mount(self) -> None:
        self._start(self)

    def open(self, page: Screen[None]) -> None:
        super().open(page)
        self.tell(self._notice)
        self._notice = None

    def tell(self, notice: str | None) -> None:
        if notice and isinstance(self.screen, Page):
            self.screen.notice = notice

    def change(self, **settings: Any) -> None:
        super().change(**settings)
        self.tell(stored.store(self.settings))

    @property
    def opener(self) -> "Opener":
        from ciaotui.table.opening import Opener

        return Opener(self.folder, self.settings.remember)

    def attempt(self, action: Callable[[], object]) -> None:
        """A refusal is shown on a page of its own; on the command line, it ends the program."""
        from ciaotui.ui.screens.dialogs import complaint

        try:
            action()
        except CiaoError as error:
            if len(self.screen_stack) == 1:
                raise
            self.open(complaint(error))

    def home(self) -> None:
        from ciaotui.ui.screens.home import Home

        self.open(Home(self))

    def sit(self, table: "Table", *, guided: bool = False) -> None:
        from ciaotui.ui.table.local import GuidedTable, LocalTable

        self.open((GuidedTable if guided else LocalTable)(table))
        if not self.settings.welcomed:
            self.change(welcomed=True)

    def tutorial(self) -> None:
        from ciaotui.table.tutorial import tutorial_table

        self.sit(tutorial_table(self.folder, self.settings.name), guided=True)

    def resume(self, path: Path, *, recover: bool = False) -> None:
        from ciaotui.table import guestlist
        from ciaotui.table.opening import Damaged
        from ciaotui.ui.screens.dialogs import Choose

        def here() -> None:
            self.sit(self.opener.resume(path, recover=recover))

        def look() -> None:
            try:
                game = self.opener.look_at(path, recover=recover).game
            except Damaged as error:
                self._offer_recovery(error.reading, partial(self.resume, path, recover=True))
                return
            if guestlist.find(game.start):
                ways: dict[str, Callable[[], object]] = {
                    "Host it again": partial(self.host, self, path),
                    "Play it at this keyboard": here,
                }
                choices = [Item(way, partial(self.attempt, action)) for way, action in ways.items()]
                self.open(Choose("Resume", ["This game was played over SSH."], choices))
            else:
                here()

        self.attempt(look)

    def _offer_recovery(self, reading: "Reading", accept: Callable[[], object]) -> None:
        from ciaotui.ui.screens.dialogs import Choose

        text = [f"{reading.source}: {reading.damage}.", "The file itself stays as it is."]
        choices = [Item(f"Use the valid part ({reading.valid_part})", accept), Item("Cancel")]
        self.open(Choose("This log is damaged", text, choices))

    def unpack(
        self,
        reading: "Reading",
        use: Callable[["Game"], object],
        *,
        reveal: bool = False,
        recover: bool = False,
    ) -> None:
        """Hand on as much of a log as may be shown, asking first if it is damaged."""
        from ciaotui.record.variants import shareable

        def accept() -> None:
            use(shareable(reading.game, reveal=reveal))

        if reading.damage and not recover:
            self._offer_recovery(reading, accept)
        else:
            accept()
            self.tell(reading.damage and f"Only the valid part: {reading.valid_part}.")

    def replay(self, game: "Game", path: Path | None, turn: int = 0) -> None:
        from ciaotui.ui.replay.page import Replay

        export, play_on = partial(self.export, game, path), partial(self._play_on, game)
        self.open(Replay(game, turn, export=export, play_on=play_on))

    def _play_on(self, game: "Game", decision: "Decision") -> None:
        fork = partial(self.opener.fork, game, decision.turn, decision.seat)
        self.attempt(lambda: self.sit(fork(claimed=not decision.is_claim)))

    def export(self, game: "Game", source: Path | None) -> None:
        from ciaotui.ui.screens.exporting import Exporting

        self.open(Exporting(game, source))
