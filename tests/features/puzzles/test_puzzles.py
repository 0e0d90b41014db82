import json
from datetime import date, timedelta
from itertools import product

import numpy as np
import pytest

from ciaotui.features.puzzles import daily as puzzles
from ciaotui.features.puzzles import streak
from ciaotui.features.puzzles.practice import practice
from ciaotui.rules.board import Board
from ciaotui.solver.arrays import ODDS
from ciaotui.solver.exact import payoffs, record
from ciaotui.solver.replies import Reply
from tests.helpers import HOUSE, game_of, write

DAY = date(2027, 1, 31)


def test_a_year_of_puzzles_is_clear_mixed_and_without_a_repeat():
    seen = set()
    for days in range(366):
        five = [puzzle.dilemma for puzzle in puzzles.of_the_day(DAY + timedelta(days))]
        assert {bool(dilemma.claim) for dilemma in five} == {True, False}
        for dilemma in five:
            *_, second, best = sorted(round(option.worth, 4) for option in dilemma.options)
            assert best - second >= 0.05
            seen.add(dilemma[:4])
    assert len(seen) == 5 * 366


def test_the_worths_are_those_of_the_contracts_example():
    board = Board(HOUSE, (2, 2), (4, 0), (0, 1, 0, 1), 0)
    positions = puzzles._positions()
    row = positions.playable().searchsorted(positions.place(board, 0))
    found = puzzles.puzzle_at("novice", row, 3, is_claim=False).as_json()
    assert found["worth"] == {"believe": 0.4176, "doubt": 0.5564}


def test_a_date_gives_the_same_five_to_everyone(run, snapshot):
    found = json.loads(run("puzzle", "--date", DAY, "--json")[1])
    snapshot.assert_match(json.dumps(found, indent=1), "puzzles.json")


@pytest.mark.parametrize(("ago", "days"), [([0, 1, 3], 2), ([1, 2], 2), ([2], 0)])
def test_a_streak_lasts_until_a_day_is_missed(ago, days):
    done = {(DAY - timedelta(each)).isoformat(): [False] * 5 for each in ago}
    assert streak.streak(done, DAY) == days


def practised(saves, moves, rival):
    write(game_of(moves, ("Ana", rival)), saves / "game.json")
    return practice("Player", saves, {}, lambda _: None)


def test_practice_is_ones_own_costliest_decisions(saves):
    puzzles = practised(saves, "41- 11- " + "44- 11- " * 7 + "44-", "Bo:expert")
    found = [puzzle.dilemma for puzzle in puzzles]
    assert (found[0].roll, found[0].best.choice, {each.seat for each in found}) == (4, 4, {0})


def test_practice_is_against_the_rival_that_one_faced(saves):
    first, *_ = practised(saves, "11- 14- " * 9, "Bo:bluffer")
    assert (first.rival, first.dilemma.against) == ("bluffer", "bluffer")
    assert first.dilemma.best.choice == "doubt"


def share_of(says, doubts, rival):
    """The wins of a rule that ignores the position."""
    positions = puzzles._positions()
    own, rivals = positions.endings(), positions.endings()

    def chance(layer, values, claims, wishes):
        believed, doubted, admitted = payoffs(positions, layer, values)
        worth = believed + wishes[:, None] * (doubted - believed)
        joint = ODDS[:, None] * claims
        return np.tensordot(joint[:, :4], worth) + joint[4, 4] * admitted

    for layer in positions.layers():
        record(layer, own, chance(layer, own, np.eye(5)[says], rival.doubts[0]), rivals)
        record(layer, rivals, chance(layer, rivals, rival.claims[0], doubts), own)
    return Reply(positions, own, rivals).share


@pytest.mark.parametrize("rival", puzzles.HABITS)
@pytest.mark.slow
def test_no_rule_that_ignores_the_position_beats_the_one_that_hard_puzzles_defeat(rival):
    habit = puzzles.HABITS[rival]
    says, doubts = [0, 1, 2, 3, habit.best_lie - 1], np.eye(4)[habit.best_doubt - 1]
    others = [(says, np.array(each)) for each in product((0, 1), repeat=4)]
    others += [([one, 1, 2, 3, blank], doubts) for one in range(4) for blank in range(5)]
    best = max(share_of(*rule, habit.strategy) for rule in others)
    assert share_of(says, doubts, habit.strategy) == pytest.approx(best)
