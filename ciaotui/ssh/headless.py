"""A table without a screen, for a server."""

import asyncio
import signal
import sys
from contextlib import suppress

from ciaotui.ssh.server import Server
from ciaotui.table.guestlist import HOST
from ciaotui.table.room import STAND_IN, Chair, Room
from ciaotui.table.table import Table
from ciaotui.text import listing

_RETRY_SECONDS = 5
AWAY_SECONDS = 120
"""After this long, a bot plays for a missing guest until they are back."""


class Steward:
    """Does what a host at the screen would, and reports on standard error."""

    def __init__(self, room: Room) -> None:
        self._room, self._said = room, ""
        self._loop = asyncio.get_running_loop()
        self._retry: asyncio.Handle | None = None
        self._absences: dict[Chair, asyncio.Handle] = {}
        room.listeners.append(self._look_soon)
        self._look_soon()

    def _look_soon(self) -> None:
        # Not at once: a move must not be made in the middle of telling of another.
        self._loop.call_soon(self._look)

    def _look(self) -> None:
        room, table = self._room, self._room.table
        seats = zip(room.players, room.chairs, strict=True)
        news = (
            f"Seats: {listing([p.name + ' (away)' * c.is_away for p, c in seats]) or 'none taken'}."
        )
        if table:
            if self._look_soon not in table.listeners:
                table.listeners.append(self._look_soon)
            state = "The game is over." if table.game.finished else "Playing."
            news += f" {table.trouble or state} {table.whereabouts} {room.warning or ''}"
            if table.trouble:
                self._retry = self._retry or self._loop.call_later(_RETRY_SECONDS, self._try_again)
            elif not table.game.finished:
                self._mind_seats(table)
        if news != self._said:
            self._said = news
            with suppress(OSError):
                print(news.strip(), file=sys.stderr, flush=True)

    def _mind_seats(self, table: Table) -> None:
        room = self._room
        for seat, chair in enumerate(room.chairs):
            bot = table.game.bots[seat]
            # Nobody is at this keyboard to play the host's seat, or to choose for a missing style.
            chair.present &= chair.key != HOST
            if (chair.key == HOST and not bot) or seat in table.unknown_bots():
                room.set_bot(chair, STAND_IN)
            elif chair.present and bot:
                room.set_bot(chair, None)
            if chair.is_away and not bot:
                if chair not in self._absences:
                    self._absences[chair] = self._loop.call_later(
                        AWAY_SECONDS, self._stand_in, chair
                    )
            elif absence := self._absences.pop(chair, None):
                absence.cancel()

    def _stand_in(self, chair: Chair) -> None:
        del self._absences[chair]
        if chair.is_away:
            self._room.set_bot(chair, STAND_IN)

    def _try_again(self) -> None:
        self._retry = None
        if self._room.table:
            self._room.table.retry()


async def _serve(server: Server, pace: float) -> None:
    room, loop = server.room, asyncio.get_running_loop()
    Steward(room)
    room.start_if_full()
    serving = asyncio.create_task(server.run(pace))
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    print(server.door.command(room.code), *server.door.particulars, sep="\n", flush=True)
    with suppress(asyncio.CancelledError):
        await serving


def serve(server: Server, pace: float) -> None:
    asyncio.run(_serve(server, pace))
