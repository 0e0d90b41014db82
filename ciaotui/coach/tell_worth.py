"""What it is worth to know a stranger's tells, worked out exactly for two players on `house`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ciaotui.bots.strangers import Tells
from ciaotui.bots.tells import Fact, Tendency, When
from ciaotui.coach.readability import house
from ciaotui.rules.options import X
from ciaotui.solver.arrays import index
from ciaotui.solver.oracle import Solved
from ciaotui.solver.replies import Strategy, best_reply, played_out


class Worth(NamedTuple):
    """Shares of games won, with each moving first half the time."""

    safe: float
    counter: float
    best: float


class _Rows:
    """What tells ask of every playable position. Seat 0 is to move."""

    def __init__(self, solved: Solved) -> None:
        positions = solved.positions
        self._rules = positions.rules
        self._seats = [positions.standing(positions.playable(), seat) for seat in (0, 1)]
        pawns, _, across = self._seats[1]
        self.is_opposed = pawns + across > 0

    def where(self, when: When | None, seat: int) -> np.ndarray:
        pawns, rung, across = self._seats[seat]
        _, other_rung, other_across = self._seats[1 - seat]
        facts = {
            Fact.ITS_RUNG: rung,
            Fact.YOUR_RUNG: other_rung,
            Fact.ITS_SCORE: across,
            Fact.ITS_PAWNS: pawns,
            Fact.BEHIND: (other_across - across) * self._rules.ladder + other_rung > rung,
        }
        return np.asarray(when.holds(facts)) if when else np.full(len(rung), True)

    def would_win(self, claim: int) -> np.ndarray:
        _, rung, across = self._seats[0]
        return np.asarray((rung + claim >= self._rules.ladder) & (across + 1 == self._rules.goal))


def _strategy(
    rules: Sequence[tuple[Tendency, When | None]], *, is_counter: bool = False
) -> Strategy:
    """The equilibrium, but for these rules. A counter's conditions are about the other player."""
    rows = _Rows(house())
    sound = Strategy.sound(house())
    claims = sound.claims.copy()
    doubts = sound.doubts.copy()
    for tendency, when in rules:
        for roll, claim in tendency.says.items():
            where = rows.where(when, seat=1 if is_counter else 0)
            if is_counter:
                where &= rows.is_opposed
            if is_counter and claim not in (roll, X):
                where &= ~rows.would_win(int(claim))
            claims[where, index(roll)] = 0
            claims[where, index(roll), index(claim)] = 1
        for number, is_doubted in tendency.doubts.items():
            where = rows.where(when, seat=0 if is_counter else 1)
            where &= rows.is_opposed & ~rows.would_win(number)
            doubts[where, number - 1] = is_doubted
    return Strategy(claims, doubts)


@cache
def worth_of(tells: Tells) -> Worth:
    positions = house().positions
    stranger = _strategy([(tell.pattern.tendency, tell.when) for tell in tells])
    countering = _strategy([(tell.pattern.counter, tell.when) for tell in tells], is_counter=True)
    return Worth(
        safe=played_out(positions, Strategy.sound(house()), stranger).share,
        counter=played_out(positions, countering, stranger).share,
        best=best_reply(positions, stranger).share,
    )
