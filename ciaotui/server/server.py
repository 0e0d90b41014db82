"""The sockets of a hosted table, the servers on them, and the guest list that outlasts a crash."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from ipaddress import ip_address

from ciaotui.errors import CiaoError, UsageError
from ciaotui.language import Phrase, for_this_reader
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.rules.players import as_seen
from ciaotui.server import network
from ciaotui.server.access import Access
from ciaotui.server.ssh import server as ssh
from ciaotui.server.ssh.hostkey import host_key
from ciaotui.session import guestlist
from ciaotui.session.chairs import BotPlayer, Guest, Keyboard, Occupant
from ciaotui.session.codes import digest, new_code
from ciaotui.session.evening import evening_of, restore
from ciaotui.session.room import Room
from ciaotui.session.scheduler import run_room
from ciaotui.session.snapshot import Address, Addresses
from ciaotui.session.table import Table
from ciaotui.text import printable
from ciaotui.words.room import guest_list_not_saved

SSH_PORT = 2222
WEB_PORT = 8222


@dataclass(frozen=True)
class ServerOptions:
    """What the host has asked for. None leaves it to the guest list, or to the usual."""

    listen: str | None = None
    port: int | None = None
    address: str | None = None
    web_port: int | None = None
    url: str | None = None
    no_web: bool = False


class Server:
    def __init__(
        self,
        room: Room,
        options: ServerOptions,
        table: Table | None = None,
        *,
        new_codes: bool = False,
    ) -> None:
        """It listens from now on, so that a busy port is reported at once.

        `table` is a hosted game to go on with. With `new_codes`, no old code opens it.
        """
        self._room = room
        self._access = Access(room)
        self._options = replace(
            options, listen=options.listen or os.environ.get("CIAOTUI_LISTEN") or None
        )
        self._usual = ServerOptions(port=SSH_PORT, web_port=WEB_PORT if room.has_host else None)
        self._servers = AsyncExitStack()
        self._kept_web_port: int | None = None
        self._saved: tuple[GameStarted, guestlist.GuestList] | None = None
        self._moving: asyncio.Task[None] | None = None
        self.new_codes: dict[str, str] = {}
        """By name, where there is no host to approve a guest."""
        try:
            if table and new_codes:
                self._resume_with_new_codes(table)
            elif table:
                self._resume(table)
            self._key = host_key()
            self._bind(self._options.listen)
        except CiaoError:
            if table:
                table.close()
            raise
        if room.has_host:
            room.own_addresses = tuple(self._own_addresses)
        room.listen_on = self._listen_on
        room.listeners.insert(0, for_this_reader(self._save_guest_list))
        self._save_guest_list()

    @cached_property
    def _own_addresses(self) -> list[Address]:
        is_ours_to_pick = self._options.listen in (None, "0.0.0.0", "::")
        route = network.default_route() if is_ours_to_pick else None
        return network.ranked(network.of_this_machine(), route)

    def _resume_with_new_codes(self, table: Table) -> None:
        room = self._room
        game = table.game
        try:
            kept = guestlist.load(game.start)
        except CiaoError:
            room.resume(table, self._occupants_by_name(game))
        else:
            self._seat_as_kept(table, kept)
        guestlist.set_aside(game.start)
        for chair in room.everyone:
            is_hosts = chair.occupant == Keyboard() and room.has_host
            if not is_hosts and not chair.player.bot:
                self.new_codes[chair.player.name] = code = new_code()
                chair.occupant = Guest(digest(code))

    def _occupants_by_name(self, game: Game) -> list[Occupant]:
        """Without a guest list, the host has the seat with their own name."""
        own_names = {as_seen(chair.player.name) for chair in self._room.lineup.people}
        occupants: list[Occupant] = []
        for player, bot in zip(game.start.players, game.bots, strict=True):
            if player.bot:
                occupants.append(BotPlayer(bot or player.bot))
            elif as_seen(player.name) in own_names:
                occupants.append(Keyboard())
            else:
                occupants.append(Guest(digest(new_code())))
        return occupants

    def _seat_as_kept(self, table: Table, kept: guestlist.GuestList) -> None:
        self._room.resume(table, guestlist.occupants(kept.seats, table.game))
        if kept.evening:
            restore(self._room, kept.evening, table.save.folder)

    def _resume(self, table: Table) -> None:
        room = self._room
        kept = guestlist.load(table.game.start)
        room.invitation = kept.code
        room.has_phones = kept.phones
        room.terms = replace(room.terms, timer=room.terms.timer or kept.timer)
        self._seat_as_kept(table, kept)
        # Version 1 knew of no page, so its silence is no refusal.
        web_port = self._usual.web_port if kept.version == 1 else kept.web_port
        self._usual = ServerOptions(port=kept.port, web_port=web_port)
        self._kept_web_port = kept.web_port
        self._options = replace(
            self._options,
            listen=self._options.listen or kept.listen,
            address=self._options.address or kept.address,
            url=self._options.url or kept.url,
        )

    def _listen(self, address: str, asked: int | None, usual: int, option: str) -> socket.socket:
        if asked is None and self._room.has_host:
            # The screen shows whichever port it gets.
            with suppress(CiaoError):
                return network.listen_on(address, usual, option)
            return network.listen_on(address, 0, option)
        return network.listen_on(address, usual if asked is None else asked, option)

    def _bind(self, listen: str | None) -> None:
        options = self._options
        where = listen or network.unasked(self._own_addresses)
        wants_web = options.web_port is not None or options.url or self._usual.web_port
        self._ssh = self._listen(where, options.port, self._usual.port or SSH_PORT, "--port")
        self._web = None
        try:
            if wants_web and not options.no_web:
                usual = self._usual.web_port or WEB_PORT
                self._web = self._listen(where, options.web_port, usual, "--web-port")
        except CiaoError:
            self._ssh.close()
            raise
        listening, port = self._ssh.getsockname()[:2]
        if ip_address(listening).is_unspecified:
            where = network.unasked(self._own_addresses)
        address = printable(options.address or where)
        self._web_port = self._web.getsockname()[1] if self._web else None
        host = f"[{address}]" if ":" in address else address
        url = (options.url or f"http://{host}:{self._web_port}/") if self._web else None
        is_inside_wsl = network.is_under_wsl() and not (options.address or options.url)
        fingerprint = self._key.get_fingerprint()
        self._room.addresses = Addresses(address, listening, port, fingerprint, url, is_inside_wsl)
        self._listening_as_asked = listen

    def _save_guest_list(self) -> None:
        room = self._room
        if not room.table or not room.addresses:
            return
        guests = guestlist.GuestList(
            version=guestlist.VERSION,
            code=room.invitation,
            seats=[guestlist.as_kept(chair.occupant) for chair in room.chairs],
            listen=self._listening_as_asked,
            port=room.addresses.port,
            address=self._options.address,
            web_port=self._web_port or self._kept_web_port,
            url=self._options.url,
            phones=room.has_phones,
            timer=room.terms.timer,
            evening=evening_of(room),
        )
        start = room.table.game.start
        if self._saved == (start, guests):
            return
        try:
            guestlist.keep(start, guests)
            if self._saved and self._saved[0] != start:
                guestlist.note_closed(self._saved[0])
        except CiaoError as error:
            room.warning = guest_list_not_saved(error)
        self._saved = start, guests

    async def _serve(self) -> None:
        await self._servers.enter_async_context(ssh.serving(self._access, self._ssh, self._key))
        if self._web:
            from ciaotui.server.web import server as web

            serving = web.serving(self._access, self._web, self._options.url)
            await self._servers.enter_async_context(serving)

    def _listen_on(self, ip: str) -> None:
        try:
            network.listen_on(ip, 0, "--port").close()  # Fail before anyone is cut off.
        except CiaoError as error:
            raise UsageError(str(error)) from None
        self._moving = asyncio.create_task(self._move_to(ip))

    async def _move_to(self, ip: str) -> None:
        await self._servers.aclose()
        try:
            self._bind(ip)
            await self._serve()
        except CiaoError as error:
            self._room.warning = Phrase("{error} Pick another address.", error=error)
        self._room.notify()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        try:
            await self._serve()
            yield
        finally:
            self._room.close()
            await self._servers.aclose()

    async def run(self) -> None:
        async with self.open():
            await run_room(self._room)
