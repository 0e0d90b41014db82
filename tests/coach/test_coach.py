import re
from dataclasses import replace

import pytest

from ciaotui import load
from ciaotui.base.lines import plain
from ciaotui.coach.advice import hint
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import dilemma_in
from ciaotui.coach.histories import Histories
from ciaotui.coach.review import review
from ciaotui.coach.what_if import what_ifs
from ciaotui.coach.what_if_words import Weighing, as_lines, verdict
from ciaotui.features.explore.exploration import Exploration
from ciaotui.log import copies
from ciaotui.rules.game import Game
from ciaotui.rules.options import PRESETS, QUICK, Rules
from ciaotui.rules.position import from_text
from ciaotui.table.game.bot_games import bot_games
from ciaotui.wording import Wording
from tests.coach.follower import share_won_by_following
from tests.helpers import HOUSE, NAMES, ROOT, game_at, game_of, play, random_game


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.slow
def test_no_choice_in_the_mix_is_a_mistake_even_when_it_turns_out_wrong(seats):
    coachings = [Coaching(game) for game in bot_games(["expert"] * seats, HOUSE, 4, 1)]
    assert any(turn.verdict == "wrongly_doubted" for c in coachings for turn in c.game.turns)
    for coaching in coachings:
        # Bots play on by the estimate where the coach has solved the endgame.
        made = [each for turn in coaching.by_turn for each in turn]
        assert not any(each.is_costly for each in made if each.dilemma.is_exact == (seats == 2))


def reviewed(game):
    return review(Coaching(game), Histories.alone(game))


def test_a_needless_lie_is_a_mistake_in_a_familys_words():
    game = game_of("41-")
    [lie] = Coaching(game).mistakes([0])
    options = lie.dilemma.options
    assert lie.cost == pytest.approx(options[3].worth - options[0].worth, abs=1e-6)
    [row] = [each for each in reviewed(game).rows if each.seat == 0]
    assert (plain(row.chose), row.better) == ("said 1 on a 4", "say 4")
    assert row.cost_text == f"{round(100 * lie.cost)}%"
    assert plain(row.why).startswith("The true 4 goes farther than a 1")


def test_like_mistakes_share_a_row():
    [row] = [each for each in reviewed(game_of("41- 11- 41-")).rows if each.seat == 0]
    assert (row.turns, row.cost_text.endswith("% each")) == ([1, 3], True)
    assert "It worked" not in plain(row.why)


def test_a_bot_goes_by_its_name_at_the_table():
    rows = reviewed(game_of("11- X4- 11- 24-", ("Ana", "Dee:bluffer"), QUICK)).rows
    [row] = [each for each in rows if each.better == "doubt"]
    assert (plain(row.chose), row.basis) == (
        "believed Dee's 4",
        "judged by the habit of the bot Dee",
    )


def test_with_nobody_left_to_doubt_the_hint_is_to_go_far():
    game = play(game_at((3, 0), (7, 0), (0, 0)), "1")
    assert hint(dilemma_in(game.view(0), None), "Bo") == (
        "Safe play: say 2. Nobody is left to doubt, so the farthest claim is best."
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


def test_a_hidden_roll_is_not_coached():
    coaching = Coaching(copies.public(game_of("41-")))
    assert [each.seat for each in coaching.by_turn[1]] == [1]


def test_a_hint_gives_the_mix_and_says_when_it_is_estimated():
    for seats, caveat in ((2, ""), (3, ", as far as the coach can tell")):
        dilemma = dilemma_in(game_of("4", NAMES[:seats]).view(0), None)
        assert hint(dilemma, "Bo").startswith(f"Safe play{caveat}: say 4. The true 4 goes farther")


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


def test_believing_the_last_claim_of_the_example_is_a_mistake():
    game = load(ROOT / "saves" / "example-duel.json")
    coaching = Coaching(game)
    turn = game.turns[-1]
    [belief] = [each for each in coaching.by_turn[turn.number] if each.seat == 0]
    assert belief.is_costly
    assert belief.cost == pytest.approx(coaching.outlooks[-1].after[4, 1, 1, 0] / 3)
    said = verdict(
        what_ifs(turn)[0], Weighing.of(coaching, turn.number), Wording(game.start.players)
    )
    assert plain(said).startswith("Doubting was better, by what Ana knew then.")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_believing_a_claim_that_wins_is_a_mistake_at_any_table(seats):
    pawns = (5,) * seats
    game = game_at(pawns, (8, *(4,) * (seats - 1)), (0, 1, 0, 1))
    coaching = Coaching(play(game, "X1-"))
    assert all(each.is_costly for each in coaching.decisions(1))


def test_no_sentence_takes_a_lie_as_true_and_each_verdict_agrees_with_the_mistakes():
    start, *events = load(ROOT / "saves" / "example-four.json").events
    people = tuple(replace(player, bot=None) for player in start.players)
    games = [Game.of([replace(start, players=people), *events])]
    games += [random_game(seed, NAMES[:2], HOUSE) for seed in range(20)]
    for game in games:
        coaching = Coaching(game)
        for turn in game.turns:
            weighing = Weighing.of(coaching, turn.number)
            said = " ".join(map(plain, as_lines(turn, weighing, Wording(game.start.players))))
            assert not re.search("as true|never lies|true every time", said)
            assert ("was better" in said) == any(each.is_costly for each in weighing.decisions)


def test_turns_that_were_set_beforehand_are_not_coached():
    by_turn = Coaching(game_of("41- 41- 41-", scripted_turns=2)).by_turn
    assert list(map(len, by_turn)) == [0, 0, 0, 2]


def test_an_estimated_mistake_is_named_only_if_it_is_large_and_outlasts_the_estimates_error():
    coaching = Coaching(random_game(2, NAMES[:4], HOUSE))
    made = [each for turn in coaching.by_turn for each in turn if not each.dilemma.is_exact]
    made = [each for each in made if not each.dilemma.is_about_to_be_lost]
    assert min(each.cost for each in made if each.is_costly) >= 0.025
    assert any(each.dilemma.is_costly(each.chosen) and not each.is_costly for each in made)
