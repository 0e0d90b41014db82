from functools import cache

import pytest

from ciaotui.base.lines import plain
from ciaotui.coach.faults import Fault
from ciaotui.coach.lesson_words import told
from ciaotui.coach.lessons import lessons
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.readability import readability
from ciaotui.log import copies
from ciaotui.table.bot_games import bot_games
from tests.bots.people import HELD_OUT, Person
from tests.helpers import HOUSE, game_of


@cache
def habits_of(name, games=5, seats=2):
    player = name if name == "expert" else Person(name, 1)
    played = bot_games([player, *["expert"] * (seats - 1)], HOUSE, games, 1)
    return [decisions_in(game, 0) for game in played]


def test_five_games_tell_how_readable_someone_is():
    misses = [
        abs(readability(habits_of(name)).share - Person(name).true_readability())
        for name in HELD_OUT
    ]
    assert sum(misses) / len(misses) < 0.05


def test_expert_is_hard_to_read_and_needs_no_lesson():
    assert readability(habits_of("expert")).share < 0.65
    assert not lessons(habits_of("expert"))


def test_a_few_moves_are_not_enough_to_go_on():
    assert readability([decisions_in(game_of("14- 22-"), 0)]) is None


def test_habits_at_a_larger_table_count_as_an_estimate():
    assert not readability(habits_of("fours")).is_estimated
    found = readability(habits_of("fours", 2, 3))
    assert (found.is_estimated, found.share > 0.7) == (True, True)


def test_hidden_rolls_give_no_verdict():
    [game] = bot_games([Person("fours"), "expert"], HOUSE, 1, 1)
    assert readability([decisions_in(game, 0)])
    assert readability([decisions_in(copies.public(game), 0)]) is None


@pytest.mark.parametrize(
    ("name", "fault", "remedy"),
    [
        ("fours", Fault.LIES, "On an X, say 1, 2 or 3 as often as 4."),
        ("fours", Fault.SUSPECTS, "Doubt a 4 only about"),
        ("honest", Fault.TRUSTS, "Doubt a claim about"),
    ],
)
def test_a_lesson_has_evidence_a_price_and_a_remedy(name, fault, remedy):
    games = habits_of(name)
    [lesson] = [each for each in lessons(games) if each.habit.fault is fault]
    text = plain(told(lesson))
    assert f" {lesson.evidence.times} times in {lesson.evidence.cases}." in text
    assert ("more games in 100" in text, remedy in text) == (True, True)
    assert sum(len(lesson.turns_in(game)) for game in games) == lesson.evidence.times
