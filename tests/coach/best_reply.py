"""The best reply to a habit, from the rules alone and with no code of the solver's.

The benchmark uses it too.
"""

import sys
from functools import cache

from ciaotui.rules.options import DIE, NUMBERS
from ciaotui.rules.outcome import board_after, outcome
from tests.bots.people import BUILT_IN

sys.setrecursionlimit(10_000)


class BestReply:
    """It sits in seat 0, and can play as a bot."""

    def __init__(self, style):
        self._says, self._doubts = BUILT_IN[style]
        self.value = cache(self._value)
        self._after = cache(lambda board, result: self.value(board_after(board, result)))

    def _then(self, board, claim, doubter, face):
        return self._after(board, outcome(board, claim, doubter, face))

    def claims(self, board, face):
        worths = {}
        for claim in NUMBERS:
            wish = self._doubts(board, claim) if board.doubters() else 0
            worths[claim] = (1 - wish) * self._then(board, claim, None, face)
            if wish:
                worths[claim] += wish * self._then(board, claim, 1, face)
        if face == "X" and board.rules.admit_x:
            worths["X"] = self._then(board, "X", None, face)
        return worths

    def _rolls_behind(self, board, claim):
        return [(face, self._says(board, face)[claim - 1] / 6) for face in DIE]

    def answers(self, board, claim):
        rolls = self._rolls_behind(board, claim)
        worths = {"believe": self._then(board, claim, None, None)}
        if board.doubters():
            doubted = sum(chance * self._then(board, claim, 0, face) for face, chance in rolls)
            worths["doubt"] = doubted / sum(chance for _, chance in rolls)
        return worths

    def _value(self, board):
        if winners := board.winners():
            return (0 in winners) / len(winners)
        if board.mover == 0:
            return sum(max(self.claims(board, face).values()) for face in DIE) / 6
        total = 0
        for claim in NUMBERS:
            if often := sum(chance for _, chance in self._rolls_behind(board, claim)):
                total += often * max(self.answers(board, claim).values())
        return total

    def worths(self, board, roll, claim):
        return self.answers(board, claim) if claim else self.claims(board, roll)

    def claim(self, view):
        worths = self.claims(view.board, view.roll)
        return max(worths, key=worths.get)

    def doubt(self, view):
        worths = self.answers(view.board, view.claim)
        return worths["doubt"] > worths["believe"]
