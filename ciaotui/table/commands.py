"""All that a screen can ask of a table. The room checks each, and may refuse it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ciaotui.base.language import Phrase
from ciaotui.rules import events as ev
from ciaotui.rules.options import Face, Rules
from ciaotui.table.snapshot import Network

BelieveOrDoubt = Literal["believe", "doubt"]


@dataclass(frozen=True)
class Refusal:
    reason: Phrase | str


@dataclass(frozen=True)
class TurnCommand:
    """It names its game and its turn, so that it can never count in another."""

    game: str
    turn: int
    seat: int


@dataclass(frozen=True)
class MakeClaim(TurnCommand):
    claim: Face


@dataclass(frozen=True)
class GiveAnswer(TurnCommand):
    answer: BelieveOrDoubt


@dataclass(frozen=True)
class MakeGuess(TurnCommand):
    guess: ev.Guess


@dataclass(frozen=True)
class Hint(TurnCommand):
    """The log notes it, and a later snapshot has it."""


@dataclass(frozen=True)
class Sit:
    name: str


@dataclass(frozen=True)
class Queue:
    """Asks for a seat in the next game that has one."""


@dataclass(frozen=True)
class Rename:
    chair: int
    name: str


@dataclass(frozen=True)
class PickFigure:
    """From the next game on. A guest may leave their chair out."""

    figure: str
    chair: int | None = None


@dataclass(frozen=True)
class GiveUpSeat:
    """From the next game on."""


@dataclass(frozen=True)
class StartWithout:
    """Stops waiting for those who are away. They lose their seats, or else get stand-ins."""

    game: str
    frees_seats: bool


@dataclass(frozen=True)
class AskForSeat:
    """From a screen that has lost its personal code."""

    chair: int


@dataclass(frozen=True)
class StopAsking:
    """Takes back a request for a seat."""


@dataclass(frozen=True)
class TakeSeatBack:
    """Takes one's seat back from a stand-in."""


@dataclass(frozen=True)
class React:
    seat: int
    reaction: int


@dataclass(frozen=True)
class Skip:
    """Ends the rest after a turn, where no other screen is still showing it."""


@dataclass(frozen=True)
class EndingGuess:
    """On a claim that the ending is about to turn over."""

    game: str
    act: int
    guess: ev.Guess
    seat: int | None = None
    """Without it, the guess is that of all the seats at this screen."""


@dataclass(frozen=True)
class SkipEnding:
    """For oneself. From the host, for everyone."""

    game: str


@dataclass(frozen=True)
class Rematch:
    game: str


@dataclass(frozen=True)
class Leave:
    """Between games it frees the seat. From the host, it closes the table."""


class HostCommand:
    """Taken from the host's keyboard alone. Seats are named by their chairs, which never shift."""


@dataclass(frozen=True)
class Start(HostCommand):
    pass


@dataclass(frozen=True)
class AddBot(HostCommand):
    style: str


@dataclass(frozen=True)
class ChangeBot(HostCommand):
    chair: int
    style: str


@dataclass(frozen=True)
class HandOver(HostCommand):
    chair: int


@dataclass(frozen=True)
class HandBack(HostCommand):
    chair: int


@dataclass(frozen=True)
class Remove(HostCommand):
    chair: int


@dataclass(frozen=True)
class MoveUp(HostCommand):
    chair: int


@dataclass(frozen=True)
class PlayHere(HostCommand):
    """Takes the seat of a guest who is away to the host's keyboard."""

    chair: int


@dataclass(frozen=True)
class EndMatch(HostCommand):
    pass


@dataclass(frozen=True)
class RaiseDoubts(HostCommand):
    """Those that stand at a shared keyboard, and are not yet settled."""

    game: str
    turn: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Approve(HostCommand):
    number: str
    """What the screen of whoever asks for a seat shows."""


@dataclass(frozen=True)
class Decline(HostCommand):
    pass


@dataclass(frozen=True)
class SetTerms(HostCommand):
    """For the next game."""

    rules: Rules
    timer: int | None
    first_to: int | None


@dataclass(frozen=True)
class SetHeadStart(HostCommand):
    chair: int
    rungs: int


@dataclass(frozen=True)
class SetPace(HostCommand):
    pace: float
    chatter: bool


@dataclass(frozen=True)
class GoOn(HostCommand):
    """From this act of the ending to the next."""

    game: str
    act: int


@dataclass(frozen=True)
class StopGuessing(HostCommand):
    """The bots no longer wait for a guess from someone who is out."""


@dataclass(frozen=True)
class PlayRival(HostCommand):
    """After a duel with a bot, the usual game against another."""

    style: str


@dataclass(frozen=True)
class ListenOn(HostCommand):
    ip: str


@dataclass(frozen=True)
class SetNetwork(HostCommand):
    network: Network


@dataclass(frozen=True)
class NewInvitation(HostCommand):
    pass


@dataclass(frozen=True)
class RetrySave(HostCommand):
    elsewhere: Path | None = None


Command = (
    TurnCommand
    | Sit
    | Queue
    | Rename
    | PickFigure
    | GiveUpSeat
    | StartWithout
    | AskForSeat
    | StopAsking
    | TakeSeatBack
    | React
    | Skip
    | EndingGuess
    | SkipEnding
    | Rematch
    | Leave
    | HostCommand
)
