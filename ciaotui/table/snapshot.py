"""All that one screen may know of a table at one moment. Nothing in it can be changed."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ciaotui.auditing.ending import Act
from ciaotui.base.language import Phrase
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.match import Score
from ciaotui.rules.options import Face, Rules
from ciaotui.rules.players import Player
from ciaotui.rules.view import View
from ciaotui.table.club import ClubView
from ciaotui.table.guests.hosting import Address, Addresses
from ciaotui.table.mode import Mode

if TYPE_CHECKING:
    from ciaotui.coach.debrief import Debrief
    from ciaotui.coach.dilemmas import Dilemma
    from ciaotui.coach.missions import Mission


@dataclass(frozen=True)
class Seat:
    chair: int
    player: Player
    kind: Literal["keyboard", "guest", "bot"]
    is_host: bool
    is_away: bool
    bot: str | None
    """Whichever plays it now: its own style, or a stand-in."""
    reaction: Phrase | None
    head_start: int
    """The head start in the next game."""
    wants_rematch: bool
    is_mine: bool
    is_remembered: bool
    """Whether this browser holds its code, from another tab."""
    was_mine: bool
    """Whether it has moved from this browser to another screen."""
    is_borrowed: bool
    """Whether the host plays it for a guest."""

    @property
    def stand_in(self) -> str | None:
        return self.bot if self.bot != self.player.bot else None

    @property
    def is_person_present(self) -> bool:
        return self.kind != "bot" and not self.is_away

    @property
    def is_guest_away(self) -> bool:
        return self.kind == "guest" and self.is_away


@dataclass(frozen=True)
class Ending:
    """Once a game is over, there is nothing left to hide."""

    game: Game
    acts: tuple[Act, ...]
    at: int
    """The act that the table has come to."""
    guessed: tuple[int, ...]
    guesses: tuple[ev.Guess | None, ...]
    """Each seat's guess. Until the die is turned, one sees only one's own."""
    offered_head_start: int | None
    """A chair."""
    coached: tuple[int, ...]
    """The seats whose habits this connection may see."""
    debriefs: "tuple[Debrief, ...] | None"
    """The coach's word for each coached seat, or None while the coach is at work."""


class Missed(NamedTuple):
    """What was decided for someone since their own last move."""

    timeouts: int = 0
    stand_in_moves: int = 0


@dataclass(frozen=True)
class Play:
    game: str
    view: View
    """The table's: it has no roll."""
    roll: Face | None
    """The open roll, if it was rolled at this connection."""
    waiting_for: tuple[int, ...]
    answered: tuple[int, ...]
    asked: tuple[int, ...]
    """The seats of this connection that must act now."""
    answer: ev.Answer | None
    guess: ev.Guess | None
    """This and the answer are one's own, where one has one seat and the screen to oneself."""
    may_guess: bool
    waits_for_guess: bool
    may_ask_for_hint: bool
    has_asked_for_hint: bool
    hint: "Dilemma | None"
    """The hint, once it has been worked out."""
    mission: "Mission | None"
    """One's own mission, on a screen of one's own."""
    mode: Mode
    seconds_left: int | None
    """The time until silence believes or a stand-in plays: one's own if asked, or else others'."""
    raised_doubts: tuple[int, ...]
    """The unsettled doubts at this keyboard."""
    missed: tuple[Missed, ...]
    """What was decided for each of this connection's seats."""
    is_paused: bool
    seat_lacking_bot: int | None
    """A seat whose style this version does not have."""
    solving: float | None
    """How far the solver is, if the game waits for it."""
    score: Score
    ending: Ending | None

    @property
    def turn(self) -> int:
        return len(self.view.history) + 1


@dataclass(frozen=True)
class HostView:
    """What only the host sees."""

    invitation: str
    watchers: int
    no_guest_yet: bool
    """Whether the lobby has waited long for its first guest."""


@dataclass(frozen=True)
class KeyboardView:
    """What only whoever is at this machine sees."""

    wanted_seats: tuple[str, ...]
    """The names on those that someone asks for."""
    save_error: str | None
    warning: Phrase | None
    saved_in: Path | None
    other_addresses: tuple[Address, ...]
    """Where else the table could listen."""


@dataclass(frozen=True)
class Snapshot:
    rules: Rules
    timer: int | None
    first_to: int | None
    pace: float
    chatter: bool
    """Whether bots talk."""
    seats: tuple[Seat, ...]
    """The seats of the game on the table. Before the first, they are the lineup."""
    mine: tuple[int, ...]
    lineup: tuple[Seat, ...]
    """The seats of the next game, whose terms `rules`, `timer` and `first_to` are."""
    next_first_mover: int
    queue: tuple[Seat, ...]
    resting: tuple[Seat, ...]
    late: tuple[Seat, ...]
    """Those of the lineup whom the next game waits for."""
    has_free_seat: bool
    is_in_a_match: bool
    finished_games: tuple[Game, ...]
    """The last few at this table, the latest last."""
    has_host: bool
    has_keyboard: bool
    is_shared: bool
    """Whether others can see this screen, so that a roll must stay covered."""
    play: Play | None
    """The game on the table, or None in the lobby."""
    addresses: Addresses | None
    code: str | None
    """A guest's personal code. It is their way back, once they have a seat."""
    seat_request_number: str | None
    """What the host must match, while this connection asks for a seat."""
    news: Phrase | None
    farewell: Phrase | None
    """Why this connection has been closed."""
    host: HostView | None
    keyboard: KeyboardView | None
    club: ClubView | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def rules_in_force(self) -> Rules:
        return self.play.view.board.rules if self.play else self.rules

    @property
    def is_between_games(self) -> bool:
        return not self.play or self.play.ending is not None

    @property
    def my_next_seats(self) -> list[Seat]:
        """This screen's places in the lineup or in the queue."""
        return [seat for seat in (*self.lineup, *self.queue) if seat.is_mine]

    @property
    def is_watcher(self) -> bool:
        """A guest whom the table does not know."""
        is_resting = any(seat.is_mine for seat in self.resting)
        return not (self.keyboard or self.mine or self.my_next_seats or is_resting)

    @property
    def may_ask_for_a_seat(self) -> bool:
        """Whether this is a guest with no seat in this game, who may have lost their own."""
        return not (self.keyboard or self.mine or self.club)

    @property
    def is_hosted(self) -> bool:
        return self.addresses is not None

    @property
    def is_stood_in(self) -> bool:
        """Whether a key of this guest's would take their seat back."""
        return not self.keyboard and any(self.seats[seat].stand_in for seat in self.mine)
