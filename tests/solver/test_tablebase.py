from random import Random

import numpy as np
import pytest

from ciaotui.coach.coaching import Coaching
from ciaotui.rules.options import Rules
from ciaotui.rules.position import from_mover
from ciaotui.solver.endgames import Standing, board_of
from ciaotui.solver.estimate import fitted
from ciaotui.solver.oracle import Estimated, oracle_for
from ciaotui.solver.outlook import successors
from tests.helpers import HOUSE, NAMES, random_game, random_rules
from tests.solver.replies import gain_of

SMALL = Rules(4, 3, 2)


@pytest.mark.slow
def test_a_small_game_for_three_is_solved_and_the_estimate_is_near_it():
    oracle = oracle_for(SMALL, 3)
    assert oracle.exact
    assert sum(gain_of(seat, oracle, SMALL, 3) for seat in range(3)) < 0.005
    sample = [t.before for seed in range(60) for t in random_game(seed, NAMES[:3], SMALL).turns]
    assert np.abs(Estimated(fitted()).chances(sample) - oracle.chances(sample)).mean() < 0.025


def test_only_the_endgame_of_a_large_game_is_exact():
    game = random_game(4, NAMES[:3], HOUSE)
    coaching = Coaching(game)
    found = coaching.exact, coaching.is_exact(1), coaching.is_exact(len(game.turns))
    assert found == (False, False, True)


@pytest.mark.parametrize("seed", range(12))
def test_an_endgames_positions_follow_each_other_as_the_rules_have_it(seed):
    game = random_game(seed, NAMES[: 2 + seed % 4], random_rules(Random(seed)))
    for turn in game.turns:
        board = from_mover(turn.before)
        following = Standing.of(board, {}).following(board.rungs)
        boards, _ = successors(board)
        assert list(map(board_of, following.positions)) == list(map(from_mover, boards))
        assert following.movers == [each.mover for each in boards]
