"""How many two-player `house` games in 100 a rival would win who knew a player's habits best."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ciaotui.bots.habits import Habits
from ciaotui.bots.profile import Profile
from ciaotui.rules.options import Rules
from ciaotui.solver.oracle import Solved, oracle_for
from ciaotui.solver.replies import Strategy, best_reply

HOUSE = Rules()
LEAST_DECISIONS = 10
HARD_TO_READ = 0.65
"""A perfect player reads up to here, by chance."""
_MOST_ESTIMATED = 240
"""Decisions at larger tables that are weighed. Each needs its turn solved."""


class Readability(NamedTuple):
    share: float
    margin: float
    """The error that about two figures in three stay within."""
    games: int
    is_estimated: bool
    """Whether some habits come from larger tables or other rules."""


def house() -> Solved:
    solved = oracle_for(HOUSE, 2)
    assert isinstance(solved, Solved)
    return solved


def _tables(habits: Habits) -> set[tuple[Rules, int]]:
    boards = [each.board for each in habits.said] + [each.board for each in habits.asked]
    return {(board.rules, len(board.pawns)) for board in boards}


def is_hidden(habits: Habits) -> bool:
    """A public log knows only the claims that were doubted, which are no fair sample."""
    return any(each.face is None for each in habits.said)


def weighed(games: Sequence[Habits]) -> list[Habits]:
    """The games, of a player's latest, that their figures rest on."""
    kept = []
    room = _MOST_ESTIMATED
    for habits in filter(None, games):
        if is_hidden(habits):
            continue
        if all(seats == 2 for _, seats in _tables(habits)):
            kept.append(habits)
        elif room > 0:
            kept.append(Habits(habits.said[: _MOST_ESTIMATED // 4], habits.asked[:_MOST_ESTIMATED]))
            room -= len(habits)
    return kept


@lru_cache(maxsize=2)
def strategy_of(habits: Habits) -> Strategy:
    return Profile.of(habits).strategy(house())


def readability(games: Sequence[Habits]) -> Readability | None:
    """A player's readability, or None without enough to go on."""
    return _readability(tuple(weighed(games)))


@lru_cache(maxsize=16)
def _readability(games: tuple[Habits, ...]) -> Readability | None:
    habits = sum(games, Habits())
    if len(habits) < LEAST_DECISIONS or not habits.said or not habits.asked:
        return None
    share = best_reply(house().positions, strategy_of(habits)).share
    is_estimated = _tables(habits) != {(HOUSE, 2)}
    margin = max(0.02, 0.55 / sqrt(len(habits))) * (1.5 if is_estimated else 1)
    return Readability(min(1, max(0.5, share)), margin, len(games), is_estimated)
