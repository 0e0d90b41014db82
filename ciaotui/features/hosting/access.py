"""How often anyone may connect and try a code. SSH and the phones' page both ask here."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ciaotui.base.feature import Feature
from ciaotui.features.hosting import limits
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.limits import Allowance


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
    def __init__(self, entrance: Entrance, features: Sequence[Feature] = ()) -> None:
        self.entrance = entrance
        self.features = features
        """Whose screens a guest may open."""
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
        right = [*filter(self.entrance.is_personal, codes), *filter(self.entrance.admits, codes)]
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
