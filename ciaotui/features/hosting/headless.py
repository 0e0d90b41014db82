"""A table without a screen, for a server."""

import asyncio
import signal
import sys
from contextlib import suppress
from functools import partial

from ciaotui.base import event_loop
from ciaotui.base.errors import CiaoError
from ciaotui.base.language import for_this_reader
from ciaotui.base.text import listing
from ciaotui.features.hosting.server import Server
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.words import BROWSER_WARNING, INSIDE_WSL


def _report(room: Room, server: Server) -> str:
    seating = room.seating
    lineup = seating.lineup
    seats = [
        f"{player.name} (away)" if seating.is_away(chair) else player.name
        for player, chair in zip(room.players, seating.chairs, strict=True)
    ]
    report = f"Seats: {listing(seats) or 'none taken'}."
    if not room.live:
        return f"{report} {server.hosting.warning or ''}".strip()
    state = "The game is over." if room.is_over else "Playing."
    state = room.live.save_error or state
    if lineup.chairs != seating.playing or lineup.players != room.players:
        state += f" Next: {listing([player.name for player in lineup.players]) or 'nobody'}."
    if lineup.queue:
        state += f" In the queue: {listing([chair.player.name for chair in lineup.queue])}."
    return f"{report} {state} {room.where_saved} {server.hosting.warning or ''}".strip()


def _invitation(server: Server) -> list[str]:
    addresses = server.addresses
    told = [
        addresses.ssh(server.hosting.invitation),
        f"Host key {addresses.host_key}",
        f"Listening on {addresses.listening}, port {addresses.port}.",
    ]
    if link := addresses.link(server.hosting.invitation):
        told.append(link)
    for name, code in server.new_codes.items():
        told.append(f"For {name} alone: {addresses.ssh(code)} {addresses.link(code) or ''}".strip())
    return told


async def _serve(room: Room, server: Server) -> None:
    reported = ""

    def report() -> None:
        nonlocal reported
        if not room.is_closed and (news := _report(room, server)) != reported:
            reported = news
            with suppress(OSError):
                print(news, file=sys.stderr, flush=True)

    loop = asyncio.get_running_loop()
    close_for_good = partial(room.close, for_good=True)
    signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(close_for_good))
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(room.close))
    async with server.open():
        print(*_invitation(server), sep="\n", flush=True)
        if server.addresses.is_inside_wsl:
            print(INSIDE_WSL, file=sys.stderr)
        if server.addresses.browsers_warn:
            print(BROWSER_WARNING, file=sys.stderr)
        room.listeners.append(for_this_reader(report))
        report()
        await run_room(room)


def serve(room: Room, server: Server) -> None:
    try:
        event_loop.run(_serve(room, server))
    except CiaoError as error:
        raise CiaoError(f"{error} {room.where_saved or ''}".strip()) from None
