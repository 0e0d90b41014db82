"""Plays the equilibrium."""

from random import Random

from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, Claim
from ciaotui.rules.view import View
from ciaotui.solver.arrays import Floats, index
from ciaotui.solver.oracle import oracle_for
from ciaotui.solver.outlook import Outlook


def outlook_of(board: Board) -> Outlook:
    return oracle_for(board.rules, len(board.pawns)).outlook(board)


class Expert:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def claim(self, view: View) -> Claim:
        assert view.roll
        # The mix is worked out for every face, so the time taken says nothing about the roll.
        mix = self.claims(view)[index(view.roll)]
        return self._rng.choices(FACES, mix.tolist())[0]

    def doubt(self, view: View) -> bool:
        return self._rng.random() < self.wish(view)

    def claims(self, view: View) -> Floats:
        """[face, claim]: the mix to play."""
        return outlook_of(view.board).claims

    def wish(self, view: View) -> float:
        """The chance to doubt."""
        assert view.seat is not None and view.claim
        outlook = outlook_of(view.board)
        return float(outlook.doubts[outlook.doubters.index(view.seat), view.claim - 1])
