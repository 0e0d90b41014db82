"""Who gets in. SSH and the phones' page both ask here, and decide nothing themselves."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ciaotui.base.feature import Feature
from ciaotui.features.hosting import limits
from ciaotui.log import copies, writer
from ciaotui.rules.game import Game
from ciaotui.table import words as says
from ciaotui.table.chairs import Client, Guest
from ciaotui.table.commands import Refusal
from ciaotui.table.connect import connect
from ciaotui.table.connection import Connection
from ciaotui.table.guests.codes import digest, new_code
from ciaotui.table.limits import Allowance
from ciaotui.table.room import Room


@dataclass(eq=False)
class Peer:
    address: str
    is_known: bool = False


@dataclass
class _Allowances:
    connections: Allowance = field(default_factory=limits.new_connections)
    requests: Allowance = field(default_factory=limits.strangers_requests)
    wrong_codes: Allowance = field(default_factory=limits.wrong_codes)


class Access:
    def __init__(self, room: Room, features: Sequence[Feature] = ()) -> None:
        self.features = features
        """Whose screens a guest may open."""
        assert room.hosting
        self._room = room
        self._hosting = room.hosting
        self._peers: set[Peer] = set()
        self._allowances: OrderedDict[str, _Allowances] = OrderedDict()

    def arrive(self, address: str) -> Peer | None:
        """Admits a new connection, unless there are too many already."""
        strangers = [each for each in self._peers if each.address == address and not each.is_known]
        if len(self._peers) >= limits.CONNECTIONS:
            return None
        if len(strangers) >= limits.STRANGERS_PER_ADDRESS:
            return None
        if not self._allowances_of(address).connections.take():
            return None
        peer = Peer(address)
        self._peers.add(peer)
        return peer

    def lets_ask(self, address: str) -> bool:
        """Whether to answer a request from a page that has no connection yet."""
        return self._allowances_of(address).requests.take()

    def depart(self, peer: Peer) -> None:
        self._peers.discard(peer)

    async def check(self, peer: Peer, *codes: str) -> str | None:
        """The best of these codes that opens the table. A guesser must wait for any verdict."""
        wrong_codes = self._allowances_of(peer.address).wrong_codes
        if wrong_codes.left() < 1:
            await asyncio.sleep(limits.WRONG_CODE_SECONDS)
        right = [*filter(self.is_personal, codes), *filter(self._admits, codes)]
        if not right:
            wrong_codes.take()
            return None
        peer.is_known = True
        return right[0]

    def join(
        self, code: str, *, on_phone: bool = False, remembered: Sequence[str] = ()
    ) -> Connection | Refusal:
        if self._room.is_closed:
            return Refusal(says.CLOSED)
        if not self._admits(code):
            return Refusal(says.WRONG_CODE)
        if not self.is_personal(code):
            return self.watch(on_phone=on_phone, remembered=remembered)
        return connect(self._room, Client(Guest(digest(code)), code, on_phone, remembered))

    def watch(self, *, on_phone: bool, remembered: Sequence[str]) -> Connection | Refusal:
        """Connects someone who has passed `check` as a watcher, with a code of their own."""
        if self._room.is_closed:
            return Refusal(says.CLOSED)
        if len(self._room.seating.watchers) >= limits.WATCHERS:
            return Refusal(says.NO_ROOM_TO_WATCH)
        code = new_code()
        return connect(self._room, Client(Guest(digest(code)), code, on_phone, remembered))

    def finished_game(self, game_id: str) -> Game | None:
        games = self._room.finished_games
        return next((game for game in games if game.start.id == game_id), None)

    def log(self, code: str) -> bytes | Refusal:
        """The game's log. Until the game ends, it holds only what the table saw."""
        if not self._admits(code):
            return Refusal(says.WRONG_CODE)
        if not self._room.live:
            return Refusal(says.NO_LOG_YET)
        return writer.in_ascii(writer.dumps(copies.for_guests(self._room.live.game).events))

    def is_personal(self, code: str) -> bool:
        return bool(self._room.seating.chairs_of(Guest(digest(code))))

    def _admits(self, code: str) -> bool:
        return digest(code) == digest(self._hosting.invitation) or self.is_personal(code)

    def _allowances_of(self, address: str) -> _Allowances:
        self._allowances.setdefault(address, _Allowances())
        self._allowances.move_to_end(address)
        if len(self._allowances) > limits.ADDRESSES:
            self._allowances.popitem(last=False)
        return self._allowances[address]
