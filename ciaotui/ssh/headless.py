"""A table without a screen, for a server."""

import asyncio
import signal
import sys
from contextlib import suppress

from ciaotui.ssh.server import Server
from ciaotui.table.guestlist import HOST
from ciaotui.table.room import STAND_IN, Room
from ciaotui.text import listing

_RETRY_SECONDS = 5


class _Steward:
    """Does what a host at the screen would, and reports on standard error."""

    def __init__(self, room: Room) -> None:
        self._room, self._said = room, ""
        self._retry: asyncio.Handle | None = None
        room.listeners.append(self.look)

    def look(self) -> None:
        room, table = self._room, self._room.table
        away = [chair.is_away for chair in room.chairs]
        names = [
            player.name + " (away)" * gone for player, gone in zip(room.players, away, strict=True)
        ]
        news = f"Seats: {listing(names) or 'none taken'}."
        if table:
            if self.look not in table.listeners:
                table.listeners.append(self.look)
            state = "The game is over." if table.game.finished else "Playing."
            news += f" {table.trouble or state} {table.whereabouts} {room.warning or ''}"
            if table.trouble and not self._retry:
                self._retry = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._try_again)
        if news != self._said:
            self._said = news
            with suppress(OSError):
                print(news.strip(), file=sys.stderr, flush=True)

    def _try_again(self) -> None:
        self._retry = None
        if self._room.table:
            self._room.table.retry()


async def _serve(server: Server, pace: float) -> None:
    room, loop = server.room, asyncio.get_running_loop()
    _Steward(room).look()
    if table := room.table:
        # Nobody is at this keyboard to play the host's seat, or to choose for a missing style.
        for seat, chair in enumerate(room.chairs):
            if (chair.key == HOST and not table.game.bots[seat]) or seat in table.unknown_bots():
                chair.present = False
                room.set_bot(chair, STAND_IN)
    room.start_if_full()
    serving = asyncio.create_task(server.run(pace))
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    print(server.door.command(room.code), *server.door.particulars, sep="\n", flush=True)
    with suppress(asyncio.CancelledError):
        await serving


def serve(server: Server, pace: float) -> None:
    asyncio.run(_serve(server, pace))
