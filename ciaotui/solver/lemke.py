"""The equilibrium of one turn among any number of players, by Lemke's method.

With several doubters a turn is no longer zero-sum. It is treated as a polymatrix game of nine
agents: one for each face, who picks a claim, and one for each claim, who picks belief or a
doubter, and is paid what that doubter gains over belief. So the keenest doubter does the doubting.
"""

from functools import cache

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints

_MOST_PIVOTS = 400
_RELUCTANCE = 1e-6
"""Where doubting gains nothing, believe."""
_MARGIN = 0.006
"""At a table of three or more, a doubt must gain this much, which is within the estimate's error.

Without it, claims lean on rivals who take every tiny edge, and are too timid against any others.
"""


@cache
def _frame(doubters: int) -> tuple[Floats, Floats, Floats, Ints, Ints]:
    """What does not depend on the payoffs. Choices are 5 × 5 claims, then 4 × doubters doubts.

    Each agent has a default: the truth, a 4 on X, belief. The unknowns are its departures from it.
    """
    choices = 25 + 4 * doubters
    unit = np.eye(choices)
    usual = [5 * face + min(face, 3) for face in range(5)]
    departures, agents = [], []
    for face in range(5):
        for choice in range(5 * face, 5 * face + (5 if face == BLANK else 4)):
            if choice != usual[face]:
                departures.append(unit[choice] - unit[usual[face]])
                agents.append(face)
    departures += list(unit[25:])
    agents += [5 + choice // doubters for choice in range(4 * doubters)]
    count = len(departures)
    owns = np.eye(9)[agents]
    # Uneven constants break the ties that equal payoffs would cause.
    uneven = np.sqrt(np.arange(2.0, count + 11)) * 7.3 % 1
    table = np.zeros((count + 9, count + 11))
    table[:count, count:-2], table[count:, :count] = owns, -owns.T
    table[:count, -2] = 1 + uneven[:count]
    table[count:, -1] = 1
    table[:, -1] += 1e-9 * (1 + uneven[::-1])
    return table, np.array(departures), unit[usual].sum(0), *_couplings(doubters)


def _couplings(doubters: int) -> tuple[Ints, Ints]:
    """For each [face, claim, doubter], the indexes of that claim and of that doubt."""
    face, claim, doubter = np.indices((5, 4, doubters))
    return 5 * face + claim, 25 + claim * doubters + doubter


def solve_turn(board: Board, doubters: list[int], after: Floats) -> tuple[Floats, Floats]:
    """The claims and doubts of an `Outlook`."""
    table, departures, default, said, doubted = _frame(len(doubters))
    # A claim that would win is doubted by all, as they have nothing to lose.
    winning = after[0, :4, 0, board.mover] == 1
    if doubters and winning.any():
        after = after.copy()
        after[:, :4][:, winning] = after[:, :4][:, winning, 1:2]
    change = after[:, :4, 1:] - after[:, :4, :1]
    change[:, :, range(len(doubters)), doubters] -= _MARGIN * (len(board.pawns) > 2)
    own = after[:, :, 0, board.mover] - after[0, 3, 0, board.mover]
    scale = 1 / max(np.abs(change).max(initial=0), np.abs(own).max(), 1e-9)
    alone = np.full(len(default), -_RELUCTANCE)
    alone[:25] = own.reshape(-1) * scale
    if not board.rules.admit_x:
        alone[24] = -10
    mutual = np.zeros((len(default), len(default)))
    mutual[said, doubted] = change[..., board.mover] * scale
    mutual[doubted, said] = (
        change[:, :, range(len(doubters)), doubters] * (scale * ODDS)[:, None, None]
    )

    count = len(departures)
    table = table.copy()
    table[:count, :count] = -departures @ mutual @ departures.T
    table[:count, -1] -= departures @ (alone + mutual @ default)
    mix = default + _complement(table, count)[:count] @ departures
    mix[mix < 1e-6] = 0

    claims = mix[:25].reshape(5, 5)
    share = mix[25:].reshape(4, -1).T
    unanswered = 1 - (share.cumsum(0) - share)
    doubts = np.where(winning, 1, (share / unanswered.clip(1e-6)).clip(0, 1))
    return claims / claims.sum(1, keepdims=True), doubts


def _complement(table: Floats, covered: int) -> Floats:
    """Find z >= 0 with w = table @ (z, 0, 1) >= 0 and w · z = 0. The last column but one covers."""
    size = len(table)
    # Labels: z is 0 to size - 1, the covering variable is size, and w[i] is -1 - i.
    basic, free = [-1 - row for row in range(size)], list(range(size + 1))
    column, row = size, int((table[:covered, -1] / table[:covered, -2]).argmin())
    for _ in range(_MOST_PIVOTS if table[row, -1] < 0 else 0):
        factors = table[:, column].copy()
        line = table[row] / factors[row]
        line[column] -= 1 / factors[row]
        factors[row] += 1
        table -= factors[:, None] * line
        basic[row], free[column] = free[column], basic[row]
        if free[column] == size:
            break
        column = free.index(-1 - free[column])
        row = int((table[:, column] / np.maximum(table[:, -1], 1e-14)).argmin())
    z = np.zeros(size + 1)
    for label, value in zip(basic, table[:, -1].tolist(), strict=True):
        if label >= 0:
            z[label] = value
    return z
