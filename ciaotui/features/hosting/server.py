"""The sockets of a hosted table, the servers on them, and the guest list that outlasts a crash."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from ipaddress import ip_address
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.feature import Feature
from ciaotui.base.language import Phrase, for_this_reader, tr
from ciaotui.base.small_files import Unreadable
from ciaotui.base.text import printable
from ciaotui.features.hosting import network
from ciaotui.features.hosting.access import Access
from ciaotui.features.hosting.certificate import tls_for
from ciaotui.features.hosting.ssh import server as ssh
from ciaotui.features.hosting.ssh.hostkey import host_key
from ciaotui.rules.game import Game
from ciaotui.rules.players import name_key
from ciaotui.table.chairs import BotPlayer, Guest, Keyboard, Occupant
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.codes import digest, new_code
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.guests.evening import evening_of, restore
from ciaotui.table.guests.guestlist import GuestList
from ciaotui.table.guests.hosting import Address, Addresses, Network, NetworkControls
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.words import NOT_NOW, guest_list_not_saved

SSH_PORT = 2222
WEB_PORT = 8222
_ADDRESS_LOST = Phrase(
    "The table's address was lost with its guest list, so only this machine can reach it."
    " Pick another address, or add --listen."
)


@dataclass(frozen=True)
class ServerOptions:
    """What the host has asked for. None leaves it to the guest list, or to the usual."""

    listen: str | None = None
    port: int | None = None
    address: str | None = None
    web_port: int | None = None
    url: str | None = None
    no_web: bool = False
    network: Network | None = None


class Server:
    def __init__(
        self,
        room: Room,
        options: ServerOptions,
        features: Sequence[Feature],
        live: LiveGame | None = None,
        *,
        resumes: bool = False,
        new_codes: bool = False,
    ) -> None:
        """It listens from now on, so that a busy port is reported at once.

        `table` is a hosted game to go on with. Without one, it `resumes` a lobby that was cut
        off. With `new_codes`, no old code opens either.
        """
        assert room.hosting
        self.hosting = room.hosting
        self._room = room
        self._folder = room.series.factory.folder
        self._access = Access(Entrance(room), features)
        self._options = options
        self._usual = ServerOptions(port=SSH_PORT, web_port=WEB_PORT if room.has_keyboard else None)
        self._servers = AsyncExitStack()
        self._is_page_served = False
        self._one_at_a_time = asyncio.Lock()
        self._kept_web_port: int | None = None
        self._home_address: str | None = None
        """Where the host said that the network is their own. Elsewhere they are asked again."""
        self._saved: tuple[Path, GuestList] | None = None
        self._starting: asyncio.Task[None] | None = None
        self.new_codes: dict[str, str] = {}
        """Each guest's new code by their name, for a table with no host to approve them."""
        self._lobby_lock = guestlist.lock_lobby(self._folder)
        try:
            if resumes and not live and not self._lobby_lock:
                raise CiaoError(tr("That table is still open in another program."))
            if new_codes:
                self._resume_with_new_codes(live)
            elif live or resumes:
                kept = self._kept(live)
                self.hosting.invite_with(kept.code)
                self._resume(live, kept)
            self._key = host_key()
            self._bind(self._options.listen or _default_listen())
        except CiaoError:
            if live:
                live.close()
            self._unlock_lobby()
            raise
        if new_codes or (self._lobby_lock and not live and not resumes):
            guestlist.set_aside(self._list_path(live))
        # Behind a proxy, another address would put plain HTTP on the network unasked.
        may_move = room.has_keyboard and not self._options.url
        own_addresses = tuple(self._own_addresses) if may_move else ()
        self.hosting.offer(NetworkControls(own_addresses, self._listen_on, self._set_network))
        room.listeners.insert(0, for_this_reader(self._save_guest_list))
        self._save_guest_list()

    @cached_property
    def _own_addresses(self) -> list[Address]:
        is_ours_to_pick = (self._options.listen or _default_listen()) in (None, "0.0.0.0", "::")
        route = network.default_route() if is_ours_to_pick else None
        return network.ranked(network.of_this_machine(), route)

    def _kept(self, live: LiveGame | None) -> GuestList:
        if live:
            return guestlist.load(live.game.start)
        return guestlist.load_lobby(self._folder)

    def _list_path(self, live: LiveGame | None) -> Path:
        if live:
            return guestlist.path_for(live.game.start)
        return guestlist.lobby_path(self._folder)

    def _resume_with_new_codes(self, live: LiveGame | None) -> None:
        room = self._room
        kept = None
        try:
            kept = self._kept(live) if self._list_path(live).exists() else None
        except Unreadable:
            if not self._options.listen:
                self._options = replace(self._options, listen=network.LOOPBACK)
                self.hosting.warn(_ADDRESS_LOST)
        if kept:
            self._resume(live, kept)
        elif live:
            room.resume(live, self._occupants_by_name(live.game))
        for chair in room.seating.everyone:
            chair.former_occupant = None
            is_hosts = chair.occupant == Keyboard() and room.has_keyboard
            if not is_hosts and not chair.player.bot:
                self.new_codes[chair.player.name] = code = new_code()
                chair.occupant = Guest(digest(code))

    def _occupants_by_name(self, game: Game) -> list[Occupant]:
        """Without a guest list, the host has the seat with their own name."""
        own_names = {name_key(chair.player.name) for chair in self._room.seating.lineup.people}
        occupants: list[Occupant] = []
        for player, bot in zip(game.start.players, game.bots, strict=True):
            if player.bot:
                occupants.append(BotPlayer(bot or player.bot))
            elif name_key(player.name) in own_names:
                occupants.append(Keyboard())
            else:
                occupants.append(Guest(digest(new_code())))
        return occupants

    def _resume(self, live: LiveGame | None, kept: GuestList) -> None:
        room = self._room
        if kept.phones:
            room.seating.note_phones()
        room.series.agree(timer=room.terms.timer or kept.timer)
        if live:
            room.resume(live, guestlist.occupants(kept.seats, live.game))
        if kept.evening:
            restore(room, kept.evening, live.save.folder if live else self._folder)
        # Version 1 knew of no page, so its silence is no refusal.
        web_port = self._usual.web_port if kept.version == 1 else kept.web_port
        self._usual = ServerOptions(port=kept.port, web_port=web_port)
        self._kept_web_port = kept.web_port
        self._home_address = None if self._options.network else kept.home_address
        self._options = _with_kept(self._options, kept)

    def _listen(self, address: str, asked: int | None, usual: int, option: str) -> socket.socket:
        if asked is None and self._room.has_keyboard:
            # The screen shows whichever port it gets.
            with suppress(CiaoError):
                return network.listen_on(address, usual, option)
            return network.listen_on(address, 0, option)
        return network.listen_on(address, usual if asked is None else asked, option)

    def _bind(self, listen: str | None) -> None:
        options = self._options
        where = listen or network.unasked(self._own_addresses)
        wants_web = options.web_port is not None or options.url or self._usual.web_port
        self._listening_as_asked = listen
        self._ssh = self._listen(where, options.port, self._usual.port or SSH_PORT, "--port")
        self._web = None
        try:
            if wants_web and not options.no_web:
                usual = self._usual.web_port or WEB_PORT
                is_for_a_proxy = options.url and not (listen or options.network)
                page_at = network.LOOPBACK if is_for_a_proxy else where
                self._web = self._listen(page_at, options.web_port, usual, "--web-port")
            self._web_port = self._web.getsockname()[1] if self._web else None
            self._publish(self._with_page(self._addresses(where)))
        except CiaoError:
            self._ssh.close()
            if self._web:
                self._web.close()
            raise

    def _addresses(self, where: str) -> Addresses:
        options = self._options
        listening, port = self._ssh.getsockname()[:2]
        if ip_address(listening).is_unspecified:
            where = network.unasked(self._own_addresses)
        address = printable(options.address or where)
        is_inside_wsl = network.is_under_wsl() and not (options.address or options.url)
        return Addresses(address, listening, port, self._key.get_fingerprint(), None, is_inside_wsl)

    def _publish(self, addresses: Addresses) -> None:
        self.addresses = addresses
        self.hosting.publish(addresses)

    def _with_page(self, addresses: Addresses) -> Addresses:
        """Gives the page its link, unless the host must first say whose network this is."""
        self._tls = None
        if not self._web:
            return addresses
        if self._home_address not in (None, addresses.address):
            self._options = replace(self._options, network=None)
        options = self._options
        self._home_address = addresses.address if options.network == "home" else None
        is_in_doubt = not (
            options.network or options.url or network.is_loopback(addresses.listening)
        )
        if is_in_doubt and self._room.has_keyboard:
            return replace(addresses, awaits_network=True)
        if is_in_doubt:
            self._options = replace(options, network="shared")
        if self._options.network == "shared":
            self._tls = tls_for(addresses.address)
        scheme = "https" if self._tls else "http"
        host = f"[{addresses.address}]" if ":" in addresses.address else addresses.address
        return replace(
            addresses,
            url=options.url or f"{scheme}://{host}:{self._web_port}/",
            awaits_network=False,
            browsers_warn=bool(self._tls) and not options.url,
        )

    def _save_guest_list(self) -> None:
        room = self._room
        if room.live or self._lobby_lock:
            self._keep(self._list_path(room.live), self._guest_list())
        if room.live or room.is_closed:
            self._unlock_lobby()

    def _unlock_lobby(self) -> None:
        if self._lobby_lock:
            self._lobby_lock.release()
        self._lobby_lock = None

    def _guest_list(self) -> GuestList:
        room = self._room
        return GuestList(
            version=guestlist.VERSION,
            code=self.hosting.invitation,
            seats=[guestlist.as_kept(chair.occupant) for chair in room.seating.playing],
            listen=self._listening_as_asked,
            port=self.addresses.port,
            address=self._options.address,
            web_port=self._web_port or self._kept_web_port,
            url=self._options.url,
            network=self._options.network,
            home_address=self._home_address,
            phones=room.seating.has_phones,
            timer=room.terms.timer,
            evening=evening_of(room),
        )

    def _keep(self, path: Path, guests: GuestList) -> None:
        if self._saved == (path, guests):
            return
        try:
            guestlist.keep(path, guests)
            if self._saved and self._saved[0] != path:
                guestlist.note_closed(self._saved[0])
            elif self._lobby_lock and self._room.live:
                guestlist.note_closed(guestlist.lobby_path(self._folder))
        except CiaoError as error:
            self.hosting.warn(guest_list_not_saved(error))
        self._saved = path, guests

    async def _serve(self) -> None:
        async with self._one_at_a_time:
            serving = ssh.serving(self._access, self._ssh, self._key)
            await self._servers.enter_async_context(serving)
        await self._serve_page()

    async def _serve_page(self) -> None:
        async with self._one_at_a_time:
            is_due = self.addresses.url and not self._is_page_served and not self._room.is_closed
            if self._web and is_due:
                from ciaotui.features.hosting.web import server as web

                serving = web.serving(self._access, self._web, self._options.url, self._tls)
                await self._servers.enter_async_context(serving)
                self._is_page_served = True

    def _set_network(self, answer: Network) -> None:
        if not self.addresses.awaits_network:
            raise UsageError(NOT_NOW)
        self._options = replace(self._options, network=answer)
        try:
            self._publish(self._with_page(self.addresses))
        except CiaoError as error:
            self._options = replace(self._options, network=None)
            raise UsageError(str(error)) from None
        self._starting = asyncio.create_task(self._serve_page())

    def _listen_on(self, ip: str) -> None:
        try:
            network.listen_on(ip, 0, "--port").close()  # Fail before anyone is cut off.
        except CiaoError as error:
            raise UsageError(str(error)) from None
        self.hosting.warn(None)
        self._starting = asyncio.create_task(self._move_to(ip))

    async def _move_to(self, ip: str) -> None:
        await self._close_servers()
        try:
            self._bind(ip)
            await self._serve()
        except CiaoError as error:
            self.hosting.warn(Phrase("{error} Pick another address.", error=error))
        self._room.notify()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        try:
            await self._serve()
            yield
        finally:
            self._room.close()
            await self._close_servers()

    async def _close_servers(self) -> None:
        async with self._one_at_a_time:
            await self._servers.aclose()
            self._is_page_served = False
            if self._web:
                self._web.close()

    async def run(self) -> None:
        async with self.open():
            await run_room(self._room)


def _default_listen() -> str | None:
    return os.environ.get("CIAOTUI_LISTEN") or None


def _with_kept(options: ServerOptions, kept: GuestList) -> ServerOptions:
    """Only --listen takes a table off the loopback."""
    listen = options.listen
    if not listen and network.is_loopback(kept.listen):
        listen = kept.listen
    listen = listen or _default_listen() or kept.listen
    answer = kept.network
    was_on_a_network = kept.web_port and not (kept.url or network.is_loopback(kept.listen))
    if kept.version < 4 and was_on_a_network:
        answer = "home"  # Those versions served plain HTTP, and their guests have such links.
    return replace(
        options,
        listen=listen,
        address=options.address or kept.address,
        url=options.url or kept.url,
        network=options.network or answer,
    )
