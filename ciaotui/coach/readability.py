"""How many two-player `house` games in 100 a rival would win who knew a player's habits best."""

from collections.abc import Sequence

from ciaotui.bots.habits import Habits
from ciaotui.bots.profile import Profile
from ciaotui.rules.options import Rules
from ciaotui.solver.oracle import Solved, oracle_for
from ciaotui.solver.replies import best_reply

HOUSE = Rules()
LEAST_DECISIONS = 10
_MOST_ESTIMATED = 240
"""Decisions at larger tables that are weighed. Each needs its turn solved."""


def house() -> Solved:
    solved = oracle_for(HOUSE, 2)
    assert isinstance(solved, Solved)
    return solved


def readability(games: Sequence[Habits]) -> float | None:
    """From a player's games, the latest first. None without enough to go on."""
    habits = Habits()
    room = _MOST_ESTIMATED
    for game in games:
        if any(each.face is None for each in game.said):
            continue  # The doubted claims alone are no fair sample.
        if all(len(each.board.pawns) == 2 for each in game.said):
            habits += game
        elif room > 0:
            habits += Habits(game.said[: _MOST_ESTIMATED // 4], game.asked[:_MOST_ESTIMATED])
            room -= len(game)
    if len(habits) < LEAST_DECISIONS or not habits.said or not habits.asked:
        return None
    share = best_reply(house().positions, Profile.of(habits).strategy(house())).share
    return min(1, max(0.5, share))
