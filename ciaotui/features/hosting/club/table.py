"""One table of a club while it is awake: a room, whose every change goes into the club's file."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club.records import (
    Question,
    TableState,
    member_of,
    record_of,
    restore_room,
)
from ciaotui.features.hosting.club.store import Store, StoreError, TableRecord
from ciaotui.log.loading import Loaded, read
from ciaotui.log.savefile import Lock
from ciaotui.rules.game import Game
from ciaotui.table.chairs import Chair
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests.codes import new_code
from ciaotui.table.room import Room
from ciaotui.table.scheduler import next_action, run_room


class ClubFactory(GameFactory):
    """It never searches the saves folder, which may hold thousands of games."""

    def match_so_far(self, live: LiveGame) -> list[Game]:
        return []  # The chairs have the score.

    def look_at(self, path: Path, *, recover: bool = False) -> Loaded:
        loaded = read(path)
        loaded.whole()  # Raises if it is damaged.
        return loaded

    def _lock(self, path: Path) -> Lock:
        """A table keeps its one log, so without the lock it does not open."""
        return Lock(path)


class ClubTable:
    def __init__(
        self,
        id: int,
        room: Room,
        store: Store,
        clock: Callable[[], float],
        tell: Callable[[set[int]], None],
    ) -> None:
        """`clock` goes on over restarts. `tell` takes the members whose front pages change."""
        self.id = id
        self.room = room
        self._store = store
        self._clock = clock
        self._tell = tell
        self._question: Question | None = None
        self._seen_at: dict[int, float] = {}
        self._kept: TableRecord | None = None

    def restore(self, state: TableState) -> None:
        factory = self.room.series.factory
        live = factory.resume(factory.folder / state.log) if state.log else None
        try:
            restore_room(self.room, state, live)
        except BaseException:
            if live:
                live.close()
            raise
        self._question = state.question
        self._seen_at = state.seen_at

    def start(self) -> "asyncio.Task[None]":
        """The task ends when the table falls asleep, fails or is closed."""
        self.room.listeners[:0] = [self._let_stand_ins_play_on, self.keep]
        self.unseat_removed()
        self.room.notify()
        return asyncio.create_task(run_room(self.room))

    def _let_stand_ins_play_on(self) -> None:
        """A match's next game does not wait for someone whom a bot plays for."""
        if self.room.is_over and self.room.is_in_a_match:
            for chair in self.room.seating.playing:
                chair.wants_rematch |= chair.stand_in is not None

    def unseat_removed(self) -> None:
        """The invitation ends too, as they may have it."""
        assert self.room.hosting
        for chair in self.room.seating.everyone:
            member = member_of(chair.occupant)
            if member is not None and not self._store.member(member):
                self.room.remove(chair)
                self.room.hosting.invite_with(new_code())

    def note_seen(self, member: int) -> None:
        self._seen_at[member] = self._clock()

    def _awaited(self) -> list[Chair]:
        room = self.room
        if room.is_over:
            return room.seating.late if room.is_in_a_match else []
        return [room.seating.playing[seat] for seat in room.live.waiting_for()] if room.live else []

    def is_long_gone(self, chair: Chair) -> bool:
        """Whether the game or match has waited a week for them, and they have not looked at it."""
        member = member_of(chair.occupant)
        if chair not in self._awaited() or member is None or not self._question:
            return False
        since = max(self._question.asked_at, self._seen_at.get(member, 0))
        return (
            self.room.seating.is_away(chair) and self._clock() - since >= limits.LONG_GONE_SECONDS
        )

    def keep(self) -> None:
        """It runs before any screen hears of a change."""
        room = self.room
        if room.is_closed or (room.live and not room.live.save.kept_in):
            return
        question = Question.at(room.live, self._question, self._clock())
        record = record_of(room, question, self._seen_at)
        if record != self._kept or room.is_unsaved:
            self._write(record, question)
        if not room.seating.clients:
            asyncio.get_running_loop().call_soon(self._sleep_if_idle)

    def _write(self, record: TableRecord, question: Question) -> None:
        try:
            self._store.keep_table(self.id, record)
        except StoreError:
            self.room.is_unsaved = True
            return
        if self.room.is_unsaved:
            self.room.is_unsaved = False
            self.room.wait.restart(self.room.clock())  # Nobody could answer until now.
        seats = [*record.seats, *(self._kept.seats if self._kept else ())]
        self._question = question
        self._kept = record
        self._tell({each.member for each in seats})

    def _is_idle(self) -> bool:
        room = self.room
        if room.is_closed or room.seating.clients or room.is_unsaved:
            return False
        if room.live and not room.is_over and (room.live.save_error or not room.live.waiting_for()):
            return False
        action = next_action(room)
        return not action or action.due > room.clock()

    def _sleep_if_idle(self) -> None:
        if not self._is_idle():
            return
        self.room.close()
        with suppress(StoreError):  # It is then woken once more, for nothing.
            if self._kept and not self._kept.seats:
                self._store.drop_table(self.id)
            else:
                self._store.note_asleep(self.id)
