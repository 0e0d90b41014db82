"""A whole game, secrets included: its events, folded into turns."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import starmap
from typing import Literal, NamedTuple

from ciaotui.rules import events as ev
from ciaotui.rules.board import Board, put
from ciaotui.rules.notes import NO_NOTES, Notes
from ciaotui.rules.options import FIRST_OPTIONS, Claim, Face, Rules, X
from ciaotui.rules.position import as_text
from ciaotui.rules.referee import begin, decide, evolve
from ciaotui.rules.view import SeenTurn, View

Verdict = Literal["truth", "bluff", "wrongly_doubted", "caught", "admitted", "unknown"]


def verdict(roll: Face | None, claim: Claim, doubter: int | None) -> Verdict:
    if claim == X:
        return "admitted"
    if doubter is not None:
        return "wrongly_doubted" if roll == claim else "caught"
    if roll is None:
        return "unknown"
    return "truth" if roll == claim else "bluff"


def style_faced(bots: Sequence[str | None], seat: int, mover: int) -> str | None:
    """The bot whose habit bears on a seat's choice: the one that it answers, or its only rival."""
    if seat != mover:
        return bots[mover]
    return bots[1 - seat] if len(bots) == 2 else None


def _in_a_fingerprint(option: str, value: object) -> str:
    written = str(int(value) if isinstance(value, bool) else value)
    return written if option in FIRST_OPTIONS else f"{option}={written}"


class Turn(NamedTuple):
    """A completed turn, with its roll where the log has it."""

    number: int
    seat: int
    roll: Face | None
    claim: Claim
    doubter: int | None
    before: Board
    after: Board
    answers: ev.Answers | None
    bots: tuple[str | None, ...]
    """For each seat, the bot that made its decision in this turn."""
    guesses: ev.Guesses | None
    took: float | None
    """The seconds that the claim took."""

    @property
    def verdict(self) -> Verdict:
        return verdict(self.roll, self.claim, self.doubter)

    @property
    def lie(self) -> bool:
        return self.roll is not None and self.roll != self.claim

    @property
    def also_doubted(self) -> list[int]:
        """The seats that doubted too, but were not the nearest."""
        answers = self.answers or ()
        return [
            seat
            for seat, answer in enumerate(answers)
            if answer == "doubt" and seat != self.doubter
        ]

    @property
    def crosser(self) -> int | None:
        """The seat whose pawn came across."""
        seats = self.before.seats
        return next((s for s in seats if self.after.across(s) > self.before.across(s)), None)

    def seen(self) -> SeenTurn:
        number, seat, roll, claim, doubter, before, after, *_ = self
        shown = roll if doubter is not None or claim == X else None
        return SeenTurn(number, seat, claim, doubter, shown, before, after)

    def style_faced_by(self, seat: int) -> str | None:
        return style_faced(self.bots, seat, self.seat)

    def choices(self) -> dict[int, bool]:
        """Whether each seat wanted to doubt, as far as the log tells. A timeout is no choice."""
        if self.answers is not None:
            given = enumerate(self.answers)
            return {
                seat: answer == "doubt" for seat, answer in given if answer not in (None, "timeout")
            }
        choices = dict.fromkeys(self.seen().believers(), False)
        return choices if self.doubter is None else {**choices, self.doubter: True}


class Game:
    def __init__(self, start: ev.GameStarted) -> None:
        self.start = start
        self.events: list[ev.Event] = [start]
        self.state = begin(start)
        self.first_board = self.state.board
        self.turns: list[Turn] = []
        self.notes = NO_NOTES
        self.names = tuple(player.name for player in start.players)
        self.bots = tuple(player.bot for player in start.players)
        """The bot that plays each seat now."""
        self._claimant: str | None = None
        self._took: float | None = None
        self._history: tuple[SeenTurn, ...] = ()

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> "Game":
        """Builds a game from events that are known to be legal."""
        start, *rest = events
        assert isinstance(start, ev.GameStarted)
        moves: list[list[ev.Event]] = []
        for event in rest:
            if isinstance(event, ev.Move):
                moves.append([])
            moves[-1].append(event)
        game = cls(start)
        for move in moves:
            game.apply(move)
        return game

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def finished(self) -> bool:
        return self.state.phase == "over"

    @property
    def winners(self) -> tuple[int, ...]:
        return self.board.winners()

    @property
    def has_hidden_rolls(self) -> bool:
        return any(isinstance(event, ev.Rolled) and event.face is None for event in self.events)

    @property
    def can_go_on(self) -> bool:
        return self.state.phase == "roll" or self.state.roll is not None

    def with_notes(self, notes: Notes) -> "Game":
        """A copy, as others may hold this one. It must not be played on."""
        noted = copy(self)
        noted.notes = notes
        return noted

    def play(self, move: ev.Move) -> None:
        self.apply(decide(self.state, move))

    def apply(self, events: Sequence[ev.Event]) -> None:
        """Take in what `decide` returned for one move."""
        before = state = self.state
        for event in events:
            state = evolve(state, event)
        self.state = state
        self.events += events
        move = events[0]
        if isinstance(move, ev.Claimed | ev.Admitted):
            self._took = move.took
        if isinstance(move, ev.Claimed):
            self._claimant = self.bots[move.seat]
        elif isinstance(move, ev.Believed | ev.Doubted | ev.Admitted):
            seat = before.board.mover
            bots = self.bots
            roll = events[1].face if isinstance(events[1], ev.Revealed) else before.roll
            doubter = move.seat if isinstance(move, ev.Doubted) else None
            answers = None if isinstance(move, ev.Admitted) else move.answers
            guesses = None if isinstance(move, ev.Admitted) else move.guesses
            if before.claim and bots[seat] != self._claimant:
                bots = put(bots, seat, self._claimant)
            number = len(self.turns) + 1
            claim: Claim = before.claim or X
            boards = before.board, state.board
            self.turns.append(
                Turn(
                    number, seat, roll, claim, doubter, *boards, answers, bots, guesses, self._took
                )
            )
        elif isinstance(move, ev.SeatChanged):
            self.bots = put(self.bots, move.seat, move.bot)

    def view(self, seat: int | None) -> View:
        if len(self._history) < len(self.turns):
            self._history += tuple(map(Turn.seen, self.turns[len(self._history) :]))
        board, phase, _, roll, claim = self.state
        return View(seat, board, phase, roll if seat == board.mover else None, claim, self._history)

    def fingerprint(self) -> str | None:
        """A digest of a game that is over and open. Hidden rolls could be guessed from it."""
        from hashlib import sha256

        if not self.finished or self.has_hidden_rolls:
            return None
        head = starmap(_in_a_fingerprint, self.rules.as_recorded().items())
        parts = [",".join(map(str, (*head, len(self.names), self.start.first)))]
        if self.start.opening:
            parts[0] += f",{as_text(self.first_board)}"
        parts += [f"{t.roll}{t.claim}{'-' if t.doubter is None else t.doubter}" for t in self.turns]
        return sha256(";".join(parts).encode()).hexdigest()[:16]
