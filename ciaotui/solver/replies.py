"""What positions are worth to someone who plays the best reply to a plain habit.

The equilibrium's values assume a perfect rival. Against one who doubts too much, say, a spare
pawn is worth more and a rung less. These tables tell by how much.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import Floats
from ciaotui.solver.exact import best_claims, best_doubts, record
from ciaotui.solver.oracle import Oracle, Solved
from ciaotui.solver.outlook import PLAIN_CLAIMS

RATES = (0.0, 0.25, 0.5)
"""The habits: the truth wherever it can be told, and doubts of any claim this often."""
MAX_POSITIONS = 100_000


class Replies:
    def __init__(self, solved: Solved) -> None:
        self._positions = positions = solved.positions
        # [rate, whose move it was, position]: the chance of the replier, and that of the rival.
        self._tables = np.tile(positions.endings(), (len(RATES), 2, 1))
        claims = np.hstack([PLAIN_CLAIMS, np.zeros((5, 1))])[:, :, None]
        for layer in positions.layers():
            for rate, (replier, rival) in zip(RATES, self._tables, strict=True):
                record(layer, replier, best_claims(positions, layer, replier, rate), rival)
                record(layer, rival, best_doubts(positions, layer, rival, claims), replier)

    def chances(self, boards: Sequence[Board], seat: int, rate: float) -> Floats:
        """The chance of `seat` on each board, against a rival who doubts at this rate."""
        weights = np.array([np.interp(rate, RATES, row) for row in np.eye(len(RATES))])
        found = []
        for board in boards:
            if winners := board.winners():
                found.append((seat in winners) / len(winners))
            else:
                moves = board.mover == seat
                place = self._positions.place(board, 1 - board.mover)
                waiting = float(weights @ self._tables[:, int(moves), place])
                found.append(1 - waiting if moves else waiting)
        return np.array(found)


@lru_cache(maxsize=2)
def replies_for(oracle: Oracle) -> Replies | None:
    """None where they would take too long, or there is no solution to build on."""
    if isinstance(oracle, Solved) and len(oracle.solution.places) <= MAX_POSITIONS:
        return Replies(oracle)
    return None
