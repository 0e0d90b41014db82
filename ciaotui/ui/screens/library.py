"""The saved games."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from ciaotui.errors import CiaoError, LogError, cause
from ciaotui.folders import examples
from ciaotui.lines import Line, Span, fit, joined, line, plain
from ciaotui.record import saves
from ciaotui.record.reader import read
from ciaotui.review.wording import Wording
from ciaotui.rules.game import Game
from ciaotui.rules.players import person
from ciaotui.text import plural, printable
from ciaotui.ui.page import Key, Page
from ciaotui.ui.screens.dialogs import Choose
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.field import Field
from ciaotui.ui.widgets.lists import Item, Window, selectable

if TYPE_CHECKING:
    from ciaotui.ui.app import LocalApp


class Entry(NamedTuple):
    path: Path
    date: str
    players: Line
    result: Line
    can_go_on: bool
    text: str
    """What a search looks in."""


def _entry(path: Path) -> Entry:
    date = None
    try:
        reading = read(path)
    except LogError:
        players, result = (
            line(printable(path.name), style="dim"),
            line("not a game", style="caught"),
        )
        can_go_on = False
    else:
        game, words = reading.game, Wording(reading.game.names)
        date, can_go_on = saves.started(game.start), game.can_go_on
        players = joined(map(words.name, game.board.seats), ", ")
        if reading.damage:
            result = line("damaged", style="caught")
        elif game.finished:
            result = (
                line(words.name(game.winners[0]), " won")
                if len(game.winners) == 1
                else line("shared win")
            )
        else:
            result = line("unfinished", style="accent")
        result += line(" (practice)" * game.start.practice, style="dim")
    with suppress(OSError, ValueError, OverflowError):
        date = date or datetime.fromtimestamp(path.stat().st_mtime)
    when = f"{date:%Y-%m-%d %H:%M}" if date else ""
    return Entry(
        path, when, players, result, can_go_on, person(plain(line(when, " ", players, " ", result)))
    )


class Library(Page):
    about = "Every file in the saves folder, the latest first. Search by name, date or result."

    def __init__(self, local: "LocalApp") -> None:
        super().__init__()
        self._local, self._window, self._field = local, Window(has_cursor=True), Field()
        self._entries: list[Entry] = []
        self._known: dict[tuple[Path, int], Entry] = {}
        self._loading = True

    def on_screen_resume(self) -> None:
        self.run_worker(self._load(), exclusive=True)

    async def _load(self) -> None:
        """A few files at a time, so that the first rows show at once and keys keep working."""
        paths, entries = saves.files(self._local.folder), list[Entry]()
        due = (clock := asyncio.get_running_loop().time)() + 0.04
        for path in dict.fromkeys([*paths, *examples()]):
            with suppress(OSError):
                version = path, path.stat().st_mtime_ns
                self._known[version] = self._known.get(version) or _entry(path)
                entries.append(self._known[version])
            if clock() >= due:
                self._entries = entries
                self.redraw()
                await asyncio.sleep(0.004)
                due = clock() + 0.01
        self._entries, self._loading = entries, False
        self.redraw()

    def _found(self) -> list[Entry]:
        wanted = person(self._field.value).split()
        return (
            [e for e in self._entries if all(word in e.text for word in wanted)]
            if wanted
            else self._entries
        )

    def panels(self) -> list[Widget]:
        return [self.sheet, self._field]

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        return {self.sheet: Region(0, 0, width, height), self._field: Region(12, 1, 32, 1)}

    def paint(self, width: int, height: int) -> list[Line]:
        found, window, inner = self._found(), self._window, width - 4
        result = min(40, max(16, inner // 3))
        rows = [line("  Search", style="dim", key="/"), []]
        for at in window.rows(len(found), height - 4):
            entry = found[at]
            date = Span(entry.date if width >= 80 else entry.date[:10], "dim")
            players = fit(entry.players, min(64, inner - result - len(date.text) - 6))
            rows.append(
                selectable(
                    line(date, "  ", players, "  ", entry.result), inner, at, at == window.cursor
                )
            )
        if not found and not self._loading:
            rows.append(line("  No game matches."))
        return box(
            rows, width, height, "Saved games", window.position() or plural(len(found), "file")
        )

    def on_input_changed(self) -> None:
        self._window.cursor = 0
        self.redraw()

    def keys(self) -> list[Key]:
        moves, found = self._window.keys(), self._found()
        if self._field.has_focus:
            return [Key("enter escape", "done", partial(self.set_focus, None)), *moves]
        search = Key("/ s", "search", self._field.focus)
        if not found:
            return [search]
        entry = found[min(self._window.cursor, len(found) - 1)]
        actions = self._actions(entry)
        keys = [
            Key(item.key, plain(line(item.label)).lower(), item.action)
            for item in actions
            if item.action
        ]
        return [Key("enter", "open", partial(self._offer, entry)), *keys, search, *moves]

    def pick(self, number: int) -> None:
        self.set_focus(None)
        if number == self._window.cursor:
            self.press("enter")
        self._window.cursor = number

    def _actions(self, entry: Entry) -> list[Item]:
        local, path = self._local, entry.path
        actions = [Item("Resume", partial(local.resume, path), "r")] * entry.can_go_on
        actions.append(Item("Replay", partial(self._use, path, local.replay), "v"))
        actions.append(Item("Export", partial(self._use, path, local.export), "e"))
        return actions + [Item("Delete", partial(self._confirm, path), "d")] * (
            path not in examples()
        )

    def _offer(self, entry: Entry) -> None:
        text = [line(entry.players, ": ", entry.result), line(printable(entry.path), style="dim")]
        self.shell.open(Choose("Saved game", text, self._actions(entry)))

    def _use(self, path: Path, use: Callable[[Game, Path], None]) -> None:
        self._local.attempt(lambda: self._local.unpack(read(path), lambda game: use(game, path)))

    def _confirm(self, path: Path) -> None:
        choices = [
            Item("Keep it"),
            Item("Delete it", partial(self._local.attempt, partial(_delete, path))),
        ]
        self.shell.open(Choose("Delete", [f"Delete {printable(path.name)} for good?"], choices))


def _delete(path: Path) -> None:
    from ciaotui.record.savefile import Lock

    try:
        lock = Lock(path)
        try:
            path.unlink()
        finally:
            lock.release()
    except OSError as error:
        raise CiaoError(f"Cannot delete {printable(path)}: {cause(error)}.") from None
