"""A table without a screen, for a server."""

import asyncio
import signal
import sys
from contextlib import suppress

from ciaotui.base import event_loop
from ciaotui.base.errors import CiaoError
from ciaotui.base.language import for_this_reader
from ciaotui.base.text import listing
from ciaotui.features.hosting.server import Server
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.words import BROWSER_WARNING, INSIDE_WSL


def _report(room: Room) -> str:
    seats = [
        f"{player.name} (away)" if room.is_away(chair) else player.name
        for player, chair in zip(room.players, room.chairs, strict=True)
    ]
    report = f"Seats: {listing(seats) or 'none taken'}."
    if not room.table:
        return f"{report} {room.warning or ''}".strip()
    state = "The game is over." if room.is_over else "Playing."
    state = room.table.save_error or state
    if room.lineup.chairs != room.playing or room.lineup.players != room.players:
        state += f" Next: {listing([player.name for player in room.lineup.players]) or 'nobody'}."
    if room.lineup.queue:
        state += f" In the queue: {listing([chair.player.name for chair in room.lineup.queue])}."
    return f"{report} {state} {room.where_saved} {room.warning or ''}".strip()


def _invitation(room: Room, server: Server) -> list[str]:
    addresses = room.addresses
    assert addresses
    told = [
        addresses.ssh(room.invitation),
        f"Host key {addresses.host_key}",
        f"Listening on {addresses.listening}, port {addresses.port}.",
    ]
    if link := addresses.link(room.invitation):
        told.append(link)
    for name, code in server.new_codes.items():
        told.append(f"For {name} alone: {addresses.ssh(code)} {addresses.link(code) or ''}".strip())
    return told


async def _serve(room: Room, server: Server) -> None:
    reported = ""

    def report() -> None:
        nonlocal reported
        if not room.is_closed and (news := _report(room)) != reported:
            reported = news
            with suppress(OSError):
                print(news, file=sys.stderr, flush=True)

    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(room.close_for_good))
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(room.close))
    async with server.open():
        print(*_invitation(room, server), sep="\n", flush=True)
        if room.addresses and room.addresses.is_inside_wsl:
            print(INSIDE_WSL, file=sys.stderr)
        if room.addresses and room.addresses.browsers_warn:
            print(BROWSER_WARNING, file=sys.stderr)
        room.listeners.append(for_this_reader(report))
        report()
        await run_room(room)


def serve(room: Room, server: Server) -> None:
    try:
        event_loop.run(_serve(room, server))
    except CiaoError as error:
        raise CiaoError(f"{error} {room.where_saved or ''}".strip()) from None
