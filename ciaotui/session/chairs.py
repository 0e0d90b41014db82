"""Who sits where, and which screens are open."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ciaotui.rules.players import Player
from ciaotui.session import limits
from ciaotui.session.connection import Listener

STAND_IN = "expert"


@dataclass(frozen=True)
class Keyboard:
    """Whoever is at the host's machine."""


@dataclass(frozen=True)
class Guest:
    digest: str
    """Of their personal code."""


@dataclass(frozen=True)
class Automaton:
    style: str


Occupant = Keyboard | Guest | Automaton


class Remark(NamedTuple):
    text: str
    until: float


@dataclass(eq=False)
class Chair:
    id: int
    player: Player
    """As the next log will name them."""
    occupant: Occupant
    stand_in: str | None = None
    wants_rematch: bool = False
    last_seen: float = float("-inf")
    """When its player last came, went or woke."""
    reaction: Remark | None = None
    reactions: limits.Allowance | None = None

    @property
    def bot(self) -> str | None:
        """Whichever should play the seat. The pacer brings the game into line with this."""
        return self.occupant.style if isinstance(self.occupant, Automaton) else self.stand_in


class Wish(NamedTuple):
    """For a chair whose player is away."""

    chair: Chair
    number: str


@dataclass(eq=False)
class Visitor:
    """The room's side of an open place. One whose occupant has no chair is watching."""

    occupant: Keyboard | Guest
    code: str | None = None
    """A guest's personal code, which counts once they have a seat."""
    on_phone: bool = False
    wish: Wish | None = None
    farewell: str | None = None
    listener: Listener = field(default=lambda: None)
