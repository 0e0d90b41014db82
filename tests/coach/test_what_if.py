"""Each what-if, against the referee playing that turn."""

import pytest

from ciaotui import load
from ciaotui.base.lines import plain
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.what_if import chance_after, what_ifs
from ciaotui.coach.what_if_words import Weighing, verdict
from ciaotui.log import copies
from ciaotui.rules import events as ev
from ciaotui.rules.referee import claimed
from ciaotui.wording import Wording
from tests.helpers import NAMES, ROOT, game_of, random_game


def refereed(game, turn, claim, doubter):
    other = copies.before(game, game.start, turn.number)
    other.play(ev.Rolled(turn.seat, turn.roll))
    other.play(claimed(turn.seat, claim))
    if len(other.turns) < turn.number:
        other.play(ev.Believed() if doubter is None else ev.Doubted(doubter))
    return other.turns[-1]


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow
def test_every_what_if_of_every_turn_is_what_the_rules_make_of_it(seed):
    game = random_game(seed)
    for turn in game.turns:
        found = what_ifs(turn)
        assert len(found) >= 3
        for what_if in found:
            [case] = what_if.cases
            assert case.after == refereed(game, turn, case.claim, case.doubter).after
            if what_if.seat == turn.seat:
                assert case.claim == what_if.choice != turn.claim
            else:
                assert case.claim == turn.claim


def test_only_the_nearest_doubt_counts():
    turn = game_of("X42", NAMES[:4]).turns[0]
    answers = [(each.choice, each.cases[0].doubter) for each in what_ifs(turn)[:3]]
    assert answers == [("doubt", 1), ("believe", None), ("doubt", 2)]


def test_a_hidden_roll_gives_both_cases_whatever_it_was():
    truth, lie = (copies.public(game_of(turn)).turns[0] for turn in ("44-", "14-"))
    assert what_ifs(truth) == what_ifs(lie)
    assert [case.after.pawns for case in what_ifs(lie)[0].cases] == [(7, 6), (6, 7)]


@pytest.mark.parametrize("name", ["duel", "four"])
def test_a_verdict_that_hindsight_seems_to_contradict_says_why(name):
    game = load(ROOT / "saves" / f"example-{name}.json")
    coaching = Coaching(game)
    explained = 0
    for turn in game.turns:
        weighing = Weighing.of(coaching, turn.number)
        for each in what_ifs(turn):
            said = plain(verdict(each, weighing, Wording(game.start.players)))
            instead, happened = (
                round(100 * chance_after(weighing.outlook, case, each.seat))
                for case in (each.cases[0], turn.seen())
            )
            agrees = instead == happened
            if " was better" in said or " was worse" in said:
                agrees = instead > happened if " was better" in said else instead < happened
            assert ("this time" in said) == (not agrees), said
            explained += not agrees
    assert explained
