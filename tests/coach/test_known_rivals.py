"""Against a simple style, the coach judges by the exact best reply."""

import json
from functools import cache

import pytest

import ciaotui
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach.advice import hint
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import dilemma_in
from ciaotui.coach.reasons import reason
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from ciaotui.table.game.bot_games import bot_games
from tests.bots.people import Person
from tests.coach.best_reply import BestReply
from tests.coach.learners import assessed
from tests.helpers import HOUSE, game_of, play, write

SMALL = [Rules(5, 3, 2), Rules(5, 3, 2, "claim", False)]
best_reply = cache(BestReply)


class FollowsHints:
    def __init__(self, style):
        self._style = style

    def claim(self, view):
        return dilemma_in(view, self._style).best.choice

    def doubt(self, view):
        return dilemma_in(view, self._style).best.choice == "doubt"


@pytest.mark.parametrize("rules", SMALL)
@pytest.mark.parametrize("style", DOUBTS)
@pytest.mark.slow
def test_every_worth_is_that_of_a_best_reply_worked_out_apart(style, rules):
    for game in bot_games([Person("stretcher"), style], rules, 10, 1):
        for decision in Coaching(game).decisions(0):
            board, _, roll, claim, options, against, _ = decision.dilemma
            worths = best_reply(style).worths(board, roll, claim)
            assert {each.choice: each.worth for each in options} == pytest.approx(worths)
            assert worths[decision.dilemma.best.choice] == pytest.approx(max(worths.values()))
            chosen = worths[options[decision.chosen].choice]
            assert decision.cost == pytest.approx(max(worths.values()) - chosen, abs=1e-8)
            assert against == style


@pytest.mark.parametrize("style", DOUBTS)
def test_the_best_reply_is_told_of_no_mistake(style):
    for game in bot_games([best_reply(style), style], SMALL[0], 20, 1):
        assert Coaching(game).given_away(0) == 0


@pytest.mark.parametrize("style", DOUBTS)
def test_no_tell_contradicts_the_hints(style):
    games = bot_games([FollowsHints(style), style], HOUSE, 8, 1)
    assert assessed(list(games)).tells() == []


def test_a_hint_names_the_rival_that_it_assumes():
    game = game_of("14", ("Ana", "Bo:bluffer"), first=1)
    assert hint(dilemma_in(game.view(0), "bluffer"), "Bo").startswith(
        "Best against Bo: doubt. This 4 is a lie about 8 times in 10"
    )


def assumed(game):
    return [each.dilemma.against for each in Coaching(game).decisions(0)]


def test_a_claim_that_the_style_never_makes_is_judged_by_the_equilibrium():
    assert assumed(game_of("11- 22- 11- 44-", ("Ana", "Bo:bluffer"))) == [
        *["bluffer", None],
        *["bluffer", "bluffer"],
    ]


def test_a_seat_that_changes_hands_changes_whom_the_coach_assumes():
    game = game_of("11- 22-")
    game.play(ev.SeatChanged(1, "novice"))
    assert assumed(play(game, "11- 22-")) == [None, None, "novice", "novice"]


def test_other_rivals_are_judged_by_safe_play():
    assert assumed(game_of("11- 22-", ("Ana", "Bo:expert"))) == [None, None]


def test_at_a_larger_table_an_answer_is_judged_by_the_movers_habit():
    game = game_of("11- 14- 22-", ("Ana", "Bo:bluffer", "Chul:novice"))
    claim, to_the_parrot, to_the_monkey = (each.dilemma for each in Coaching(game).decisions(0))
    assert (claim.against, to_the_parrot.against, to_the_monkey.against) == (
        None,
        "bluffer",
        "novice",
    )
    assert to_the_parrot.best.risk == pytest.approx(5 / 6)
    assert to_the_monkey.best.risk == pytest.approx(1 / 3)
    assert "a lie about 8 times in 10" in reason(to_the_parrot)


def test_the_json_has_each_decision_and_what_each_player_gave_away(run, tmp_path):
    opening = ev.Opening((2, 2), (4, 0), (0, 1, 0, 1))
    game = game_of("X4-", ("Bo:novice", "Ana"), opening=opening)
    path = write(game, tmp_path / "game.json")
    found = json.loads(run("audit", path, "--coach", "--json", "--reveal")[1])
    claim, answer = found["turns"][0]["decisions"]
    assert answer["costly"] is True
    assert (claim["seat"], claim["chosen"], claim["against"]) == (0, "4", None)
    assert (answer["seat"], answer["chosen"], answer["against"]) == (1, "believe", "novice")
    assert answer["worth"] == pytest.approx({"believe": 0.4176, "doubt": 0.5564}, abs=1e-4)
    assert answer["cost"] == found["players"][1]["given_away"] == pytest.approx(0.1388, abs=1e-4)
    assert ciaotui.audit(game, coach=True) == found
