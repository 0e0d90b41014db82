"""The baseline for the solver: plain Python, and one HiGHS program for each layer."""

from collections import defaultdict

from scipy.optimize import linprog
from scipy.sparse import coo_matrix

from ciaotui.rules.board import Board
from ciaotui.rules.options import DIE, FACES, Rules
from ciaotui.solver.outlook import successors

ODDS = [DIE.count(face) / len(DIE) for face in FACES]


def solve(rules):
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
        entries, bounds = [], []
        for at, (board, following, which) in enumerate(layer):
            worth = [1 - values[each] if board.mover else values[each] for each in following]
            for face, claims in enumerate(which.tolist()):
                for claim, answers in enumerate(claims[: 4 + (face == 4 and rules.admit_x)]):
                    believed, doubted = worth[answers[0]], worth[answers[-1]]
                    entries.append((len(bounds), 9 * at + 4 + face, -1))
                    if claim < 4:
                        entries.append((len(bounds), 9 * at + claim, doubted - believed))
                    bounds.append(-believed)
        rows, columns, numbers = zip(*entries, strict=True)
        matrix = coo_matrix((numbers, (rows, columns)))
        solution = linprog([0, 0, 0, 0, *ODDS] * len(layer), matrix, bounds, bounds=(0, 1)).x
        for (board, *_), value in zip(layer, solution.reshape(-1, 9)[:, 4:] @ ODDS, strict=True):
            values[board] = 1 - value if board.mover else value
    return values[opening]


if __name__ == "__main__":
    assert abs(solve(Rules()) - 0.514168983) < 1e-6
