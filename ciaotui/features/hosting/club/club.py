"""The club: which tables are awake, and whose screens are open."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from ciaotui.base.errors import CiaoError, UsageError, crash_report
from ciaotui.base.folders import write_whole
from ciaotui.base.language import ENGLISH, Phrase, speaking
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.features.hosting.club.records import TableState, occupant_of
from ciaotui.features.hosting.club.store import Member, Store, StoreError
from ciaotui.features.hosting.club.table import ClubFactory, ClubTable
from ciaotui.features.hosting.club.workers import RemoteBot, Worker
from ciaotui.log.loading import read
from ciaotui.rules.game import Game
from ciaotui.rules.notes import NO_NOTES
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table.chairs import Client
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.mode import Mode
from ciaotui.table.room import Room
from ciaotui.table.series import Terms
from ciaotui.table.visibility import snapshot_for
from ciaotui.table.words import CLUB_CLOSED

_ROUND_SECONDS = 2
_PROBE = b"." * 65_536
"""More than most logs."""


class OpenScreen(Protocol):
    def refresh(self) -> None: ...

    def check_member(self) -> None: ...

    def end(self, farewell: Phrase) -> None: ...


def _report(where: str, error: BaseException) -> None:
    """An error's own text is left out unless it is ours, as it might hold a roll or a code."""
    with speaking(ENGLISH), suppress(OSError):
        why = str(error) if isinstance(error, CiaoError) else crash_report(error)
        print(f"{where}: {why}", file=sys.stderr, flush=True)


class Club:
    def __init__(
        self,
        folder: Path,
        store: Store,
        *,
        pace: float = 1,
        clock: Callable[[], float] | None = None,
    ) -> None:
        self.store = store
        self.clock = clock or time.time
        self.hosting = Hosting(has_keyboard=False, in_a_club=True)
        """The front page's. It has the addresses, which every table shares."""
        self.pages = Worker()
        self.awake: dict[int, ClubTable] = {}
        self.is_closed = False
        self._bots = Worker()
        self._factory = ClubFactory(
            folder,
            remember=False,
            mode_of=lambda game: Mode(is_coached=False),  # The coach would think in this process.
            remote_bot=partial(RemoteBot, self._bots),
        )
        self._pace = pace
        self._screens: dict[int | None, list[OpenScreen]] = defaultdict(list)
        """By member, the oldest first."""
        self._running: set[asyncio.Task[None]] = set()
        self._changes_from_outside: int | None = None
        empty = Room(self._factory, Terms(Rules()), hosting=self.hosting)
        self.no_table = snapshot_for(empty, Client(occupant_of(0)))

    def arrive(self, member: int | None, screen: OpenScreen) -> None:
        screens = self._screens[member]
        screens.append(screen)
        if len(screens) > (limits.SCREENS_EACH if member else limits.NAMELESS_SCREENS):
            screens[0].end(says.TOO_MANY_SCREENS)

    def depart(self, member: int | None, screen: OpenScreen) -> None:
        with suppress(ValueError):
            self._screens[member].remove(screen)

    def _tell(self, members: Iterable[int]) -> None:
        for member in members:
            for screen in self._screens.get(member, ()):
                screen.refresh()

    def _all_screens(self) -> list[OpenScreen]:
        return [screen for screens in self._screens.values() for screen in screens]

    def check_table_limit(self, member: Member) -> None:
        if len(self.store.open_tables(member.id)) >= limits.TABLES_EACH:
            raise UsageError(says.TOO_MANY_TABLES)

    def open_table(self, member: Member) -> ClubTable:
        if member.invited_to is not None:
            raise UsageError(says.MEMBERS_ONLY)
        self.check_table_limit(member)
        table = self._table(self.store.add_table())
        table.room.seating.add_chair(Player(member.name), occupant_of(member.id)).is_host = True
        return self._start(table)

    def table(self, table_id: int) -> ClubTable:
        """Wakes it if need be. Whatever is wrong with one table stops no other."""
        if (awake := self.awake.get(table_id)) and not awake.room.is_closed:
            return awake
        state = self.store.state_of(table_id)
        if not state:
            raise UsageError(says.NO_SUCH_TABLE)
        table = self._table(table_id)
        try:
            table.restore(TableState.model_validate_json(state))
            return self._start(table)
        except Exception as error:
            table.room.close()
            _report(f"Table {table_id}", error)
            raise UsageError(says.TABLE_FAILED) from None

    def _table(self, table_id: int) -> ClubTable:
        hosting = Hosting(has_keyboard=False, in_a_club=True)
        hosting.addresses = self.hosting.addresses
        room = Room(self._factory, Terms(Rules()), hosting=hosting, pace=self._pace)
        return ClubTable(table_id, room, self.store, self.clock, self._tell)

    def _start(self, table: ClubTable) -> ClubTable:
        task = table.start()
        self.awake[table.id] = table
        self._running.add(task)
        task.add_done_callback(partial(self._note_stopped, table))
        return table

    def _note_stopped(self, table: ClubTable, task: "asyncio.Task[None]") -> None:
        self._running.discard(task)
        if self.awake.get(table.id) is table:
            del self.awake[table.id]
        if not task.cancelled() and (error := task.exception()):
            _report(f"Table {table.id}", error)

    def finished_game(self, member: int, game: str) -> Game:
        """Any notes in its file are those of whoever runs the club."""
        found = self.store.finished_game(member, game)
        if not found:
            raise UsageError(says.NO_SUCH_TABLE)
        log, table = found
        try:
            return read(self._factory.folder / log).whole().with_notes(NO_NOTES)
        except CiaoError as error:
            _report(f"Table {table}", error)
            raise UsageError(says.TABLE_FAILED) from None

    def can_save(self) -> bool:
        probe = self._factory.folder / ".health"
        try:
            write_whole(probe, _PROBE, durable=False)
            probe.unlink()
            self.store.probe_write(self.clock())
        except (OSError, StoreError):
            return False
        return True

    async def look_after(self) -> None:
        """Tries failed saves again, and follows what `ciaotui members` has changed."""
        for table in list(self.awake.values()):
            if table.room.is_unsaved:
                table.room.notify()
        changes = self.store.changes_from_outside()
        if changes == self._changes_from_outside:
            return
        for screen in self._all_screens():
            screen.check_member()
        for table_id in self.store.awake_tables():
            await asyncio.sleep(0)
            with suppress(UsageError):
                table = self.table(table_id)
                table.unseat_removed()
                table.room.notify()
        self._changes_from_outside = changes

    async def run(self) -> None:
        """Its first round wakes the tables that a crash cut off."""
        while True:
            try:
                await self.look_after()
            except Exception as error:
                _report("The club", error)
            await asyncio.sleep(_ROUND_SECONDS)

    def close(self) -> None:
        self.is_closed = True
        tables = list(self.awake.values())
        for screen in self._all_screens():
            screen.end(CLUB_CLOSED)
        for table in tables:
            table.room.close()
        self._bots.close()
        self.pages.close()
