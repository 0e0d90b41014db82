"""The app on this machine: the one that may read and write files.

Pages are imported when they are opened, so that the home screen waits for none of them.
"""

import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, cast

from textual.screen import Screen

from ciaotui import settings as stored
from ciaotui.bots.styles import STYLES, parse_player
from ciaotui.errors import CiaoError, crash_report
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.ui.page import Page
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.lists import Item, cycled

if TYPE_CHECKING:
    from ciaotui.record.reader import Reading
    from ciaotui.review.coach import Decision
    from ciaotui.rules.game import Game
    from ciaotui.table.opening import Opener
    from ciaotui.table.table import Table

Start = Callable[["LocalApp"], object]
Host = Callable[["LocalApp", Path | None], object]
"""Opens a table over SSH: a new one, or the one of a saved game."""


class _Forgiving:
    """A terminal that may be closed under us. Textual would hang if a write to it failed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class LocalApp(Shell):
    def __init__(
        self, folder: Path, start: Start, *, only_ascii: bool = False, host: Host | None = None
    ) -> None:
        settings, self._notice = stored.load()
        super().__init__(settings, only_ascii=only_ascii)
        self.folder, self._start, self._host = folder, start, host
        self.table: Table | None = None
        """The latest one, to say where it is saved."""

    def run_to_the_end(self) -> str | None:
        """Returns a word on where the game is saved."""

        def stop(*_: object) -> None:
            if self._loop:
                self._loop.call_soon_threadsafe(self.exit)

        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), stop)
        vars(sys)["__stderr__"] = sys.stderr = cast(TextIO, _Forgiving(sys.stderr))
        # Guests' apps may outlive this one, and each puts back the streams that it found.
        with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
            self.run()
        whereabouts = self.table.whereabouts if self.table else None
        if isinstance(self.failure, CiaoError):
            raise self.failure
        if self.failure:
            raise CiaoError(f"{crash_report(self.failure)} {whereabouts or ''}".strip())
        return whereabouts

    def on_mount(self) -> None:
        self._start(self)

    def open(self, page: Screen[None]) -> None:
        super().open(page)
        self._tell(self._notice)
        self._notice = None

    def _tell(self, notice: str | None) -> None:
        if notice and isinstance(self.screen, Page):
            self.screen.notice = notice

    def change(self, **settings: Any) -> None:
        super().change(**settings)
        self._tell(stored.store(self.settings))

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

        self.open(Home(self._home_items))

    def _home_items(self) -> list[Item]:
        rival = self.settings.rival

        def change_rival(step: int) -> None:
            self.change(rival=cycled(list(STYLES), rival, step))

        items = [
            Item("Play against", self._play_now, "p", rival, change_rival, STYLES[rival]),
            Item(
                "New game", self._set_up, "n", note="Friends at this keyboard, bots, and the rules."
            ),
            Item("Resume", self._resume_latest, "r", note="Go on with the latest unfinished game."),
            Item("Replays and saved games", self._library, "l", note="See who lied."),
            Item(
                "Records and tells", self._records, "a", note="What your games give away about you."
            ),
            Item("Learn by playing", self.tutorial, "t", note="A guided game of three minutes."),
            Item("How to play", self._how_to_play, "h", note="The rules on one page."),
            Item("Settings", self._preferences, "s", note="Theme, animations, bell and your name."),
        ]
        if self._host:
            host = partial(self.attempt, partial(self._host, self, None))
            items.insert(
                3, Item("Host over SSH", host, "o", note="Friends join from their own screens.")
            )
        return items

    def sit(self, table: "Table", *, guided: bool = False) -> None:
        from ciaotui.ui.table.local import GuidedTable, LocalTable

        self.open((GuidedTable if guided else LocalTable)(table))
        if not self.settings.welcomed:
            self.change(welcomed=True)

    def _usual_players(self) -> list[Player]:
        return [Player(self.settings.name), parse_player(f"bot:{self.settings.rival}")]

    def _play_now(self) -> None:
        self.sit(self.opener.new(Rules(), self._usual_players()))

    def _set_up(self) -> None:
        from ciaotui.ui.screens.setup import Setup

        def start(players: list[Player], rules: Rules) -> None:
            people = [player.name for player in players if not player.bot]
            name = people[0] if len(people) == 1 else self.settings.name
            self.change(players=tuple(players), rules=rules, name=name)
            self.pop_screen()
            self.sit(self.opener.new(rules, players))

        self.open(
            Setup(list(self.settings.players) or self._usual_players(), self.settings.rules, start)
        )

    def tutorial(self) -> None:
        from ciaotui.table.tutorial import tutorial_table

        self.sit(tutorial_table(self.folder, self.settings.name), guided=True)

    def _resume_latest(self) -> None:
        from ciaotui.record.saves import latest_unfinished

        if path := latest_unfinished(self.folder):
            self.resume(path)
        else:
            self._tell("There is no unfinished game.")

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
            if self._host and guestlist.find(game.start):
                ways: dict[str, Callable[[], object]] = {
                    "Host it again": partial(self._host, self, path),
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
            self._tell(reading.damage and f"Only the valid part: {reading.valid_part}.")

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

    def _library(self) -> None:
        from ciaotui.ui.screens.library import Library

        self.open(Library(self))

    def _records(self) -> None:
        from ciaotui.ui.screens.records import Records

        self.open(Records(self.folder))

    def _how_to_play(self) -> None:
        from ciaotui.ui.screens.dialogs import Reading
        from ciaotui.ui.screens.help import rule_blocks

        self.open(Reading("How to play", rule_blocks(Rules())))

    def _preferences(self) -> None:
        from ciaotui.ui.screens.preferences import Preferences

        self.open(Preferences())
