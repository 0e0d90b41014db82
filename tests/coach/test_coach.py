from dataclasses import replace

import pytest

from ciaotui import load
from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import plain
from ciaotui.coach.advice import explained, hint, slip
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import dilemma_in
from ciaotui.coach.what_if import told, what_ifs
from ciaotui.features.explore.exploration import Exploration
from ciaotui.log import copies
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.rules.position import from_text
from ciaotui.table.bot_games import bot_games
from tests.coach.follower import share_won_by_following
from tests.helpers import HOUSE, NAMES, ROOT, game_at, game_of, play, random_game


@pytest.mark.parametrize("seats", [2, 4])
def test_no_choice_in_the_mix_is_a_mistake_even_when_it_turns_out_wrong(seats):
    coachings = [Coaching(game) for game in bot_games(["expert"] * seats, HOUSE, 4, 1)]
    assert any(turn.verdict == "wrongly_doubted" for c in coachings for turn in c.game.turns)
    for coaching in coachings:
        # Bots play on by the estimate where the coach has solved the endgame.
        made = [each for turn in coaching.by_turn for each in turn]
        assert not any(each.is_costly for each in made if each.dilemma.is_exact == (seats == 2))


def test_a_needless_lie_is_a_mistake_in_a_familys_words():
    coaching = Coaching(game_of("41-"))
    [lie] = coaching.costliest([0])
    options = lie.dilemma.options
    assert lie.cost == pytest.approx(options[3].worth - options[0].worth, abs=1e-6)
    assert plain(explained(Wording(coaching.game.start.players), lie)) == (
        f"Saying 1 here would cost Ana {round(100 * lie.cost)} chances in 100 against a perfect"
        " rival. Safe play: say 4. Your true 4 goes farther than a 1, and whoever doubts it loses"
        " a pawn."
    )


def test_a_doubt_that_a_nearer_one_overruled_is_said_to_be_one():
    game = game_of("44- 44- 44- 44- 44- 44- 11", NAMES[:3])
    game.play(ev.Doubted(1, (None, "doubt", "doubt")))
    decision = Coaching(game).decisions(2)[-1]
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
    coaching = Coaching(random_game(seats, NAMES[:seats], HOUSE))
    for decision in (each for turn in coaching.by_turn for each in turn):
        options = decision.dilemma.options
        if decision.dilemma.claim and seats == 2:
            continue  # The answer to a claim that is never made need only deter it.
        best = max(option.worth for option in options)
        assert all(best - option.worth <= 0.001 for option in options if option.share > 0.001)


def test_answers_that_are_worth_the_same_keep_their_mix():
    found = Exploration.of(from_text("5@5,4@3/00", HOUSE), None)
    believe, doubt = found.answers(1)[1].options
    assert believe.worth == pytest.approx(doubt.worth)
    assert round(doubt.share, 2) == 0.96


@pytest.mark.parametrize("rules", [Rules(5, 3, 2), Rules(5, 3, 2, "claim", False)])
def test_whoever_follows_the_shares_that_are_shown_cannot_be_beaten(rules):
    assert share_won_by_following(rules) > 0.49


def test_a_claim_that_safe_play_never_lies_with_may_be_a_lie():
    start, *events = load(ROOT / "saves" / "example-four.json").events
    people = tuple(replace(player, bot=None) for player in start.players)
    coaching = Coaching(Game.of([replace(start, players=people), *events]))
    [doubt] = [each for each in coaching.by_turn[26] if coaching.game.names[each.seat] == "Chul"]
    turn = coaching.game.turns[25]
    [belief] = [each for each in what_ifs(turn) if each.seat == doubt.seat]
    said = told(belief, turn, coaching.outlooks[25], Wording(people))
    assert doubt.dilemma.is_taken_as_true
    assert "That takes the claim as true" in plain(said[-1])


def test_turns_that_were_set_beforehand_are_not_coached():
    by_turn = Coaching(game_of("41- 41- 41-", scripted_turns=2)).by_turn
    assert list(map(len, by_turn)) == [0, 0, 0, 2]


def test_an_estimated_mistake_is_named_only_if_it_is_large_and_outlasts_the_estimates_error():
    coaching = Coaching(random_game(2, NAMES[:4], HOUSE))
    made = [each for turn in coaching.by_turn for each in turn if not each.dilemma.is_exact]
    assert min(each.cost for each in made if each.is_costly) >= 0.025
    assert any(each.dilemma.is_costly(each.chosen) and not each.is_costly for each in made)
