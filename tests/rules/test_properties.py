from functools import reduce
from hashlib import sha256

import pytest

from ciaotui.rules import events as ev
from ciaotui.rules.match import Score
from ciaotui.rules.outcome import board_after, outcome
from ciaotui.rules.players import Player, colours, letters, number_bots
from ciaotui.rules.referee import begin, evolve
from tests.helpers import game_at, play, random_game

GAMES = [random_game(seed) for seed in range(150)]


def test_pawns_are_conserved():
    for game in GAMES:
        for seat, left in enumerate(game.board.pawns):
            falls = sum(isinstance(e, ev.Fell) and e.seat == seat for e in game.events)
            assert left + game.board.across(seat) + falls == game.rules.pawns


def test_every_turn_shortens_the_way_so_every_game_ends():
    def way(board):
        return sum(board.pawns) * board.rules.ladder - sum(board.rungs)

    assert all(0 <= way(turn.after) < way(turn.before) for game in GAMES for turn in game.turns)


def test_the_events_rebuild_the_state():
    for game in GAMES:
        assert reduce(evolve, game.events[1:], begin(game.start)) == game.state


def test_the_solvers_shortcut_agrees_with_the_events():
    for turn in (turn for game in GAMES for turn in game.turns[:-1]):
        result = outcome(turn.before, turn.claim, turn.doubter, turn.roll)
        assert board_after(turn.before, result) == turn.after


def test_the_fingerprint_hashes_the_rules_and_every_turn():
    game = play(game_at((1, 2)), "141 X3-")
    assert game.fingerprint() is None
    text = b"9,7,3,difference,1,2,0;141;X3-;XX-;XX-"
    assert play(game, "XX- XX-").fingerprint() == sha256(text).hexdigest()[:16]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ana", "Al", "Nora"], "ALN"),
        (["김철수", "Дима", "Éva"], "GDE"),
        (["🎲", "[/", "Xi"], "ABI"),
    ],
)
def test_every_pawn_gets_its_own_letter(names, expected):
    assert "".join(letters(list(map(Player, names)))) == expected


def test_bots_of_one_style_are_numbered():
    players = [
        Player("x", "novice"),
        Player("Expert"),
        Player("x", "novice"),
        Player("x", "expert"),
    ]
    assert [p.name for p in number_bots(players)] == ["novice 1", "Expert", "novice 2", "expert 1"]


def test_a_picked_letter_or_colour_comes_before_anyone_elses_usual_one():
    players = [Player("Ana"), Player("Bo", colour="red", letter="A")]
    assert (letters(players), colours(players)) == (("N", "A"), ("blue", "red"))


@pytest.mark.parametrize(
    ("wins", "first_to", "champion"),
    [((2, 1), 2, 0), ((2, 2), 2, None), ((2, 3), 2, 1), ((1, 0), 2, None), ((9, 0), None, None)],
)
def test_a_match_is_won_by_one_player_alone(wins, first_to, champion):
    assert Score(wins, first_to, 1).champion == champion


def test_a_shared_win_counts_for_each():
    assert Score.of([play(game_at((1, 0)), "XX-")]).wins == (1, 1)
