"""The coach notices a habit that is mended, and never praises one that goes on."""

from dataclasses import replace
from functools import cache

import pytest

from ciaotui.coach.lessons import lessons, mission
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.progress import MissionCheck
from tests.coach.learners import FAULTS, is_mended, played
from tests.helpers import game_of, table_of, write
from tests.screen import at

games = cache(played)
TRUSTING = "14- 11- " * 8 + "44-"
HABITS = ["says 4 on an X", "never doubts", "doubts every 4"]


def habits(oldest_first):
    return [decisions_in(game, 0) for game in reversed(oldest_first)]


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_is_open_until_it_is_mended(habit):
    before = games(habit, 6, 1)
    assert is_mended(habit, before) is False
    assert is_mended(habit, before + games(None, 4, 1001))


@pytest.mark.parametrize("habit", FAULTS)
def test_a_habit_that_goes_on_is_never_called_mended(habit):
    kept = games(habit, 10, 2)
    assert not any(is_mended(habit, kept[:count]) for count in range(3, 11))


def test_a_habit_that_comes_back_opens_again():
    habit = "never doubts"
    relapse = games(habit, 6, 1) + games(None, 4, 1001) + games(habit, 5, 3)
    assert is_mended(habit, relapse) is False


def test_open_lessons_come_first():
    found = lessons(habits(games("says 4 on an X", 6, 1) + games("never doubts", 6, 1)))
    assert found[0].as_json() == {"habit": "trusts", "numbers": [1, 2, 3, 4], "mended": False}
    assert {"habit": "lies", "numbers": [4], "mended": True} in [each.as_json() for each in found]


def test_a_mission_is_checked_against_one_game():
    lesson = mission(habits(games("never doubts", 6, 1)))
    [kept] = habits(games("never doubts", 1, 3))
    [mended] = habits(games(None, 1, 1001))
    assert MissionCheck.of(lesson, kept).went_well is False
    assert MissionCheck.of(lesson, mended).went_well is True


async def test_a_mission_is_shown_in_private(saves):
    for number in range(2):
        write(
            game_of(TRUSTING, at=f"2020-01-0{number + 1}", id=str(number)), saves / f"{number}.json"
        )
    alone = table_of(saves, "4", ("Ana", "Bo:expert"))
    alone.game.start = replace(alone.game.start, at="2021")
    async with at(alone) as ui:
        await ui.until("Your mission")
    shared = table_of(saves, "4")
    shared.game.start = replace(shared.game.start, at="2021")
    async with at(shared) as ui:
        assert "mission" not in ui.text
