"""What the coach says, checked against the games and the figures that it rests on."""

from functools import cache

from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import plain
from ciaotui.coach.advice import judgement, luck_and_skill
from ciaotui.coach.coaching import Coaching
from tests.helpers import HOUSE, NAMES, random_game


@cache
def coachings():
    return [Coaching(random_game(seed, NAMES[:2], HOUSE)) for seed in range(30)]


def decisions():
    return [each for coaching in coachings() for turn in coaching.by_turn for each in turn]


def test_only_a_decision_that_cost_something_is_said_to():
    words = Wording(coachings()[0].game.start.players)
    for decision in decisions():
        text = plain(judgement(words, decision))
        assert ("cost" in text) == decision.is_costly
        if decision.is_costly:
            assert f"{NAMES[decision.seat]} {max(1, round(100 * decision.cost))} chance" in text


def test_kind_dice_are_those_that_raised_the_chance_to_win():
    for coaching in coachings():
        text = plain(luck_and_skill(coaching, Wording(coaching.game.start.players), 0))
        dice = coaching.split(0).dice
        assert ("kind to" in text) == (dice >= 0.1)
        assert ("hard on" in text) == (dice <= -0.1)
