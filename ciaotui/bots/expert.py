"""Plays the equilibrium."""

from random import Random

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, Claim
from ciaotui.rules.view import View
from ciaotui.solver.arrays import Floats, index
from ciaotui.solver.oracle import oracle_at
from ciaotui.solver.outlook import Outlook

_TRUSTING = 16
"""Believed claims. Sound rivals let so many pass without a doubt in about one game in 100."""


def outlook_of(board: Board) -> Outlook:
    return oracle_at(board).outlook(board)


def _nobody_doubts(view: View) -> bool:
    """At a larger table the equilibrium promises no share: alone, it would police for them all."""
    if any(turn.doubter not in (None, view.seat) for turn in view.history):
        return False
    return sum(turn.doubter is None for turn in view.history) >= _TRUSTING


class Expert:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def claim(self, view: View) -> Claim:
        assert view.roll
        # The mix is worked out for every face, so the time taken says nothing about the roll.
        mix = self.claims(view)[index(view.roll)]
        return self._rng.choices(FACES, mix.tolist())[0]

    def doubt(self, view: View) -> bool:
        return self._rng.random() < self.doubt_chance(view)

    def claims(self, view: View) -> Floats:
        """[face, claim]: the mix to play."""
        outlook = outlook_of(view.board)
        if len(view.board.pawns) > 2 and _nobody_doubts(view):
            unopposed = outlook.claim_worth(np.zeros_like(outlook.doubts))
            return np.asarray(np.eye(len(FACES))[unopposed.argmax(1)])
        return outlook.claims

    def doubt_chance(self, view: View) -> float:
        """The chance to doubt."""
        assert view.seat is not None and view.claim
        outlook = outlook_of(view.board)
        return float(outlook.doubts[outlook.doubters.index(view.seat), view.claim - 1])
