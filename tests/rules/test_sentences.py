"""One test for each sentence of the rules. Turns are written roll, claim, doubter."""

from dataclasses import replace

import pytest

from ciaotui.base.errors import IllegalMove, UsageError
from ciaotui.rules import events as ev
from ciaotui.rules.options import DIE, PRESETS, Rules
from ciaotui.rules.players import Player, check_table
from ciaotui.rules.referee import answered
from tests.helpers import NAMES, game_at, game_of, new_game, play


def test_two_to_five_players_sit_in_a_circle():
    players = [Player(name) for name in "abcdef"]
    for count in (2, 5):
        check_table(players[:count])
    for count in (1, 6):
        with pytest.raises(UsageError, match="2 to 5"):
            check_table(players[:count])


def test_the_seat_to_the_left_of_seat_n_is_n_plus_one():
    assert [turn.seat for turn in game_of("11- " * 4, NAMES[:3]).turns] == [0, 1, 2, 0]


def test_each_has_seven_pawns_with_exactly_one_on_the_ladder():
    board = new_game().board
    assert (board.pawns, board.rungs, board.reserve(0)) == ((7, 7), (0, 0), 6)


@pytest.mark.parametrize("turn", ["XX-", "44-"])
def test_a_new_pawn_starts_on_rung_0_at_once_when_the_last_falls_or_crosses(turn):
    board = play(game_at((7, 7), (6, 0)), turn).board
    assert (board.pawns[0], board.rungs[0]) == (6, 0)


def test_pawns_never_block_each_other():
    assert game_of("33- 33-").board.rungs == (3, 3)


def test_a_pawn_that_reaches_rung_9_is_across_and_steps_beyond_that_lapse():
    board = play(game_at((7, 7), (8, 5)), "44- 44-").board
    assert (board.steps, board.rungs) == ((0, 1), (0, 0))
    assert play(game_at((7, 7), (4, 0)), "44-").board.steps == ()


def test_the_scoreboard_has_steps_worth_1_to_8():
    assert game_at((5,) * 4, steps=(0, 1, 2, 3, 0, 1, 2, 3)).board.scores == (6, 8, 10, 12)


def test_a_pawn_that_crosses_takes_the_lowest_free_step():
    assert play(game_at((3, 3), (8, 0), (1, None, 1)), "11-").board.steps == (1, 0, 1)


def test_steps_above_8_exist_only_when_all_below_them_are_taken():
    full, rungs = (1, 2, 3, 4, 1, 2, 3, 4), (8, 0, 0, 0, 0)
    assert play(game_at((5,) * 5, rungs, full), "11-").events[-1] == ev.Crossed(0, 9)
    assert play(game_at((5,) * 5, rungs, (None, *full[1:])), "11-").events[-1] == ev.Crossed(0, 1)


def test_the_die_shows_1_2_3_4_x_x():
    assert DIE == (1, 2, 3, 4, "X", "X")
    with pytest.raises(IllegalMove):
        game_of("5")


def test_the_mover_rolls_in_secret():
    game = game_of("34")
    assert [game.view(seat).roll for seat in (0, 1, None)] == [3, None, None]


def test_the_mover_claims_a_number_from_1_to_4_true_or_not():
    assert [game_of(f"2{n}").state.claim for n in (1, 2, 3, 4)] == [1, 2, 3, 4]
    for claim in (0, 5):
        with pytest.raises(IllegalMove, match="1 to 4"):
            game_of(f"2{claim}")


def test_an_x_cannot_be_claimed_truthfully():
    assert {game_of(f"X{n}1").turns[0].verdict for n in (1, 2, 3, 4)} == {"caught"}


def test_where_admit_x_is_on_the_mover_may_show_the_x_and_lose_the_pawn():
    assert game_of("XX-").events[2:] == [ev.Admitted(0), ev.Revealed("X"), ev.Fell(0)]
    with pytest.raises(IllegalMove, match="do not allow"):
        game_of("XX-", rules=PRESETS["published"])


def test_only_a_real_x_can_be_admitted():
    with pytest.raises(IllegalMove, match="real X"):
        game_of("2X-")


def test_the_others_believe_or_doubt():
    assert new_game(NAMES[:3]).board.doubters() == [1, 2]
    with pytest.raises(IllegalMove, match="may not doubt"):
        game_of("220")


def test_of_those_who_want_to_doubt_the_nearest_to_the_movers_left_does():
    board = game_at((7,) * 4, mover=2).board
    assert answered(board, ("doubt", "doubt", None, "believe")).seat == 0
    assert answered(board, ("doubt", "doubt", None, "doubt")).seat == 3


def test_a_claim_that_would_cross_or_win_can_be_doubted_like_any_other():
    game = play(game_at((5, 7), (8, 0), (0, 0)), "X11")
    assert (game.finished, game.board.pawns) == (False, (4, 7))


def test_when_nobody_doubts_the_mover_advances_by_the_claim_and_the_roll_stays_secret():
    game = game_of("14-")
    assert game.board.rungs == (4, 0)
    assert game.view(1).history == game_of("44-").view(1).history


def test_a_doubted_truth_advances_the_mover_and_costs_the_doubter_a_pawn():
    board = play(game_at((7, 7), (0, 5)), "331").board
    assert (board.rungs, board.pawns) == ((3, 0), (7, 6))


def test_a_doubted_lie_costs_the_mover_the_pawn_and_advances_the_doubter():
    board = play(game_at((7, 7), (5, 1)), "241").board
    assert (board.rungs, board.pawns) == ((0, 3), (6, 7))


def test_the_fall_comes_first_then_the_advance():
    game = play(game_at((3, 0), (8, 0), (1,)), "111")
    assert game.events[-3:] == [ev.Fell(1, 1), ev.Advanced(0, 1), ev.Crossed(0, 1)]


def test_a_doubter_can_cross_and_win_by_the_reward():
    assert play(game_at((7, 5), (0, 7), (1, 1)), "X21").winners == (1,)


def test_the_turn_passes_to_the_next_seat_that_still_has_a_pawn_to_move():
    assert play(game_at((2, 0, 2)), "11-").board.mover == 2


def test_a_player_who_alone_has_pawns_left_keeps_rolling():
    assert [turn.seat for turn in play(game_at((2, 0)), "11- 11-").turns] == [0, 0]


@pytest.mark.parametrize(("reward", "rungs"), [("difference", [3, 3, 0]), ("claim", [4, 3, 2])])
def test_the_reward_is_the_difference_or_the_claim(reward, rungs):
    games = (game_of(turn, rules=Rules(reward=reward)) for turn in ("141", "X31", "421"))
    assert [game.board.rungs[1] for game in games] == rungs


def test_a_player_with_no_pawn_left_to_move_does_not_roll():
    with pytest.raises(IllegalMove, match="out of turn"):
        play(game_at((2, 0), steps=(1,)), "11-").play(ev.Rolled(1, 2))


def test_they_may_still_doubt_and_a_wrong_doubt_frees_their_highest_step():
    board = play(game_at((2, 0, 2), steps=(1, 1, 2)), "221").board
    assert (board.steps, board.free_step) == ((1, None, 2), 2)


def test_their_right_doubt_drops_the_liars_pawn_and_gains_them_nothing():
    game = play(game_at((2, 0), steps=(1,)), "X41")
    assert (game.events[-1], game.board.rungs, game.board.steps) == (ev.Fell(0), (0, 0), (1,))


def test_with_no_pawn_on_the_scoreboard_either_they_are_out():
    with pytest.raises(IllegalMove, match="may not doubt"):
        play(game_at((2, 0)), "X41")


def test_the_first_with_3_pawns_on_the_scoreboard_wins_at_once_whatever_the_scores():
    game = play(game_at((1, 1), (8, 0), (0, 0, None, 1, 1)), "11-")
    assert game.events[-1] == ev.GameEnded((0,), (6, 9))


def test_otherwise_the_game_ends_when_nobody_has_a_pawn_left_to_move():
    game = play(game_at((1, 1), steps=(0,)), "XX-")
    assert not game.finished
    assert play(game, "XX-").finished


def test_the_highest_sum_wins_red_on_steps_1_and_3_beats_blue_on_step_2():
    assert play(game_at((1, 0), steps=(0, 1, 0)), "XX-").events[-1] == ev.GameEnded((0,), (4, 2))


def test_a_tie_goes_to_the_player_on_the_highest_step():
    assert play(game_at((1, 0), steps=(0, 0, 1)), "XX-").events[-1] == ev.GameEnded((1,), (3, 3))


def test_if_no_pawn_is_on_the_scoreboard_all_share_the_win():
    assert play(game_at((1, 0, 0)), "XX-").winners == (0, 1, 2)


def test_the_presets_differ_in_the_reward_and_in_admitting():
    assert PRESETS["house"] == Rules(9, 7, 3, "difference", True)
    assert PRESETS["published"] == Rules(9, 7, 3, "claim", False)


@pytest.mark.parametrize(
    ("option", "low", "high"), [("ladder", 2, 20), ("pawns", 1, 9), ("goal", 1, 4)]
)
def test_each_option_has_its_range(option, low, high):
    for value in (low, high):
        assert getattr(replace(Rules(goal=1), **{option: value}), option) == value
    for value in (low - 1, high + 1):
        with pytest.raises(UsageError, match=option):
            replace(Rules(goal=1), **{option: value})


def test_the_goal_is_at_most_the_number_of_pawns():
    with pytest.raises(UsageError, match="at most"):
        Rules(pawns=2, goal=3)


@pytest.mark.parametrize(
    "other", ["Ana\u200b", "A\u00adna", "Ana\ufe0f", "Ana\u3164", "Ａｎａ", " ana"]
)
def test_names_that_look_the_same_cannot_share_a_table(other):
    with pytest.raises(UsageError, match="Names must differ"):
        check_table([Player("Ana"), Player(other)])
