"""A hosted table and the people around it, from the lobby through every rematch."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ciaotui.errors import CiaoError, SaveError, UsageError
from ciaotui.rules.options import MAX_SEATS, Rules
from ciaotui.rules.players import Player, checked_name, number_bots, person
from ciaotui.table import guestlist
from ciaotui.table.guestlist import HOST, Address, GuestList, digest, new_code
from ciaotui.table.opening import Opener
from ciaotui.table.pacer import Pacer
from ciaotui.table.place import Place
from ciaotui.table.table import Table

STAND_IN = "expert"


@dataclass(eq=False)
class Chair:
    player: Player
    key: str = ""
    """The digest of a guest's personal code, HOST, or nothing for a bot."""
    present: bool = False
    wants_rematch: bool = False

    @property
    def is_away(self) -> bool:
        return self.key not in ("", HOST) and not self.present


class Room:
    def __init__(
        self,
        opener: Opener,
        rules: Rules,
        players: Sequence[Player] = (),
        *,
        seats: int = MAX_SEATS,
        timer: int | None = None,
        starts_itself: bool = False,
    ) -> None:
        """People among `players` sit at the host's keyboard."""
        self.rules, self.seats, self.timer, self.code = rules, seats, timer, new_code()
        self.chairs = [Chair(p) if p.bot else Chair(p, HOST, present=True) for p in players]
        self.address = Address()
        self.table: Table | None = None
        self.warning: str | None = None
        self.listeners: list[Callable[[], None]] = []
        self._opener, self._starts_itself = opener, starts_itself
        self._started = asyncio.Event()

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, with the bots that play now."""
        if self.table:
            return tuple(map(Player, self.table.game.names, self.table.game.bots))
        return number_bots([chair.player for chair in self.chairs])

    @property
    def has_room(self) -> bool:
        return not self.table and len(self.chairs) < self.seats

    def chair_for(self, code: str) -> Chair | None:
        return next((chair for chair in self.chairs if chair.key == digest(code)), None)

    def admits(self, code: str) -> bool:
        return digest(code) == digest(self.code) or self.chair_for(code) is not None

    def place_for(self, key: str | None) -> Place:
        assert self.table
        return Place(
            self.table, [seat for seat, chair in enumerate(self.chairs) if chair.key == key]
        )

    def change(self, **values: object) -> None:
        """Set the rules or the timer, and tell everyone."""
        vars(self).update(values)
        self._tell()

    def sit(self, name: str, key: str) -> Chair:
        name = checked_name(name)
        same = [
            c for c in self.chairs if not c.player.bot and person(c.player.name) == person(name)
        ]
        # Before the first roll a seat holds no secret, so its name is enough to have it back.
        if same and same[0].is_away and not self.table:
            self.chairs.remove(same.pop())
        if same:
            raise UsageError(f'Someone here is called "{name}" already.')
        return self._add(Chair(Player(name), key, present=True))

    def add_bot(self, style: str) -> None:
        self._add(Chair(Player(style, style)))

    def _add(self, chair: Chair) -> Chair:
        if not self.has_room:
            raise UsageError("The seats are taken. You can watch.")
        self.chairs.append(chair)
        self.start_if_full()
        self._tell()
        return chair

    def set_bot(self, chair: Chair, style: str | None) -> None:
        """Change a bot's style in the lobby; in a game, hand a seat to a bot or back."""
        if not self.table:
            chair.player = Player(style or "", style)
        elif not self.table.game.finished and not self.table.trouble:
            self.table.change_seat(self.chairs.index(chair), style)
        self._tell()

    def remove(self, chair: Chair) -> None:
        """Their personal code stops working. In a game, a bot takes over."""
        chair.key, chair.present = "", False
        if self.table:
            self._keep_codes()
            self.set_bot(chair, STAND_IN)
        else:
            self.chairs.remove(chair)
            self._tell()

    def move_to(self, address: Address) -> None:
        self.address = address
        self._keep_codes()

    def renew_code(self) -> None:
        self.code = new_code()
        self._keep_codes()
        self._tell()

    def mark(self, chair: Chair, *, present: bool) -> None:
        chair.present = present
        self._rematch_if_agreed()
        self._tell()

    def start_if_full(self) -> None:
        if self._starts_itself and not self.table and not self.has_room:
            self.start()

    def start(self) -> None:
        self._open(self._opener.new(self.rules, self.players))

    def resume(self, table: Table) -> None:
        game = table.game
        if not (guests := guestlist.find(game.start)):
            table.close()
            raise CiaoError("This game was not hosted from here. Go on with ciaotui resume.")
        self.rules, self.code, self.address = game.rules, guests.code, guests.address
        keyed = zip(game.start.players, guests.seats, strict=True)
        self.chairs = [Chair(player, key, present=key == HOST) for player, key in keyed]
        self._open(table)

    def rematch_votes(self) -> tuple[int, int]:
        here = [chair for chair in self.chairs if chair.present]
        return sum(chair.wants_rematch for chair in here), len(here)

    def ask_for_rematch(self, key: str) -> None:
        for chair in self.chairs:
            chair.wants_rematch |= chair.key == key
        self._rematch_if_agreed(by_host=key == HOST)
        self._tell()

    def _rematch_if_agreed(self, *, by_host: bool = False) -> None:
        votes, voters = self.rematch_votes()
        if self.table and self.table.game.finished and votes == voters and (votes or by_host):
            bots = [
                None if chair.present else player.bot or STAND_IN
                for chair, player in zip(self.chairs, self.players, strict=True)
            ]
            self._open(self._opener.rematch(self.table.game, bots))

    def _open(self, table: Table) -> None:
        self.table = table
        for chair in self.chairs:
            chair.wants_rematch = False
        self._keep_codes()
        self._started.set()
        self._tell()

    def _keep_codes(self) -> None:
        try:
            if self.table:
                guests = GuestList(self.code, [chair.key for chair in self.chairs], self.address)
                guestlist.keep(self.table.game.start, guests)
        except SaveError as error:
            self.warning = f"{error} They will not outlast a crash."

    async def run(self, *, pause: float, rest: float) -> None:
        """Keeps each game moving, until it is cancelled."""
        try:
            while await self._started.wait():
                self._started.clear()
                assert self.table
                await Pacer(self.table, pause=pause, rest=rest, timer=self.timer).run()
        finally:
            self.close()

    def close(self) -> None:
        if self.table:
            self.table.close()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()
