"""A table that this program runs itself, so that it can mend and restart it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ciaotui.bots.styles import STYLES
from ciaotui.errors import SaveError, UsageError
from ciaotui.folders import typed_path
from ciaotui.lines import Line, line, wrap
from ciaotui.rules.game import Game
from ciaotui.table.pacer import Pacer
from ciaotui.table.place import Place
from ciaotui.table.table import Table
from ciaotui.table.tutorial import AFTERWORD, LESSONS, lesson_at
from ciaotui.ui.page import Key
from ciaotui.ui.screens.dialogs import Ask
from ciaotui.ui.screens.sharing import Sharing
from ciaotui.ui.table.page import TablePage
from ciaotui.ui.table.pauses import Pause
from ciaotui.ui.table.prompt import Prompt, Showing
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.lists import Item

if TYPE_CHECKING:
    from ciaotui.ui.app import LocalApp

BOT_PAUSE = 0.7


class OwnedTable(TablePage):
    def __init__(self, table: Table, place: Place) -> None:
        super().__init__(place)
        self._table = table

    @property
    def local(self) -> "LocalApp":
        return cast("LocalApp", self.app)

    def on_mount(self) -> None:
        self.local.table = self._table

    def rematch_item(self, game: Game) -> Item:
        local = self.local
        return Item("Rematch", lambda: local.swap(LocalTable(local.opener.rematch(game))), "r")

    def ending_items(self, game: Game) -> list[Item]:
        path, local = self._table.save.path, self.local
        return [
            Item("Replay: who lied?", partial(local.replay, game, path), "v"),
            self.rematch_item(game),
            Item("Export", partial(local.export, game, path), "e"),
            Item("Share the result", lambda: local.open(Sharing(game)), "s"),
            Item("Leave", self.leave, "q"),
        ]

    def pause(self) -> Prompt | None:
        table = self._table
        if table.trouble:
            text = [line(table.trouble), line("The game waits. Every earlier move is safe.")]
            items = [
                Item("Try again", table.retry, "1"),
                Item("Save elsewhere", self._elsewhere, "2"),
            ]
            return Pause(self, "Paused", text, lambda: items)
        for seat in table.unknown_bots():
            lack = f' is played by "{self.place.bots[seat]}", unknown here. Who takes over?'
            styles = [
                Item(style, partial(table.change_seat, seat, style), str(number))
                for number, style in enumerate(STYLES, 1)
            ]
            return Pause(self, "Choose a bot", [line(self.words.name(seat), lack)], styles.copy)
        return None

    def _elsewhere(self) -> None:
        def accept(typed: str) -> None:
            if not typed:
                raise UsageError("Type the path of a folder.")
            self._table.retry(typed_path(typed))
            if self._table.trouble:
                raise SaveError(self._table.trouble)

        self.shell.open(Ask("Save elsewhere", "In which folder?", accept, str(Path.home())))


class LocalTable(OwnedTable):
    """Every seat is at this keyboard."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, Place(table, table.game.board.seats))

    def on_mount(self) -> None:
        self._pacer = Pacer(self._table, pause=BOT_PAUSE * self.shell.pace)
        self.run_worker(self._pacer.run())

    def on_unmount(self) -> None:
        self._table.close()

    def hold(self, held: bool) -> None:
        self._pacer.hold(held)


class GuidedTable(LocalTable):
    """The lessons stand where the log would, and only the key that they teach works."""

    def keys(self) -> list[Key]:
        view, keys = self.place.view(), super().keys()
        if not (lesson := lesson_at(view)) or isinstance(self.prompt, Showing | Pause):
            return keys
        if not self.place.asked():
            return keys[-1:]
        taught = "bd"[lesson.doubted] if view.claim else str(lesson.claim)
        label = {"b": "believe", "d": "doubt"}.get(taught, f"say {taught}")
        [key] = [key for key in keys if key.names.split()[0] == taught]
        nudge = partial(setattr, self, "notice", f"Just for this lesson, press {taught}.")
        return [Key(key.names, label, key.action), Key("any", "", nudge, False), keys[-1]]

    def log_height(self, compact: bool) -> int:
        return 5

    def paint_log(self, width: int, height: int) -> list[Line]:
        done = len(self.place.view().history) - isinstance(self.prompt, Showing)
        if done > len(LESSONS) + 1:
            return super().paint_log(width, height)
        text = LESSONS[done].text if done < len(LESSONS) else AFTERWORD
        title = f"Lesson {min(done, len(LESSONS)) + 1} of {len(LESSONS) + 1}"
        return box(wrap(text, width - 4), width, height, title, style="wrongly_doubted")
