"""A hosted table on its ports, and the guest list that outlasts a crash."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.feature import Feature
from ciaotui.base.language import Phrase, for_this_reader, tr
from ciaotui.base.small_files import Unreadable
from ciaotui.features.hosting import network
from ciaotui.features.hosting.access import TableAccess
from ciaotui.features.hosting.ports import SSH_PORT, WEB_PORT, Ports, ServerOptions, default_listen
from ciaotui.log import saves
from ciaotui.rules.game import Game
from ciaotui.rules.players import name_key
from ciaotui.table.chairs import BotPlayer, Guest, Keyboard, Occupant
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.codes import digest, new_code
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.guests.evening import evening_of, restore
from ciaotui.table.guests.guestlist import GuestList
from ciaotui.table.guests.hosting import Addresses, NetworkControls
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.words import guest_list_not_saved

_ADDRESS_LOST = Phrase(
    "The table's address was lost with its guest list, so only this machine can reach it."
    " Pick another address, or add --listen."
)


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
        usual = ServerOptions(port=SSH_PORT, web_port=WEB_PORT if room.has_keyboard else None)
        self._ports = Ports(TableAccess(Entrance(room), features), room.hosting, options, usual)
        self._kept_web_port: int | None = None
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
            self._ports.bind(self._ports.options.listen or default_listen())
        except CiaoError:
            if live:
                live.close()
            self._unlock_lobby()
            raise
        if new_codes or (self._lobby_lock and not live and not resumes):
            guestlist.set_aside(self._list_path(live))
        # Behind a proxy, another address would put plain HTTP on the network unasked.
        may_move = room.has_keyboard and not self._ports.options.url
        own_addresses = tuple(self._ports.own_addresses) if may_move else ()
        self.hosting.offer(NetworkControls(own_addresses, self._listen_on, self._ports.set_network))
        room.listeners.insert(0, for_this_reader(self._save_guest_list))
        self._save_guest_list()

    @property
    def addresses(self) -> Addresses:
        return self._ports.addresses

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
            if not self._ports.options.listen:
                self._ports.options = replace(self._ports.options, listen=network.LOOPBACK)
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
            folder = live.save.folder if live else self._folder
            restore(room, kept.evening, saves.with_ids(folder, kept.evening.earlier))
        # Version 1 knew of no page, so its silence is no refusal.
        web_port = self._ports.usual.web_port if kept.version == 1 else kept.web_port
        self._ports.usual = ServerOptions(port=kept.port, web_port=web_port)
        self._kept_web_port = kept.web_port
        self._ports.home_address = None if self._ports.options.network else kept.home_address
        self._ports.options = _with_kept(self._ports.options, kept)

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
            listen=self._ports.listening_as_asked,
            port=self.addresses.port,
            address=self._ports.options.address,
            web_port=self._ports.web_port or self._kept_web_port,
            url=self._ports.options.url,
            network=self._ports.options.network,
            home_address=self._ports.home_address,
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

    def _listen_on(self, ip: str) -> None:
        try:
            network.listen_on(ip, 0, "--port").close()  # Fail before anyone is cut off.
        except CiaoError as error:
            raise UsageError(str(error)) from None
        self.hosting.warn(None)
        self._starting = asyncio.create_task(self._move_to(ip))

    async def _move_to(self, ip: str) -> None:
        await self._ports.close()
        try:
            self._ports.bind(ip)
            await self._ports.serve()
        except CiaoError as error:
            self.hosting.warn(Phrase("{error} Pick another address.", error=error))
        self._room.notify()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        try:
            await self._ports.serve()
            yield
        finally:
            self._room.close()
            await self._ports.close()

    async def run(self) -> None:
        async with self.open():
            await run_room(self._room)


def _with_kept(options: ServerOptions, kept: GuestList) -> ServerOptions:
    """Only --listen takes a table off the loopback."""
    listen = options.listen
    if not listen and network.is_loopback(kept.listen):
        listen = kept.listen
    listen = listen or default_listen() or kept.listen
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
