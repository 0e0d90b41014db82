"""All that a screen can ask of a table. The room checks each, and may refuse it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ciaotui.base.language import Phrase
from ciaotui.rules import events as ev
from ciaotui.rules.options import Face, Rules
from ciaotui.table.guests.hosting import Network

BelieveOrDoubt = Literal["believe", "doubt"]


@dataclass(frozen=True)
class Refusal:
    reason: Phrase | str


class Command:
    pass


@dataclass(frozen=True)
class TurnCommand(Command):
    """It names its game and its turn, so that it can never count in another."""

    game: str
    turn: int
    seat: int


@dataclass(frozen=True)
class MakeClaim(TurnCommand):
    claim: Face
    took: float | None = None
    """Seconds. The screen's `Prompter` fills it in."""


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
class Sit(Command):
    name: str


@dataclass(frozen=True)
class Queue(Command):
    """Asks for a seat in the next game that has one."""

    name: str = ""
    """Of someone whom the table does not know yet."""


@dataclass(frozen=True)
class Rename(Command):
    chair: int
    name: str


@dataclass(frozen=True)
class PickFigure(Command):
    """Picks a figure for the next game. A guest may leave their chair out."""

    figure: str
    chair: int | None = None


@dataclass(frozen=True)
class PickColour(Command):
    chair: int
    colour: str


@dataclass(frozen=True)
class PickLetter(Command):
    chair: int
    letter: str


@dataclass(frozen=True)
class GiveUpSeat(Command):
    """Gives up one's seat from the next game on."""


@dataclass(frozen=True)
class StartWithout(Command):
    """Stops waiting for those who are away. They lose their seats, or else get stand-ins."""

    game: str
    frees_seats: bool


@dataclass(frozen=True)
class AskForSeat(Command):
    """Asks for a seat, from a screen that has lost its personal code."""

    chair: int


@dataclass(frozen=True)
class StopAsking(Command):
    """Takes back a request for a seat."""


@dataclass(frozen=True)
class TakeSeatBack(Command):
    """Takes one's seat back from a stand-in."""


@dataclass(frozen=True)
class React(Command):
    seat: int
    reaction: int


@dataclass(frozen=True)
class Skip(Command):
    """Ends the rest after a turn, where no other screen is still showing it."""


@dataclass(frozen=True)
class EndingGuess(Command):
    """On a claim that the ending is about to turn over."""

    game: str
    act: int
    guess: ev.Guess
    seat: int | None = None
    """Without it, the guess is that of all the seats at this screen."""


@dataclass(frozen=True)
class SkipEnding(Command):
    """Skips the ending for oneself, or for everyone if the keyboard sends it."""

    game: str


@dataclass(frozen=True)
class HearTheCoach(Command):
    """On a shared screen, a mission is given and praise is spent only when it is asked for."""

    seat: int


@dataclass(frozen=True)
class SetMissionAside(Command):
    seat: int


@dataclass(frozen=True)
class Rematch(Command):
    game: str


@dataclass(frozen=True)
class Leave(Command):
    """Leaves, which frees the seat between games. From the keyboard, it closes the table."""


class HostCommand(Command):
    """A command that only the host may send. It names seats by their chairs, which never shift."""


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
class Remove(HostCommand):
    chair: int


@dataclass(frozen=True)
class MoveUp(HostCommand):
    chair: int


@dataclass(frozen=True)
class EndMatch(HostCommand):
    pass


@dataclass(frozen=True)
class SetTerms(HostCommand):
    rules: Rules
    timer: int | None
    first_to: int | None


@dataclass(frozen=True)
class SetHeadStart(HostCommand):
    chair: int
    rungs: int


@dataclass(frozen=True)
class NewInvitation(HostCommand):
    pass


class KeyboardCommand(Command):
    """Only for whoever is at this machine: it reaches files, addresses or others' seats."""


@dataclass(frozen=True)
class SetSitter(KeyboardCommand):
    """Before the first game, seats a bot of this style, or else a person at the keyboard."""

    chair: int
    style: str | None


@dataclass(frozen=True)
class InviteGuests(KeyboardCommand):
    """Closes a lobby that is not hosted, so that it opens again with an invitation."""


@dataclass(frozen=True)
class HandOver(KeyboardCommand):
    chair: int


@dataclass(frozen=True)
class HandBack(KeyboardCommand):
    chair: int


@dataclass(frozen=True)
class PlayHere(KeyboardCommand):
    """Takes the seat of a guest who is away to the host's keyboard."""

    chair: int


@dataclass(frozen=True)
class RaiseDoubts(KeyboardCommand):
    """Says which doubts stand at a shared keyboard, before they are settled."""

    game: str
    turn: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Approve(KeyboardCommand):
    number: str
    """What the screen of whoever asks for a seat shows."""


@dataclass(frozen=True)
class Decline(KeyboardCommand):
    pass


@dataclass(frozen=True)
class SetPace(KeyboardCommand):
    pace: float
    chatter: bool


@dataclass(frozen=True)
class GoOn(KeyboardCommand):
    """Goes from this act of the ending to the next."""

    game: str
    act: int


@dataclass(frozen=True)
class StopGuessing(KeyboardCommand):
    """The bots no longer wait for a guess from someone who is out."""


@dataclass(frozen=True)
class PlayRival(KeyboardCommand):
    """Starts a game against another bot, after a duel with one."""

    style: str
    rules: Rules


@dataclass(frozen=True)
class ListenOn(KeyboardCommand):
    ip: str


@dataclass(frozen=True)
class SetNetwork(KeyboardCommand):
    network: Network


@dataclass(frozen=True)
class RetrySave(KeyboardCommand):
    elsewhere: Path | None = None
