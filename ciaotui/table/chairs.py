"""A chair, who may occupy one, and a screen that is connected."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ciaotui.base.language import Phrase
from ciaotui.rules.players import Player
from ciaotui.table import limits
from ciaotui.table.connection import Listener
from ciaotui.table.guests.codes import digest
from ciaotui.table.snapshot import Missed

STAND_IN = "expert"


@dataclass(frozen=True)
class Keyboard:
    """Whoever is at the machine that runs the table."""


@dataclass(frozen=True)
class Guest:
    digest: str
    """The digest of their personal code."""


@dataclass(frozen=True)
class BotPlayer:
    style: str


Occupant = Keyboard | Guest | BotPlayer


class Notice(NamedTuple):
    text: Phrase
    until: float


@dataclass(eq=False)
class Chair:
    """A person or a bot at the table. It stays theirs from game to game, whatever its seat."""

    id: int
    player: Player
    """Who sits here, as the next log will name them."""
    occupant: Occupant
    is_host: bool = False
    """Whether its player sets the table, from wherever they are."""
    stand_in: str | None = None
    wins: int = 0
    """The wins of the evening or the match, before the game that is on the table."""
    head_start: int = 0
    """The rungs that they start ahead in the next game. Shorter rules cut it down."""
    was_offered_head_start: bool = False
    wants_rematch: bool = False
    is_removed: bool = False
    former_occupant: Occupant | None = None
    """Who had it until it moved to another screen."""
    person: Player | None = None
    """Who sat here until the setup made it a bot's, in case it turns back."""
    last_seen: float = float("-inf")
    """When its player last came, went or woke."""
    came_back_at: float = float("-inf")
    missed: Missed = field(default_factory=Missed)
    reaction: Notice | None = None
    reactions: limits.Allowance | None = None

    @property
    def is_borrowed(self) -> bool:
        """Whether the host plays it for a guest, who may ask for it back."""
        return self.occupant == Keyboard() and self.former_occupant is not None

    @property
    def bot(self) -> str | None:
        """Whichever should play the seat. The scheduler brings the game into line with this."""
        return self.occupant.style if isinstance(self.occupant, BotPlayer) else self.stand_in

    def begin_game(self, stand_in: str | None) -> None:
        self.wants_rematch = False
        self.missed = Missed()
        self.stand_in = stand_in

    def let_bot_play(self, style: str = STAND_IN) -> None:
        """A person gets a stand-in, and a bot changes its style."""
        if isinstance(self.occupant, BotPlayer):
            self.seat_bot(style)
        else:
            self.stand_in = style

    def seat_bot(self, style: str) -> None:
        if not self.player.bot:
            self.person = self.player
        self.player = Player(style, style)
        self.occupant = BotPlayer(style)

    def seat_person(self, player: Player) -> None:
        self.player = player
        self.occupant = Keyboard()

    def lend_to_host(self) -> None:
        self.former_occupant = self.occupant
        self.occupant = Keyboard()
        self.stand_in = None

    def offer_head_start(self) -> bool:
        """Returns whether this is a person's first offer, and they have no head start."""
        is_first = not (self.player.bot or self.head_start or self.was_offered_head_start)
        self.was_offered_head_start |= is_first
        return is_first


class SeatRequest(NamedTuple):
    chair: Chair
    number: str
    """The host matches it."""
    made_at: float


@dataclass(eq=False)
class Client:
    """The room's side of an open connection. One whose occupant has no chair is watching."""

    occupant: Keyboard | Guest
    code: str | None = None
    """A guest's personal code. It opens the table only while a chair is theirs."""
    on_phone: bool = False
    remembered_codes: Sequence[str] = ()
    """That the same browser has had, in other tabs."""
    seat_request: SeatRequest | None = None
    farewell: Phrase | None = None
    listener: Listener = field(default=lambda: None)

    def code_of(self, occupant: Occupant | None) -> str | None:
        """This browser's proof that the occupant is one of its own."""
        codes = self.remembered_codes
        return next((code for code in codes if Guest(digest(code)) == occupant), None)
