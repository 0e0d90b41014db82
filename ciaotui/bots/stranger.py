"""Plays the equilibrium, but for its tells."""

from random import Random

import numpy as np

from ciaotui.bots.expert import Expert
from ciaotui.bots.strangers import Tells
from ciaotui.bots.tells import Rule
from ciaotui.rules.options import FACES
from ciaotui.rules.view import View
from ciaotui.solver.arrays import Floats, index


class Stranger(Expert):
    def __init__(self, rng: Random, tells: Tells) -> None:
        super().__init__(rng)
        self._tells = tells

    def claims(self, view: View) -> Floats:
        mixes = super().claims(view).copy()
        for rule in self._rules(view):
            for roll, claim in rule.says.items():
                mixes[index(roll)] = np.eye(len(FACES))[index(claim)]
        return mixes

    def doubt_chance(self, view: View) -> float:
        assert view.claim
        doubt_chance = super().doubt_chance(view)
        if view.board.would_win(view.board.mover, view.claim):
            return doubt_chance
        for rule in self._rules(view):
            doubt_chance = float(rule.doubts.get(view.claim, doubt_chance))
        return doubt_chance

    def _rules(self, view: View) -> list[Rule]:
        assert view.seat is not None
        return [tell.pattern.rule for tell in self._tells if tell.is_on(view.board, view.seat)]
