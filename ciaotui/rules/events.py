"""What happened. A game is its events and nothing else.

A move is the event that a player wants recorded; `referee.decide` adds what follows from it.
"""

from dataclasses import dataclass, field
from typing import Literal

from ciaotui.rules.options import Face, Rules
from ciaotui.rules.players import Player

Answer = Literal["believe", "doubt", "timeout"]
Answers = tuple[Answer | None, ...]
ANSWERS: tuple[Answer, ...] = ("believe", "doubt", "timeout")
Guess = Literal["truth", "lie"]
Guesses = tuple[Guess | None, ...]
"""Each seat's guess. Only those who are out guess, and it moves no pawn."""
LONGEST_PAUSE = 60
"""Seconds. Whoever takes longer was doing something else."""


@dataclass(frozen=True, slots=True)
class Fork:
    id: str | None
    turn: int


@dataclass(frozen=True, slots=True)
class Match:
    """Where a game stands among its rematches. Without `first_to`, they have no end."""

    id: str
    game: int
    first_to: int | None


@dataclass(frozen=True, slots=True)
class Opening:
    """The position that a game opens from, as in a `Board`."""

    pawns: tuple[int, ...]
    rungs: tuple[int, ...]
    steps: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class GameStarted:
    rules: Rules
    players: tuple[Player, ...]
    first: int = 0
    opening: Opening | None = None
    """The position that the game opens from, or None for the usual one."""
    id: str | None = None
    practice: bool = False
    forked_from: Fork | None = None
    match: Match | None = None
    at: str | None = None
    scripted_turns: int = 0
    """How many of the first turns were set beforehand, and so were nobody's choice."""


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    face: Face | None = field(repr=False)
    at: str | None = None


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: int
    number: int
    at: str | None = None
    took: float | None = None
    """The seconds from when a person could first see their roll, where that was all thinking."""


@dataclass(frozen=True, slots=True)
class Admitted:
    seat: int
    at: str | None = None
    took: float | None = None


@dataclass(frozen=True, slots=True)
class Believed:
    answers: Answers | None = None
    at: str | None = None
    guesses: Guesses | None = None


@dataclass(frozen=True, slots=True)
class Doubted:
    seat: int
    answers: Answers | None = None
    at: str | None = None
    guesses: Guesses | None = None


@dataclass(frozen=True, slots=True)
class SeatChanged:
    seat: int
    bot: str | None
    at: str | None = None


@dataclass(frozen=True, slots=True)
class Hinted:
    seat: int
    at: str | None = None


@dataclass(frozen=True, slots=True)
class Revealed:
    face: Face


@dataclass(frozen=True, slots=True)
class Fell:
    seat: int
    step: int | None = None


@dataclass(frozen=True, slots=True)
class Advanced:
    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class Crossed:
    seat: int
    step: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]
    scores: tuple[int, ...]


Move = Rolled | Claimed | Admitted | Believed | Doubted | SeatChanged | Hinted
Event = GameStarted | Move | Revealed | Fell | Advanced | Crossed | GameEnded
