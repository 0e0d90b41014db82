import pytest

from ciaotui.words.lines import plain
from ciaotui.record import copies
from ciaotui.words.advice import hint, judgement
from ciaotui.review.coach import Coaching
from ciaotui.words.turns import Wording
from ciaotui.rules.options import PRESETS
from ciaotui.study.simulate import bot_games
from tests.helpers import HOUSE, NAMES, game_at, game_of, play, random_game


@pytest.mark.parametrize("seats", [2, 4])
def test_no_choice_in_the_mix_is_a_mistake_even_when_it_turns_out_wrong(seats):
    coachings = [Coaching(game) for game in bot_games(["expert"] * seats, HOUSE, 4, 1)]
    assert any(turn.verdict == "wrongly_doubted" for c in coachings for turn in c.game.turns)
    for coaching in coachings:
        assert coaching.exact == (seats == 2)
        assert {each.cost for turn in coaching.by_turn for each in turn} == {0}


def test_a_needless_lie_is_a_mistake_in_a_familys_words():
    coaching = Coaching(game_of("41-"))
    [slip] = coaching.costliest(0)
    options = slip.options
    assert slip.cost == pytest.approx(options[3].worth - options[0].worth, abs=1e-6)
    cost = round(100 * slip.cost)
    assert (
        plain(judgement(Wording(NAMES), slip)) == f"Saying 1 here cost Ana {cost} chances in 100."
    )
    assert (coaching.accuracy(0), cost > 1) == (0, True)


def test_believing_a_winning_claim_throws_away_every_chance():
    game = game_at((5, 5), (8, 4), (0, 1, 0, 1), rules=PRESETS["published"])
    coaching = Coaching(play(game, "44-"))
    believe, doubt = coaching.decisions(1)[0].options
    assert (believe.share, believe.worth) == (0, 0)
    assert coaching.decisions(1)[0].cost == pytest.approx(doubt.worth)


def test_an_answer_is_judged_without_the_roll():
    def answer(turn):
        return Coaching(game_of(f"44- 44- 44- {turn}")).decisions(0)[-1]

    assert answer("110").options == answer("X10").options
    assert answer("110").cost == answer("X10").cost


def test_the_dice_are_what_the_roll_did_and_one_players_mistake_is_the_others_gain():
    assert Coaching(game_of("44-")).split(0).dice > 0 > Coaching(game_of("X2-")).split(0).dice
    coaching = Coaching(random_game(1, NAMES[:2], HOUSE))
    ana, bo = coaching.split(0), coaching.split(1)
    assert ana.mistakes == pytest.approx(-bo.rivals_mistakes)
    assert ana.mistakes < 0
    assert sum(ana) == pytest.approx(int(0 in coaching.game.winners))


def test_a_hidden_roll_is_not_coached():
    coaching = Coaching(copies.public(game_of("41-")))
    assert [each.seat for each in coaching.by_turn[1]] == [1]


def test_a_hint_gives_the_mix_and_says_when_it_is_estimated():
    assert hint(game_of("4").view(0)) == "Hint: say 4."
    assert hint(game_of("4", NAMES[:3]).view(0)) == "Hint (estimated): say 4."
