import pytest

from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import plain
from ciaotui.coach.advice import explained, hint, slip
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import dilemma_in
from ciaotui.log import copies
from ciaotui.rules import events as ev
from ciaotui.rules.options import PRESETS
from ciaotui.table.bot_games import bot_games
from tests.helpers import HOUSE, NAMES, game_at, game_of, play, random_game


@pytest.mark.parametrize("seats", [2, 4])
def test_no_choice_in_the_mix_is_a_mistake_even_when_it_turns_out_wrong(seats):
    coachings = [Coaching(game, endgame=0) for game in bot_games(["expert"] * seats, HOUSE, 4, 1)]
    assert any(turn.verdict == "wrongly_doubted" for c in coachings for turn in c.game.turns)
    for coaching in coachings:
        assert {each.cost for turn in coaching.by_turn for each in turn} == {0}


def test_a_needless_lie_is_a_mistake_in_a_familys_words():
    coaching = Coaching(game_of("41-"))
    [lie] = coaching.costliest([0])
    options = lie.dilemma.options
    assert lie.cost == pytest.approx(options[3].worth - options[0].worth, abs=1e-6)
    assert plain(explained(Wording(coaching.game.start.players), lie.dilemma, lie.chosen)) == (
        f"Saying 1 here would cost Ana {round(100 * lie.cost)} chances in 100 against a perfect"
        " rival. Safe play: say 4. Your true 4 goes farther than a 1, and whoever doubts it loses"
        " a pawn."
    )


def test_a_doubt_that_a_nearer_one_overruled_is_said_to_be_one():
    game = game_of("44- 44- 44- 44- 44- 44- 11", NAMES[:3])
    game.play(ev.Doubted(1, (None, "doubt", "doubt")))
    decision = Coaching(game, endgame=0).decisions(2)[-1]
    told = plain(slip(Wording(game.start.players), game, decision))
    assert "Chul doubted too, but Bo was nearer." in told


def test_with_nobody_left_to_doubt_the_hint_is_to_go_far():
    game = play(game_at((3, 0), (7, 0), (0, 0)), "1")
    assert hint(dilemma_in(game.view(0), None)) == (
        "Safe play: say 2. Nobody is left to doubt you, so go as far as you can."
    )


def test_believing_a_winning_claim_throws_away_every_chance():
    game = game_at((5, 5), (8, 4), (0, 1, 0, 1), rules=PRESETS["published"])
    coaching = Coaching(play(game, "44-"))
    believe, doubt = coaching.decisions(1)[0].dilemma.options
    assert (believe.share, believe.worth) == (0, 0)
    assert coaching.decisions(1)[0].cost == pytest.approx(doubt.worth)


def test_an_answer_is_judged_without_the_roll():
    def answer(turn):
        return Coaching(game_of(f"44- 44- 44- {turn}")).decisions(0)[-1]

    assert answer("110").dilemma == answer("X10").dilemma
    assert answer("110").cost == answer("X10").cost


def test_the_dice_are_what_the_roll_did():
    assert Coaching(game_of("44-")).split(0).dice > 0 > Coaching(game_of("X2-")).split(0).dice
    coaching = Coaching(random_game(1, NAMES[:2], HOUSE))
    ana = coaching.split(0)
    assert ana.mistakes < 0
    assert sum(ana) == pytest.approx(int(0 in coaching.game.winners) - coaching.chances[0][0])


def test_a_hidden_roll_is_not_coached():
    coaching = Coaching(copies.public(game_of("41-")))
    assert [each.seat for each in coaching.by_turn[1]] == [1]


def test_a_hint_gives_the_mix_and_says_when_it_is_estimated():
    for seats, caveat in ((2, ""), (3, ", as far as the coach can tell")):
        dilemma = dilemma_in(game_of("4", NAMES[:seats]).view(0), None)
        assert hint(dilemma).startswith(f"Safe play{caveat}: say 4. Your true 4 goes farther")


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_options_in_a_mix_are_worth_the_same_and_none_is_worth_more(seats):
    coaching = Coaching(random_game(seats, NAMES[:seats], HOUSE), endgame=300)
    for decision in (each for turn in coaching.by_turn for each in turn):
        options = decision.dilemma.options
        best = max(option.worth for option in options)
        assert all(best - option.worth <= 0.001 for option in options if option.share > 0.001)
