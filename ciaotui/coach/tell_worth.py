"""What it is worth to know a stranger's tells, worked out exactly for two players on `house`."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ciaotui.bots.strangers import Tells
from ciaotui.bots.tells import Fact, Tell
from ciaotui.rules.options import FACES, Rules, X
from ciaotui.solver.arrays import index
from ciaotui.solver.oracle import Solved, oracle_for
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

    def where_on(self, tell: Tell, stranger: int) -> np.ndarray:
        pawns, rung, across = self._seats[stranger]
        facts = {
            Fact.ITS_RUNG: rung,
            Fact.YOUR_RUNG: self._seats[1 - stranger][1],
            Fact.ITS_SCORE: across,
            Fact.ITS_PAWNS: pawns,
        }
        return np.asarray(tell.when.holds(facts)) if tell.when else np.full(len(rung), True)

    def would_win(self, claim: int) -> np.ndarray:
        _, rung, across = self._seats[0]
        return np.asarray((rung + claim >= self._rules.ladder) & (across + 1 == self._rules.goal))


def _house() -> Solved:
    solved = oracle_for(Rules(), 2)
    assert isinstance(solved, Solved)
    return solved


def strategy_of(tells: Tells, *, is_counter: bool = False) -> Strategy:
    """The stranger's, or that of a player who follows the counters."""
    rows = _Rows(_house())
    sound = Strategy.sound(_house())
    claims = sound.claims.copy()
    doubts = sound.doubts.copy()
    for tell in tells:
        rule = tell.pattern.counter if is_counter else tell.pattern.rule
        for roll, claim in rule.says.items():
            where = rows.where_on(tell, stranger=1 if is_counter else 0)
            if is_counter:
                where &= rows.is_opposed
            if is_counter and claim not in (roll, X):
                where &= ~rows.would_win(int(claim))
            claims[where, index(roll)] = np.eye(len(FACES))[index(claim)]
        for number, is_doubted in rule.doubts.items():
            where = rows.where_on(tell, stranger=0 if is_counter else 1)
            doubts[where & rows.is_opposed & ~rows.would_win(number), number - 1] = is_doubted
    return Strategy(claims, doubts)


@cache
def worth_of(tells: Tells) -> Worth:
    positions = _house().positions
    stranger = strategy_of(tells)
    return Worth(
        safe=played_out(positions, Strategy.sound(_house()), stranger).share,
        counter=played_out(positions, strategy_of(tells, is_counter=True), stranger).share,
        best=best_reply(positions, stranger).share,
    )
