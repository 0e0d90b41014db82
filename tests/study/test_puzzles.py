import json
from datetime import date, timedelta

import pytest

from ciaotui.rules.board import Board
from ciaotui.study import puzzles, streak
from ciaotui.study.practice import practice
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


def test_another_days_puzzles_do_not_count():
    streak.note(date.today() - timedelta(1), [True] * 5)
    assert streak.load() == {}


def test_practice_is_ones_own_costliest_decisions(saves):
    write(game_of("41- 11- " + "44- 11- " * 8, ("Ana", "Bo:honest")), saves / "game.json")
    found = [puzzle.dilemma for puzzle in practice("Ana", saves, {}, lambda _: None)]
    assert (found[0].roll, found[0].best.choice, {each.seat for each in found}) == (4, 4, {0})
