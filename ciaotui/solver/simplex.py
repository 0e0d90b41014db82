"""Solves many two-player turns at once, each a small zero-sum game.

The mover's program, with x[f, c] the chance of rolling f and claiming c:

    maximise    sum x[f, c] * believed[c]  -  sum z[c]
    subject to  sum over c of x[f, c] = the odds of f
                z[c] >= sum over f of x[f, c] * (believed[c] - doubted[f, c]),   x, z >= 0

z[c] is what the doubter gains by doubting c, and its row's dual value is the chance of doubting.
Games lie along the last axis, so that every step is a few long, contiguous array operations.
"""

import numpy as np

from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints

# Variables: 25 of x (face * 5 + claim), then z, then the slack of each z's row.
_Z = 25
_SLACK = 29
_VARIABLES = 33
_ROWS = 9
_GAIN = 1e-11
_PIVOT = 1e-9
_PATIENCE = 30
_MOST_PIVOTS = 300
_CLAIMS = np.arange(4)


def solve_two_player_turns(
    believed: Floats, doubted: Floats, admitted: Floats | None
) -> tuple[Floats, Floats, Floats]:
    """The values, claims and doubts of turns, from payoffs [claim], [face, claim] and []."""
    games = believed.shape[-1]
    # Nearly decided positions differ in the tenth digit, so each game is brought to the same scale.
    base = believed[3]
    loss = believed - doubted
    gain = believed - base
    scale = np.maximum(np.abs(loss).max((0, 1)), np.abs(gain).max(0))
    unit = np.where(scale > 1e-14, 1 / np.maximum(scale, 1e-14), 0)
    admit = None if admitted is None else (admitted - base) * unit
    table, basic, free = _tableau(gain * unit, loss * unit, admit)

    solution, duals = np.zeros((2, _VARIABLES, games))
    value = np.empty(games)
    open_games = np.arange(games)
    for pivots in range(_MOST_PIVOTS):
        costs = table[_ROWS, :-1]
        lowest = costs.min(0)
        going = lowest < -_GAIN
        remaining = np.count_nonzero(going)
        # Copying costs more than carrying a few solved games along.
        if remaining <= 0.6 * len(going):
            done = np.flatnonzero(~going)
            which = open_games[done]
            solution[basic[:, done], which] = table[:_ROWS, -1][:, done]
            duals[free[:, done], which] = costs[:, done]
            value[which] = table[_ROWS, -1, done]
            if not remaining:
                break
            keep = np.flatnonzero(going)
            table = table.take(keep, -1)
            basic = basic.take(keep, -1)
            free = free.take(keep, -1)
            costs = table[_ROWS, :-1]
            open_games = open_games[keep]
            going = going[keep]
        if pivots < _PATIENCE:
            entering = costs.argmin(0)
        else:  # The steepest column can cycle; Bland's rule cannot.
            entering = np.where(costs < -_GAIN, free, _VARIABLES).argmin(0)
        _pivot(table, basic, free, entering, going, bland=pivots >= _PATIENCE)
    else:
        raise ArithmeticError("the simplex method did not finish")

    claims = solution[:_Z].clip(0).reshape(5, 5, games)
    claims /= claims.sum(1, keepdims=True)
    return base + value * scale, claims, duals[_SLACK:].clip(0, 1)


def _tableau(gain: Floats, loss: Floats, admit: Floats | None) -> tuple[Floats, Ints, Ints]:
    """The condensed tableau at a first vertex: always the truth, and a 4 on X."""
    games = gain.shape[-1]
    usual = [0, 1, 2, 3, 3]
    columns = [(f, c) for f in range(5) for c in range(4) if c != usual[f]]
    if admit is not None:
        columns.append((BLANK, BLANK))
    table = np.zeros((_ROWS + 1, len(columns) + 5, games))
    for column, (face, claim) in enumerate(columns):
        table[face, column] = 1
        table[5 + usual[face], column] = -loss[face, usual[face]]
        if claim == BLANK:
            table[_ROWS, column] = gain[usual[face]] - admit
        else:
            table[5 + claim, column] = loss[face, claim]
            table[_ROWS, column] = gain[usual[face]] - gain[claim]
    for face, claim in enumerate(usual):
        table[face, -1] = ODDS[face]
        table[5 + claim, -1] -= ODDS[face] * loss[face, claim]
        table[_ROWS, -1] += ODDS[face] * gain[claim]
    basic = np.empty((_ROWS, games), np.intp)
    basic[:5] = [[5 * face + claim] for face, claim in enumerate(usual)]
    free = np.empty((len(columns) + 4, games), np.intp)
    free[:-4] = [[5 * face + claim] for face, claim in columns]
    # Where doubting a claim pays at this vertex, its z starts in the basis instead of its slack.
    pays = table[5:_ROWS, -1] < 0
    for claim in range(4):
        table[_ROWS] += table[5 + claim] * pays[claim]
        table[5 + claim] *= np.where(pays[claim], -1.0, 1.0)
    table[5 + _CLAIMS, len(columns) + _CLAIMS] = -1
    table[_ROWS, -5:-1] = 1
    basic[5:] = np.where(pays, _Z, _SLACK) + _CLAIMS[:, None]
    free[-4:] = np.where(pays, _SLACK, _Z) + _CLAIMS[:, None]
    return table, basic, free


def _pivot(
    table: Floats, basic: Ints, free: Ints, entering: Ints, going: np.ndarray, *, bland: bool
) -> None:
    height, width, games = table.shape
    each = np.arange(games)
    flat = table.reshape(-1)
    at_column = (np.arange(height) * (width * games))[:, None] + (entering * games + each)
    column = flat.take(at_column)
    ratios = np.full((_ROWS, games), np.inf)
    np.divide(table[:_ROWS, -1], column[:_ROWS], out=ratios, where=column[:_ROWS] > _PIVOT)
    # Among rows that tie, the largest pivot keeps rounding errors small.
    tied = ratios <= ratios.min(0) + 1e-13
    leaving = np.where(tied, -basic if bland else column[:_ROWS], -np.inf).argmax(0)
    at_row = (np.arange(width) * games)[:, None] + (leaving * (width * games) + each)
    inverse = going / np.where(going, column[leaving, each], 1)
    row = flat.take(at_row)
    row[entering, each] += 1
    row *= inverse
    # With these two offsets, one rank-one update also rewrites the pivot's own row and column.
    column[leaving, each] -= 1
    for line, factor in zip(table, column, strict=True):
        line -= row * factor
    moved = np.flatnonzero(going)
    out = (leaving[moved], moved)
    into = (entering[moved], moved)
    basic[out], free[into] = free[into], basic[out]
