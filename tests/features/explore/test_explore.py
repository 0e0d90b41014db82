"""The analysis board: its positions, its figures and its command."""

import orjson
import pytest

from ciaotui.features.explore import editing
from ciaotui.features.explore.exploration import Exploration
from ciaotui.rules.options import Rules
from ciaotui.rules.position import as_text, fault_in, from_mover, from_text, with_rules
from tests.coach.best_reply import BestReply
from tests.helpers import HOUSE, random_game

KNOWN = "2@4,2@0/0101"


def explored(run, *words):
    status, out, _ = run("explore", "--json", *words)
    assert status == 0
    return orjson.loads(out)


def test_the_answer_changes_with_the_rival(run):
    perfect = explored(run, KNOWN)["answers"]["4"]
    monkey = explored(run, KNOWN, "--against", "monkey")["answers"]["4"]
    assert perfect["believe"] >= perfect["doubt"] - 1e-6
    assert monkey == pytest.approx({"believe": 0.4176, "doubt": 0.5564}, abs=1e-4)


def test_a_rival_changes_neither_the_chances_nor_the_equilibrium(run):
    perfect = explored(run, KNOWN)
    parrot = explored(run, KNOWN, "--against", "bluffer")
    assert (parrot["win_chance"], parrot["best"]) == (perfect["win_chance"], perfect["best"])
    assert list(parrot["answers"]) == ["4"]
    assert list(parrot["claims"]["X"]) == ["1", "2", "3", "4", "X"]
    assert list(parrot["claims"]["1"]) == ["1", "2", "3", "4"]


def test_the_claims_agree_with_a_best_reply_worked_out_apart():
    board = from_text("1@4,2@6/0101", HOUSE)
    for roll, dilemma in Exploration.of(board, "skeptic").claims().items():
        worths = BestReply("skeptic").worths(board, roll, None)
        assert dilemma.worths == pytest.approx({str(key): each for key, each in worths.items()})


@pytest.mark.parametrize(
    ("position", "exact"),
    [("7@0,7@0,7@0,7@0,7@0", False), ("1@8,1@8,1@8", True), ("7@0,0@0/---1", True)],
)
def test_it_says_when_it_estimates(run, position, exact):
    found = explored(run, position)
    assert found["exact"] is exact
    assert sum(found["win_chance"]) == pytest.approx(1, abs=1e-4)
    assert ("Estimated" in run("explore", position, "--plain")[1]) is not exact


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["2@9,2@0"], "rung 9"),
        (["0@0,2@0"], "no pawn to move"),
        (["7@0,7@0/0"], "more pawns"),
        (["2@0,2@0/000"], "would have won"),
        (["2@0,2@0/0-1"], "gap"),
        (["2@0,2@0/2"], "no seat 2"),
        (["2@0"], "2 to 5"),
        (["2@0,2@0:quick", "--ladder", "7"], "other rules"),
        (["two at four"], "like 2@4"),
        ([""], "like 2@4"),
        (["5@0,5@0", "--rules", "quick"], "more pawns"),
        (["--against", "jaguar"], "no fixed habit"),
        (["2@0,2@0,2@0", "--against", "novice"], "two players"),
    ],
)
def test_wrong_usage_is_refused_with_its_cause(run, words, cause):
    status, out, error = run("explore", "--json", *words)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize(
    "typed", [" 2@4, 2@0 / 0101\n", '"2@4,2@0/0101"', "２＠４，２＠０／０１０１"]
)
def test_a_position_is_read_as_people_paste_it(typed):
    assert as_text(from_text(typed, HOUSE)) == KNOWN


@pytest.mark.parametrize("seed", range(10))
def test_every_position_of_a_game_survives_as_text_and_can_be_edited(seed):
    for turn in random_game(seed).turns:
        board = from_mover(turn.before)
        assert from_text(as_text(board), board.rules) == board
        for edited in (editing.with_pawns(board, 0, 1), editing.uncrossed(board, 0)):
            assert "more pawns" not in (fault_in(edited) or "")


@pytest.mark.parametrize("seed", range(20))
def test_a_position_brings_its_rules_along(seed):
    board = from_mover(random_game(seed).turns[0].before)
    assert from_text(with_rules(board), Rules(2, 1, 1)) == board


@pytest.mark.parametrize("rules", ["fast", "quick,rungs=7", "quick,ladder=x", "quick,admit_x=1"])
def test_unknown_rules_are_named(run, rules):
    status, _, errors = run("explore", f"2@0,2@0:{rules}", "--json")
    assert (status, f'"{rules.split(",")[-1]}" is no rule' in errors) == (2, True)
