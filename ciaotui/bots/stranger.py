"""Plays the equilibrium, but for its tells."""

from random import Random

import numpy as np

from ciaotui.bots.expert import Expert
from ciaotui.bots.strangers import Tells
from ciaotui.bots.tells import Tendency
from ciaotui.rules.options import FACES
from ciaotui.rules.view import View
from ciaotui.solver.arrays import Floats, index


class Stranger(Expert):
    def __init__(self, rng: Random, tells: Tells) -> None:
        super().__init__(rng)
        self._tells = tells

    def claims(self, view: View) -> Floats:
        mixes = super().claims(view).copy()
        for tendency in self._tendencies(view):
            for roll, claim in tendency.says.items():
                mixes[index(roll)] = np.eye(len(FACES))[index(claim)]
        return mixes

    def doubt_chance(self, view: View) -> float:
        assert view.claim
        doubt_chance = super().doubt_chance(view)
        if view.board.would_win(view.board.mover, view.claim):
            return doubt_chance
        for tendency in self._tendencies(view):
            doubt_chance = float(tendency.doubts.get(view.claim, doubt_chance))
        return doubt_chance

    def _tendencies(self, view: View) -> list[Tendency]:
        assert view.seat is not None
        return [tell.pattern.tendency for tell in self._tells if tell.is_on(view.board, view.seat)]
