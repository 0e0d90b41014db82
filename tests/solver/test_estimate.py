import numpy as np
import pytest

from ciaotui.solver.analysis import analyse
from ciaotui.solver.estimate import fitted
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


def test_the_general_method_finds_the_solved_value_of_a_two_player_turn():
    exact = oracle_for(HOUSE, 2).outlooks(boards(2, 4))
    found = analyse([each.board for each in exact], [each.after for each in exact])
    for one, other in zip(found, exact, strict=True):
        assert one.chances == pytest.approx(other.chances, abs=5e-4)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_no_mover_gains_by_leaving_the_mix(seats):
    for outlook in oracle_for(HOUSE, seats).outlooks(boards(seats, 2)):
        worth = outlook.claim_worth()
        assert outlook.chances.sum() == pytest.approx(1)
        assert (worth.max(1, keepdims=True) - worth)[outlook.claims > 0.001].max() < 0.001
