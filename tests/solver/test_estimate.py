import numpy as np
import pytest

from ciaotui.solver.arrays import ODDS
from ciaotui.solver.estimate import fitted
from ciaotui.solver.lemke import solve_turn
from ciaotui.solver.oracle import Estimated, oracle_for
from tests.helpers import HOUSE, NAMES, random_game


def boards(seats, games):
    return [
        t.before for seed in range(games) for t in random_game(seed, NAMES[:seats], HOUSE).turns
    ]


def test_the_estimate_is_near_the_solution_where_there_is_one():
    sample = boards(2, 20)
    misses = Estimated(fitted()).chances(sample) - oracle_for(HOUSE, 2).chances(sample)
    assert np.abs(misses).mean() < 0.02


def test_lemkes_method_finds_the_solved_value_of_a_two_player_turn():
    for board in boards(2, 4):
        exact = oracle_for(HOUSE, 2).outlook(board)
        claims, doubts = solve_turn(board, exact.doubters, exact.after)
        assert exact._replace(claims=claims, doubts=doubts).chances == pytest.approx(
            exact.chances, abs=1e-4
        )


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_no_mover_gains_by_leaving_the_mix(seats):
    for board in boards(seats, 2):
        outlook = oracle_for(HOUSE, seats).outlook(board)
        assert outlook.chances.sum() == pytest.approx(1)
        assert ODDS @ outlook.claim_worth().max(1) - outlook.chances[board.mover] < 1e-3
