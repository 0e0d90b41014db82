"""What a guest's code opens at one table."""

from collections.abc import Sequence

from ciaotui.log import copies, writer
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import Client, Guest
from ciaotui.table.commands import Refusal
from ciaotui.table.connect import connect
from ciaotui.table.connection import Connection
from ciaotui.table.guests.codes import digest, new_code
from ciaotui.table.room import Room


class Entrance:
    def __init__(self, room: Room) -> None:
        assert room.hosting
        self._room = room
        self._hosting = room.hosting

    def join(
        self, code: str, *, on_phone: bool = False, remembered: Sequence[str] = ()
    ) -> Connection | Refusal:
        if self._room.is_closed:
            return Refusal(says.CLOSED)
        if not self.admits(code):
            return Refusal(says.WRONG_CODE)
        if not self.is_personal(code):
            return self.watch(on_phone=on_phone, remembered=remembered)
        return connect(self._room, Client(Guest(digest(code)), code, on_phone, remembered))

    def watch(self, *, on_phone: bool, remembered: Sequence[str]) -> Connection | Refusal:
        """Connects someone whose code is right as a watcher, with a code of their own."""
        if self._room.is_closed:
            return Refusal(says.CLOSED)
        if len(self._room.seating.watchers) >= limits.WATCHERS:
            return Refusal(says.NO_ROOM_TO_WATCH)
        code = new_code()
        return connect(self._room, Client(Guest(digest(code)), code, on_phone, remembered))

    def log(self, code: str) -> bytes | Refusal:
        """The game's log. Until the game ends, it holds only what the table saw."""
        if not self.admits(code):
            return Refusal(says.WRONG_CODE)
        if not self._room.live:
            return Refusal(says.NO_LOG_YET)
        return writer.in_ascii(writer.dumps(copies.for_guests(self._room.live.game).events))

    def is_personal(self, code: str) -> bool:
        return bool(self._room.seating.chairs_of(Guest(digest(code))))

    def admits(self, code: str) -> bool:
        return digest(code) == digest(self._hosting.invitation) or self.is_personal(code)
