from functools import cache

import numpy as np
import pytest
from scipy.optimize import linprog

from ciaotui.base.cache import path_for
from ciaotui.rules.board import Board
from ciaotui.rules.options import DIE, FACES, NUMBERS, PRESETS, Rules
from ciaotui.rules.outcome import board_after, outcome
from ciaotui.solver import cache as disk
from ciaotui.solver import oracle
from ciaotui.solver.exact import exploitability
from ciaotui.solver.oracle import build, oracle_for


def solved(rules, **options):
    return build(rules, 2, lambda _: None, **options)


@pytest.mark.parametrize(("preset", "value"), [("house", 0.514168983), ("published", 0.514087145)])
def test_the_first_movers_chance(preset, value):
    found = solved(PRESETS[preset], use_cache=False)
    assert found.chances([Board.opening(PRESETS[preset], 2)])[0, 0] == pytest.approx(
        value, abs=1e-9
    )
    assert found.solution.exploitability < 1e-7


def by_linprog(rules):
    """Seat 0's chance on every board that can be reached, from the rules and scipy alone."""
    values = {}

    @cache
    def value(board):
        if winners := board.winners():
            return (0 in winners) / len(winners)
        mover, [doubter] = board.mover, board.doubters() or [None]

        def worth(claim, by, face):
            chance = value(board_after(board, outcome(board, claim, by, face)))
            return 1 - chance if mover else chance

        # The doubter's program: four chances of doubting, then a ceiling for each face.
        rows, bounds = [], []
        for at, face in enumerate(FACES):
            for claim in [*NUMBERS, *["X"] * (face == "X" and rules.admit_x)]:
                rows.append(-np.eye(9)[4 + at])
                bounds.append(-worth(claim, None, face))
                if claim != "X":
                    rows[-1][claim - 1] = worth(claim, doubter, face) + bounds[-1]
        odds = [0] * 4 + [DIE.count(face) / 6 for face in FACES]
        best = linprog(odds, rows, bounds, bounds=(0, 1)).fun
        values[board] = 1 - best if mover else best
        return values[board]

    value(Board.opening(rules, 2))
    return values


@pytest.mark.parametrize(
    "rules",
    [Rules(5, 2, 1), Rules(3, 3, 2, "claim", False), Rules(2, 4, 3), Rules(2, 4, 4, "claim")],
)
@pytest.mark.slow
def test_every_position_of_a_small_game_agrees_with_linprog(rules):
    expected, found = by_linprog(rules), solved(rules)
    assert found.chances(list(expected))[:, 0] == pytest.approx(list(expected.values()), abs=1e-7)
    played_out = [found.outlook(board).chances[0] for board in expected]
    assert played_out == pytest.approx(list(expected.values()), abs=1e-6)


def test_the_best_response_pass_notices_a_weak_strategy():
    found = solved(Rules(6, 3, 2))
    never_doubts = found.solution.mixes * (np.arange(29) < 25)
    assert exploitability(found.positions, never_doubts) > 0.1


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-9], lambda d: b"", lambda d: d[:99] + b"!" + d[100:]]
)
def test_a_damaged_cache_is_rebuilt(damage):
    rules = Rules(4, 3, 2)
    solved(rules)
    path = path_for(disk.name_for(rules))
    path.write_bytes(damage(whole := path.read_bytes()))
    assert disk.load(rules) is None
    solved(rules)
    assert path.read_bytes() == whole


def test_a_cached_solution_is_not_solved_again(monkeypatch):
    first = solved(Rules(4, 2, 2)).solution
    monkeypatch.setattr(oracle, "solve", None)
    assert np.array_equal(solved(Rules(4, 2, 2)).solution.mixes, first.mixes)


def test_rules_that_are_too_large_fall_back_on_the_estimate():
    assert not oracle_for(Rules(20, 9, 4), 2).exact
