"""Who gets in, and how often anyone may try. SSH and the page ask here, and decide nothing."""

import asyncio
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from ciaotui.base.feature import Feature
from ciaotui.base.language import catalogue
from ciaotui.base.threads import in_thread
from ciaotui.coach.histories import Histories
from ciaotui.features.hosting import limits
from ciaotui.rules.game import Game
from ciaotui.rules.options import MAX_SEATS
from ciaotui.table import words as says
from ciaotui.table.commands import Refusal
from ciaotui.table.connection import Connection
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.limits import KEPT_GAMES, Allowance


@dataclass(eq=False)
class Peer:
    address: str
    is_known: bool = False


@dataclass
class _Allowances:
    connections: Allowance = field(default_factory=limits.new_connections)
    requests: Allowance = field(default_factory=limits.strangers_requests)
    wrong_codes: Allowance = field(default_factory=limits.wrong_codes)


class Knock(NamedTuple):
    """What a page joins with."""

    address: str
    codes: Sequence[str]
    remembered: Sequence[str]
    """Codes of the browser's other tabs. Each is offered, and none is taken unasked."""
    cookie: str
    table: int | None
    """Where the page was, at a club."""


class Access(ABC):
    """A table's, or a club's."""

    cookie_name: str | None = None
    """Where a browser keeps its code, if it is to be known for good."""
    most_web_connections = limits.WEB_CONNECTIONS

    def __init__(self, features: Sequence[Feature]) -> None:
        self.features = features
        """Whose screens a guest may open."""
        self._peers: set[Peer] = set()
        self._allowances: OrderedDict[str, _Allowances] = OrderedDict()

    @abstractmethod
    def admits(self, code: str) -> bool: ...

    @abstractmethod
    def is_personal(self, code: str) -> bool: ...

    @abstractmethod
    def join_terminal(self, code: str) -> Connection | Refusal: ...

    @abstractmethod
    async def join_page(self, knock: Knock) -> Connection | Refusal: ...

    @abstractmethod
    def log(self, code: str) -> bytes | Refusal: ...

    @abstractmethod
    async def replay_page(self, game: Game, coached: tuple[int, ...]) -> bytes:
        """`coached` has the seats whose habits it may show."""

    def is_healthy(self) -> bool | None:
        """Whether a move could be saved now, or None if nobody may ask."""
        return None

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
        right = [*filter(self.is_personal, codes), *filter(self.admits, codes)]
        if not right:
            wrong_codes.take()
            return None
        peer.is_known = True
        return right[0]

    def _allowances_of(self, address: str) -> _Allowances:
        self._allowances.setdefault(address, _Allowances())
        self._allowances.move_to_end(address)
        if len(self._allowances) > limits.ADDRESSES:
            self._allowances.popitem(last=False)
        return self._allowances[address]


@lru_cache(maxsize=KEPT_GAMES + MAX_SEATS)
def _replay_page(game: Game, coached: tuple[int, ...], language: object) -> bytes:
    from ciaotui.export.html import page

    return page(game, Histories(game, coached))


class TableAccess(Access):
    def __init__(self, entrance: Entrance, features: Sequence[Feature] = ()) -> None:
        super().__init__(features)
        self._entrance = entrance
        self._rendering = asyncio.Lock()

    def admits(self, code: str) -> bool:
        return self._entrance.admits(code)

    def is_personal(self, code: str) -> bool:
        return self._entrance.is_personal(code)

    def join_terminal(self, code: str) -> Connection | Refusal:
        return self._entrance.join(code)

    async def join_page(self, knock: Knock) -> Connection | Refusal:
        peer = self.arrive(knock.address)
        if not peer:
            return Refusal(says.TOO_FAST)
        try:
            code = await self.check(peer, *knock.codes, *knock.remembered)
        finally:
            self.depart(peer)
        if not code:
            return Refusal(says.SCAN_AGAIN)
        if code in knock.codes:
            return self._entrance.join(code, on_phone=True, remembered=knock.remembered)
        return self._entrance.watch(on_phone=True, remembered=knock.remembered)

    def log(self, code: str) -> bytes | Refusal:
        return self._entrance.log(code)

    async def replay_page(self, game: Game, coached: tuple[int, ...]) -> bytes:
        async with self._rendering:
            return await in_thread(partial(_replay_page, game, coached, catalogue()))
