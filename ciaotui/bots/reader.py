"""Learns each opponent's habits from what the table saw, and punishes them."""

from collections.abc import Mapping
from random import Random

import numpy as np

from ciaotui.bots.beliefs import Belief
from ciaotui.bots.expert import Expert, outlook_of
from ciaotui.bots.habits import Habits
from ciaotui.rules.view import View
from ciaotui.solver.arrays import Floats
from ciaotui.solver.oracle import oracle_for
from ciaotui.solver.outlook import Outlook, successors
from ciaotui.solver.replies import replies_for

_CATCH_UP = 8
"""On joining a game under way, older turns are only counted: analysing them all takes too long."""


class Reader(Expert):
    def __init__(self, rng: Random, memory: Mapping[int, Habits]) -> None:
        super().__init__(rng)
        self._memory = memory
        self._beliefs: dict[int, Belief] = {}
        self._turns_seen = 0

    def claims(self, view: View) -> Floats:
        outlook = self._watch(view)
        if not outlook.doubters:
            return outlook.claims
        best = np.eye(5)[outlook.claim_worth(self._doubts(outlook)).argmax(1)]
        daring = max(self._beliefs[seat].doubting.daring for seat in outlook.doubters)
        return np.asarray(daring * best + (1 - daring) * outlook.claims)

    def wish(self, view: View) -> float:
        assert view.seat is not None and view.claim
        outlook, mover = self._watch(view), self._beliefs[view.board.mover]
        faces = outlook.meaning(view.claim, mover.claims(outlook))
        chances = outlook.chances_by_answer(view.seat, view.claim, faces, self._doubts(outlook))
        believe, doubt = chances[:, view.seat].tolist()
        daring = mover.claiming.daring
        return daring * bool(doubt > believe) + (1 - daring) * super().wish(view)

    def _doubts(self, outlook: Outlook) -> Floats:
        return np.array([self._beliefs[seat].doubts(outlook) for seat in outlook.doubters])

    def _watch(self, view: View) -> Outlook:
        if not self._beliefs:
            self._turns_seen = max(0, len(view.history) - _CATCH_UP)
            for seat in view.board.seats:
                habits = Habits()
                for turn in view.history[: self._turns_seen]:
                    habits.note(turn, seat)
                self._beliefs[seat] = Belief(seat, habits + self._memory.get(seat, Habits()))
        for turn in view.history[self._turns_seen :]:
            for seat, belief in self._beliefs.items():
                if seat != view.seat:
                    belief.see(turn, outlook_of(turn.before))
        self._turns_seen = len(view.history)
        return self._revalued(outlook_of(view.board), view)

    def _revalued(self, outlook: Outlook, view: View) -> Outlook:
        """With what follows this turn judged against the rival's habit, if it is a plain one."""
        board, seat = view.board, view.seat
        assert seat is not None
        if not (replies := replies_for(oracle_for(board.rules, len(board.pawns)))):
            return outlook
        weight, rate = self._beliefs[1 - seat].plainness()
        boards, which = successors(board)
        after = outlook.after.copy()
        after[..., seat] += weight * (replies.chances(boards, seat, rate)[which] - after[..., seat])
        return outlook._replace(after=after)
