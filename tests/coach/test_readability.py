from functools import cache

import pytest

from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.readability import readability
from ciaotui.log import copies
from ciaotui.table.game.bot_games import bot_games
from tests.bots.people import HELD_OUT, Person
from tests.helpers import HOUSE, game_of


@cache
def habits_of(name, games=5, seats=2):
    player = name if name == "expert" else Person(name, 1)
    played = bot_games([player, *["expert"] * (seats - 1)], HOUSE, games, 1)
    return [decisions_in(game, 0) for game in played]


@pytest.mark.slow
def test_five_games_tell_how_readable_someone_is():
    misses = [
        abs(readability(habits_of(name)) - Person(name).true_readability()) for name in HELD_OUT
    ]
    assert sum(misses) / len(misses) < 0.05


def test_expert_is_hard_to_read():
    assert readability(habits_of("expert")) < 0.65


def test_a_few_moves_are_not_enough_to_go_on():
    assert readability([decisions_in(game_of("14- 22-"), 0)]) is None


def test_habits_at_a_larger_table_count_too():
    assert readability(habits_of("fours", 2, 3)) > 0.7


def test_hidden_rolls_give_no_verdict():
    [game] = bot_games([Person("fours"), "expert"], HOUSE, 1, 1)
    assert readability([decisions_in(game, 0)])
    assert readability([decisions_in(copies.public(game), 0)]) is None
