"""The baseline for the solver: plain Python, and one HiGHS program for each layer."""

from collections import defaultdict
from functools import cache
from random import Random

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import coo_matrix

from ciaotui.rules.board import Board
from ciaotui.rules.options import DIE, FACES, Rules
from ciaotui.rules.position import from_mover
from ciaotui.solver.outlook import successors

ODDS = [DIE.count(face) / len(DIE) for face in FACES]


def solve(rules, mixes=None):
    """`mixes` is filled with each board's claims [face][claim], from the duals, and its doubts."""
    opening, values, layers = Board.opening(rules, 2), {}, defaultdict(list)
    found, waiting = {opening}, [opening]
    while waiting:
        board = waiting.pop()
        if winners := board.winners():
            values[board] = (0 in winners) / len(winners)
            continue
        following, which = successors(board)
        layers[sum(board.pawns) * rules.ladder - sum(board.rungs)].append((board, following, which))
        waiting += set(following) - found
        found.update(following)

    for _, layer in sorted(layers.items()):
        entries, bounds, choices = [], [], []
        for at, (board, following, which) in enumerate(layer):
            worth = [1 - values[each] if board.mover else values[each] for each in following]
            for face, claims in enumerate(which.tolist()):
                for claim, answers in enumerate(claims[: 4 + (face == 4 and rules.admit_x)]):
                    believed, doubted = worth[answers[0]], worth[answers[-1]]
                    entries.append((len(bounds), 9 * at + 4 + face, -1))
                    if claim < 4:
                        entries.append((len(bounds), 9 * at + claim, doubted - believed))
                    bounds.append(-believed)
                    choices.append((at, face, claim))
        rows, columns, numbers = zip(*entries, strict=True)
        matrix = coo_matrix((numbers, (rows, columns)))
        limits = [*[(0, 1)] * 4, *[(None, None)] * 5] * len(layer)
        result = linprog([0, 0, 0, 0, *ODDS] * len(layer), matrix, bounds, bounds=limits)
        solution = result.x
        if mixes is not None:
            claims = np.zeros((len(layer), 5, 5))
            claims[tuple(zip(*choices, strict=True))] = -result.ineqlin.marginals
            for at, (board, *_) in enumerate(layer):
                mixes[board] = claims[at].clip(0).tolist(), solution[9 * at : 9 * at + 4].tolist()
        for (board, *_), value in zip(layer, solution.reshape(-1, 9)[:, 4:] @ ODDS, strict=True):
            values[board] = 1 - value if board.mover else value
    return values[opening]


@cache
def mixes_of(rules):
    mixes = {}
    solve(rules, mixes)
    return {from_mover(board): each for board, each in mixes.items()}


class OtherEquilibrium:
    """Plays the mixes that HiGHS finds, which lose nothing and are not ours."""

    def __init__(self, seed):
        self._rng = Random(seed)

    def claim(self, view):
        claims, _ = mixes_of(view.board.rules)[from_mover(view.board)]
        return self._rng.choices(FACES, claims[FACES.index(view.roll)])[0]

    def doubt(self, view):
        _, doubts = mixes_of(view.board.rules)[from_mover(view.board)]
        return self._rng.random() < doubts[view.claim - 1]


if __name__ == "__main__":
    assert abs(solve(Rules()) - 0.514168983) < 1e-6
