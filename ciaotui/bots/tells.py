"""Tells: the ways in which a stranger departs from the equilibrium, and the counter to each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, NUMBERS, Claim, Face, X


class Fact(StrEnum):
    """What a tell may depend on. Anyone at the table can see it."""

    ITS_RUNG = auto()
    YOUR_RUNG = auto()
    ITS_SCORE = auto()
    ITS_PAWNS = auto()
    BEHIND = auto()
    """Another has gone farther, with a whole ladder counted for each pawn across."""


HIGH = {Fact.ITS_RUNG: 4, Fact.YOUR_RUNG: 4, Fact.ITS_SCORE: 1, Fact.ITS_PAWNS: 5, Fact.BEHIND: 1}
"""Where the upper half of each fact begins."""


class When(NamedTuple):
    fact: Fact
    is_high: bool

    def holds(self, facts: Mapping[Fact, Any]) -> Any:
        """Whether the condition is met. It takes numbers, or arrays of them."""
        return (facts[self.fact] >= HIGH[self.fact]) == self.is_high


def facts_at(board: Board, seat: int) -> dict[Fact, int]:
    """At a larger table, "you" are whoever this seat answers, or else the next player."""
    you = (seat + 1) % len(board.pawns) if seat == board.mover else board.mover
    ways = [board.across(each) * board.rules.ladder + board.rungs[each] for each in board.seats]
    return {
        Fact.ITS_RUNG: board.rungs[seat],
        Fact.YOUR_RUNG: board.rungs[you],
        Fact.ITS_SCORE: board.across(seat),
        Fact.ITS_PAWNS: board.pawns[seat],
        Fact.BEHIND: ways[seat] < max(ways),
    }


def is_met(when: When | None, board: Board, seat: int) -> bool:
    return when is None or bool(when.holds(facts_at(board, seat)))


@dataclass(frozen=True, eq=False)
class Tendency:
    """What it leaves open is played as in the equilibrium. So is the answer to a winning claim."""

    says: Mapping[Face, Claim] = field(default_factory=dict)
    """The claim to make on each roll."""
    doubts: Mapping[int, bool] = field(default_factory=dict)
    """Whether to doubt each claim."""

    def overlaps(self, other: "Tendency") -> bool:
        """Whether both ask for the same thing somewhere."""
        shared_claims = self.says.items() & other.says.items()
        return bool(shared_claims or self.doubts.items() & other.doubts.items())


class Pattern(NamedTuple):
    id: str
    tendency: Tendency
    counter: Tendency


def _doubting_only(*claims: int) -> Tendency:
    return Tendency(doubts={claim: claim in claims for claim in NUMBERS})


def _truthful(on_x: Claim) -> Tendency:
    return Tendency(says={**{roll: roll for roll in NUMBERS}, X: on_x})


def _doubting(*claims: int) -> Tendency:
    return Tendency(doubts=dict.fromkeys(claims, True))


def _says_on_x(number: int) -> Pattern:
    return Pattern(f"x_is_{number}", Tendency(says={X: number}), _doubting_only(number))


def _inflates_to(number: int) -> Pattern:
    counter = _doubting_only(1, 2, number)
    return Pattern(f"small_is_{number}", Tendency(says={1: number, 2: number}), counter)


def _believes(number: int) -> Pattern:
    says = {roll: number if roll == X else max(number, int(roll)) for roll in FACES}
    return Pattern(f"believes_{number}", Tendency(doubts={number: False}), Tendency(says=says))


PATTERNS = {
    pattern.id: pattern
    for pattern in (
        *map(_says_on_x, NUMBERS),
        *map(_inflates_to, (3, 4)),
        Pattern("one_more", Tendency(says={1: 2, 2: 3, 3: 4}), _doubting(*NUMBERS)),
        *map(_believes, (2, 3, 4)),
        Pattern("doubts_all", _doubting(*NUMBERS), _truthful(X)),
        Pattern("doubts_big", _doubting(3, 4), _truthful(2)),
        Pattern("doubts_small", _doubting(1, 2), _truthful(3)),
    )
}


class Tell(NamedTuple):
    pattern: Pattern
    when: When | None
    """The part of the game in which it shows, or None for all of it."""

    @classmethod
    def named(cls, id: str) -> "Tell":
        """The tell with an id such as "x_is_2" or "x_is_2 its_rung low"."""
        pattern, *when = id.split()
        return cls(PATTERNS[pattern], When(Fact(when[0]), when[1] == "high") if when else None)

    @property
    def id(self) -> str:
        if not self.when:
            return self.pattern.id
        return f"{self.pattern.id} {self.when.fact} {'high' if self.when.is_high else 'low'}"

    @property
    def is_in_claims(self) -> bool:
        return bool(self.pattern.tendency.says)

    def is_on(self, board: Board, stranger: int) -> bool:
        return is_met(self.when, board, stranger)
