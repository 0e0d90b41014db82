"""A table without a screen, for a server."""

import asyncio
import signal
import sys
from contextlib import suppress

from ciaotui.errors import CiaoError
from ciaotui.server.server import Premises
from ciaotui.session.room import Room
from ciaotui.session.scheduler import keep_moving
from ciaotui.text import listing


def _report(room: Room) -> str:
    seats = [
        f"{player.name} (away)" if room.is_away(chair) else player.name
        for player, chair in zip(room.players, room.chairs, strict=True)
    ]
    report = f"Seats: {listing(seats) or 'none taken'}."
    if not room.table:
        return report
    state = room.table.trouble or ("The game is over." if room.is_over else "Playing.")
    return f"{report} {state} {room.whereabouts} {room.warning or ''}".strip()


def _invitation(room: Room, premises: Premises) -> list[str]:
    directions = room.directions
    assert directions
    told = [
        directions.ssh(room.invitation),
        f"Host key {directions.host_key}",
        f"Listening on {directions.listening}, port {directions.port}.",
    ]
    if link := directions.link(room.invitation):
        told.append(link)
    for name, code in premises.new_codes.items():
        told.append(
            f"For {name} alone: {directions.ssh(code)} {directions.link(code) or ''}".strip()
        )
    return told


async def _serve(room: Room, premises: Premises) -> None:
    reported = ""

    def report() -> None:
        nonlocal reported
        if not room.is_closed and (news := _report(room)) != reported:
            reported = news
            with suppress(OSError):
                print(news, file=sys.stderr, flush=True)

    loop = asyncio.get_running_loop()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(room.close))
    async with premises.open():
        print(*_invitation(room, premises), sep="\n", flush=True)
        room.listeners.append(report)
        report()
        await keep_moving(room)


def serve(room: Room, premises: Premises) -> None:
    try:
        asyncio.run(_serve(room, premises))
    except CiaoError as error:
        raise CiaoError(f"{error} {room.whereabouts or ''}".strip()) from None
