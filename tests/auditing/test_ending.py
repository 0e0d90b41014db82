"""What the ending says, checked against the game that it is about."""

import re

import pytest

from ciaotui.auditing.awards import Award, for_everyone, one_each
from ciaotui.auditing.cards import cards, headline
from ciaotui.auditing.counts import tallies
from ciaotui.auditing.ending import acts, bold_claim, boldest_claim, podium, ranks, turned_over
from ciaotui.base.lines import plain
from ciaotui.rules.options import Rules
from ciaotui.wording import Wording
from tests.helpers import HOUSE, NAMES, game_of, random_game

GAMES = [random_game(seed, NAMES[: 2 + seed % 4], HOUSE) for seed in range(24)]
each_game = pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))


def podium_of(game):
    return "\n".join(map(plain, podium(game.board, Wording(game.start.players))))


def reveals_of(game):
    words = Wording(game.start.players)
    turns = [act.turn for act in acts(game) if act.kind == "reveal"]
    return [f"{plain(bold_claim(turn, words))}\n{plain(turned_over(turn))}" for turn in turns]


@each_game
def test_the_podium_has_the_winner_first_and_everyones_points(game):
    rows = re.findall(r"(\d)\. (\w+): (\d) across, (\d+) points?", podium_of(game))
    seats = [game.names.index(name) for _, name, _, _ in rows]
    places = [int(place) for place, *_ in rows]
    assert sorted(seats) == list(game.board.seats)
    assert seats[0] in game.winners
    assert places[0] == 1
    assert places == sorted(places)
    points = [int(row[3]) for row in rows]
    assert points == [game.board.scores[seat] for seat in seats]
    assert points[1:] == sorted(points[1:], reverse=True)
    assert [int(row[2]) for row in rows] == [game.board.across(seat) for seat in seats]


@each_game
def test_a_claim_that_is_turned_over_is_told_as_it_was(game):
    reveals = reveals_of(game)
    assert reveals
    for reveal in reveals:
        number, name, claim = re.search(r"In turn (\d+), (\w+) said (\d)", reveal).groups()
        turn = game.turns[int(number) - 1]
        assert name == game.names[turn.seat]
        assert int(claim) == turn.claim
        assert turn.doubter is None
        assert re.search(rf"It was an? {turn.roll}\.", reveal)
        assert ("A lie!" in reveal) == (turn.roll != turn.claim)
        assert ("The truth!" in reveal) == (turn.roll == turn.claim)
        if turn.seat in turn.after.winners() and turn.after.across(turn.seat) == 3:
            assert "won the game" in reveal
        elif turn.after.across(turn.seat) > turn.before.across(turn.seat):
            assert "and crossed" in reveal
        else:
            assert f"moved to rung {turn.after.rungs[turn.seat]}." in reveal


def test_the_claim_that_won_is_turned_over():
    game = game_of("11- 11- 11- 11- 22- 11- X4-", rules=Rules(8, 1, 1))
    reveals = "\n".join(reveals_of(game))
    assert "In turn 7, Ana said 4, and won the game.\nA lie!" in reveals


def test_a_person_among_bots_gets_a_bots_claim_to_guess_at():
    game = game_of("11- 22- X4-", ("Ana", "Bo:honest"), Rules(5, 1, 1))
    assert reveals_of(game) == [
        "In turn 2, Bo said 2, and moved to rung 2.\nThe truth! It was a 2."
    ]


def test_those_who_are_level_on_points_share_a_place():
    assert ranks(game_of("11- 22- 33- 44-", NAMES[:3], Rules(5, 1, 1)).board) == [1, 2, 2]


@pytest.mark.parametrize("seed", range(60))
def test_everyone_gets_an_award_that_is_true_of_them(seed):
    game = random_game(seed)
    seats = game.board.seats
    claims = [[t for t in game.turns if t.seat == seat and t.claim != "X"] for seat in seats]
    doubts = [[t for t in game.turns if t.doubter == seat] for seat in seats]
    lies = [[turn for turn in own if turn.lie] for own in claims]
    catches = [sum(turn.lie for turn in own) for own in doubts]
    given = one_each(tallies(game))
    assert len(given) == len(seats)
    for seat, award in enumerate(given):
        believed_lies = [turn for turn in lies[seat] if turn.doubter is None]
        pips = [0 if t.roll == "X" else t.roll for t in game.turns if t.seat == seat]
        is_true = {
            Award.BIGGEST_LIAR: len(lies[seat]) == max(map(len, lies)) > 0,
            Award.BEST_CATCHER: catches[seat] == max(catches) > 0,
            Award.POKER_FACE: 2 * len(believed_lies) > len(lies[seat]),
            Award.HONEST_SOUL: all(turn.roll == "X" for turn in lies[seat]),
            Award.GOLDEN_DIE: sum(pips) > len(pips) * 10 / 6,
            Award.CAUGHT_A_LIE: catches[seat],
            Award.FOOLED_THE_TABLE: any(turn.before.doubters() for turn in believed_lies),
            Award.BRAVE_DOUBTER: doubts[seat],
            Award.TRUTH_TELLER: not lies[seat],
            Award.TRUSTING_HEART: not doubts[seat],
        }
        assert is_true[award]


def test_a_crossing_is_bolder_than_a_bigger_claim():
    game = game_of("44- 22- 33- 33- 22- 11- 11- 11-")
    assert boldest_claim(game).number == 5
    game = game_of("44- 44- 22- 44- 33- X3- 11- 11-", ("Ana", "Bo", "Chul:honest"))
    assert boldest_claim(game).seat != 2


@each_game
def test_the_audit_and_the_ending_give_the_same_awards(game):
    at_the_end = list(map(plain, for_everyone(game, Wording(game.start.players))))
    on_cards = [f"{plain(card.blocks[-1].text)}: {card.name.text}" for card in cards(game).cards]
    assert at_the_end == on_cards
    [liar] = [award.split(": ")[1] for award in at_the_end if "Biggest liar" in award]
    assert liar in plain(headline(game)).split(" lied most")[0]
