"""The saved games."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import examples, is_example
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Span, at_most, line
from ciaotui.base.text import printable
from ciaotui.features.records.library import Entry, by_match, entry_for, with_old_copies_marked
from ciaotui.features.records.pasting import is_a_game, open_pasted, path_in
from ciaotui.log import saves
from ciaotui.log.loading import read
from ciaotui.log.savefile import delete
from ciaotui.replay.opening import unpack, watch_file
from ciaotui.tui.local import LocalApp, attempt
from ciaotui.tui.modals.ask import Ask, Field
from ciaotui.tui.modals.choose import Choose, complaint, confirm
from ciaotui.tui.modals.exporting import export_with_dialogs
from ciaotui.tui.resume_dialogs import resume_file
from ciaotui.tui.widgets.rows import Rows
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

_FIRST_ROWS = 30


class _Search(Field):
    def on_paste(self, event: events.Paste) -> None:
        """A game or a file is left for the screen to open."""
        text = event.text.strip()
        if is_a_game(text) or os.path.isfile(path_in(text)):  # noqa: PTH113
            event.prevent_default()


class LibraryScreen(BaseScreen[None]):
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[Bindings] = [
        Binding("r", "resume", N_("resume")),
        Binding("v", "replay", N_("replay")),
        Binding("e", "export", N_("export")),
        Binding("d", "delete", N_("delete")),
        Binding("slash,s", "search", N_("search")),
        Binding("o", "open", N_("open"), tooltip=N_("open a file")),
    ]
    about = Phrase(
        "Every file in the saves folder, the latest first. Search by title, name, date or"
        " result. To open another game, drop its file here or paste its text."
    )

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._table = Rows()
        self._field = _Search(placeholder=tr("Press / to search"))
        self._known: dict[tuple[Path, int], Entry] = {}
        self._entries: list[Entry] = []
        self._rows: list[Entry] = []

    def body(self) -> ComposeResult:
        with Vertical(id="library", classes="card") as library:
            library.border_title = tr("Saved games")
            yield self._field
            yield self._table

    @property
    def _entry(self) -> Entry | None:
        return self._rows[self._table.cursor_row] if self._rows else None

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._read()

    @work(exclusive=True, group="read")
    async def _read(self) -> None:
        """A few files at a time, so that the first rows show at once and keys keep working."""
        entries = []
        for count, path in enumerate(dict.fromkeys([*saves.files(self._folder), *examples()]), 1):
            with suppress(OSError):
                version = path, path.stat().st_mtime_ns
                if version not in self._known:
                    self._known[version] = entry_for(path)
                    await asyncio.sleep(0 if count < _FIRST_ROWS else 0.001)
                entries.append(self._known[version])
            if count == _FIRST_ROWS and not self._entries:
                self._entries = entries.copy()
                self._show_rows()
                await asyncio.sleep(0.05)
        self._entries = with_old_copies_marked(entries)
        self._show_rows()

    def _show_rows(self) -> None:
        table = self._table
        at = table.cursor_row
        aliases = self.base_app.settings.aliases
        found = [entry for entry in self._entries if entry.mentions(self._field.value, aliases)]
        room = max(14, min(64, self.app.size.width - 54))
        rows = []
        self._rows = []
        for group in by_match(found):
            for entry in group:
                date = Span(entry.date if entry is group[0] else "", "dim")
                number = (
                    tr("game {game}", game=entry.match.game)
                    if entry.match and len(group) > 1
                    else ""
                )
                cells = date, at_most(entry.players, room), at_most(entry.result, 24), number
                rows.append([line(cell) for cell in cells])
                self._rows.append(entry)
        table.fill((tr("When"), tr("Players"), tr("Result"), tr("Match")), rows)
        table.move_cursor(row=at)
        count = (
            tr_n("{count} file", "{count} files", len(found)) if found else tr("No game matches.")
        )
        self.query_one("#library").border_subtitle = count
        self.show_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self._entry
        if action == "resume":
            return bool(entry and entry.can_go_on)
        if action == "delete":
            return bool(entry and not is_example(entry.path))
        return bool(entry) or action not in ("replay", "export")

    def on_input_changed(self) -> None:
        self._table.move_cursor(row=0)
        self._show_rows()

    def on_input_submitted(self) -> None:
        self._table.focus()

    def on_data_table_row_highlighted(self) -> None:
        self.show_keys()

    @work
    async def on_data_table_row_selected(self) -> None:
        if not (entry := self._entry):
            return
        actions = [
            ("resume", tr("Resume"), self.action_resume),
            ("replay", tr("Replay"), self.action_replay),
            ("export", tr("Export"), self.action_export),
            ("delete", tr("Delete"), self.action_delete),
        ]
        choices = {label: do for name, label, do in actions if self.check_action(name, ())}
        text = [line(entry.players, ": ", entry.result), line(printable(entry.path), style="dim")]
        if action := await self.app.push_screen_wait(Choose(tr("Saved game"), text, choices)):
            action()

    def on_paste(self, event: events.Paste) -> None:
        if text := event.text.strip():
            attempt(self, open_pasted, text)

    @work
    async def action_open(self) -> None:
        ask = Ask(tr("Open a file"), tr("Type its path, or drop the file here."), _readable_path)
        if path := await self.app.push_screen_wait(ask):
            attempt(self, watch_file, path)

    def action_search(self) -> None:
        self._field.focus()

    def action_leave(self) -> None:
        if self._field.has_focus:
            self._table.focus()
        else:
            self.finish()

    def action_resume(self) -> None:
        if self._entry:
            attempt(self, resume_file, self._entry.path)

    def action_replay(self) -> None:
        if self._entry:
            attempt(self, watch_file, self._entry.path)

    def action_export(self) -> None:
        if self._entry:
            attempt(self, _export, self._entry.path)

    @work
    async def action_delete(self) -> None:
        if not (entry := self._entry):
            return
        question = [tr("Delete {name} for good?", name=printable(entry.path.name))]
        if await self.app.push_screen_wait(
            confirm(tr("Delete"), question, tr("Delete it"), tr("Keep it"))
        ):
            try:
                delete(entry.path)
            except CiaoError as error:
                self.app.push_screen(complaint(error))
            self._read()


def _readable_path(typed: str) -> Path:
    path = path_in(typed)
    read(path)
    return path


async def _export(app: LocalApp, path: Path) -> None:
    if game := await unpack(app, read(path)):
        await export_with_dialogs(app, game, path)


async def open_library(app: LocalApp) -> None:
    await app.push_screen_wait(LibraryScreen(app.folder))
