"""Learns each opponent's habits from what the table saw, and punishes them."""

from collections.abc import Mapping
from functools import lru_cache
from math import log
from random import Random

import numpy as np

from ciaotui.bots.beliefs import Belief
from ciaotui.bots.expert import Expert, outlook_of
from ciaotui.bots.habits import Habits
from ciaotui.bots.profile import Profile
from ciaotui.rules.options import Rules
from ciaotui.rules.view import SeenTurn, View
from ciaotui.solver.arrays import ODDS, Floats, index
from ciaotui.solver.oracle import Solved, oracle_for
from ciaotui.solver.outlook import Outlook, successors
from ciaotui.solver.replies import (
    KnownRival,
    against_plain_habit,
    is_small,
    plain_replies,
)

_CATCH_UP = 8
"""On joining a game under way, older turns are only counted: analysing them all takes too long."""
_ENOUGH = 120
"""Decisions in earlier duels, about four games' worth, from which a plan is made."""
_MOST_SURPRISE = 3.5
"""The log-odds beyond which the rival is taken to have changed, and the plan is dropped."""


def _small_duel(rules: Rules, seats: int) -> Solved | None:
    oracle = oracle_for(rules, seats)
    return oracle if isinstance(oracle, Solved) and is_small(oracle) else None


@lru_cache(maxsize=2)
def _plan_against(habits: Habits, solved: Solved) -> KnownRival | None:
    duels = Habits(
        tuple(each for each in habits.said if len(each.board.pawns) == 2),
        tuple(each for each in habits.asked if len(each.board.pawns) == 2),
    )
    if len(duels) < _ENOUGH:
        return None
    return KnownRival(solved.positions, Profile.of(duels).strategy(solved))


def _likelihood(turn: SeenTurn, seat: int, claims: Floats, doubts: Floats) -> float:
    """How likely it is that `seat` would do what it was seen to do in a duel."""
    claim = index(turn.claim)
    if turn.seat == seat:
        chance = claims[index(turn.shown), claim] if turn.shown else ODDS @ claims[:, claim]
    elif turn.doubter == seat:
        chance = doubts[claim]
    else:
        chance = 1 - doubts[claim] if turn.believers() else 1
    return max(float(chance), 0.02)


class Reader(Expert):
    def __init__(self, rng: Random, memory: Mapping[int, Habits]) -> None:
        super().__init__(rng)
        self._memory = memory
        self._beliefs: dict[int, Belief] = {}
        self._plan: KnownRival | None = None
        self._surprise = 0.0
        self._turns_seen = 0

    def prepare(self, rules: Rules, seats: int, seat: int) -> None:
        """What would otherwise hold up its first decision."""
        if solved := _small_duel(rules, seats):
            plain_replies(solved)
            self._plan = _plan_against(self._memory.get(1 - seat, Habits()), solved)

    def claims(self, view: View) -> Floats:
        outlook = self._watch(view)
        if not outlook.doubters:
            return outlook.claims
        if self._plan:
            _, doubts = self._plan.mixes(view.board)
            return np.asarray(np.eye(5)[outlook.claim_worth(doubts).argmax(1)])
        best = np.eye(5)[outlook.claim_worth(self._doubts(outlook)).argmax(1)]
        daring = max(self._beliefs[seat].doubting.daring for seat in outlook.doubters)
        return np.asarray(daring * best + (1 - daring) * outlook.claims)

    def doubt_chance(self, view: View) -> float:
        assert view.seat is not None and view.claim
        outlook = self._watch(view)
        mover = self._beliefs[view.board.mover]
        claims = self._plan.mixes(view.board)[0] if self._plan else mover.claims(outlook)
        faces = outlook.meaning(view.claim, claims)
        chances = outlook.chances_by_answer(view.seat, view.claim, faces, self._doubts(outlook))
        believe, doubt = chances[:, view.seat].tolist()
        daring = 1 if self._plan else mover.claiming.daring
        best = 1 if doubt > believe else 0
        return daring * best + (1 - daring) * super().doubt_chance(view)

    def _doubts(self, outlook: Outlook) -> Floats:
        return np.array([self._beliefs[seat].doubts(outlook) for seat in outlook.doubters])

    def _sit_down(self, view: View) -> None:
        assert view.seat is not None
        self.prepare(view.board.rules, len(view.board.pawns), view.seat)
        first_board = view.history[0].before if view.history else view.board
        if self._plan and not self._plan.positions.has(first_board):
            self._plan = None
        self._turns_seen = max(0, len(view.history) - _CATCH_UP)
        for seat in view.board.seats:
            habits = Habits.seen_in(view.history[: self._turns_seen], seat)
            self._beliefs[seat] = Belief(seat, habits + self._memory.get(seat, Habits()))

    def _watch(self, view: View) -> Outlook:
        if not self._beliefs:
            self._sit_down(view)
        for turn in view.history[self._turns_seen :]:
            for seat, belief in self._beliefs.items():
                if seat != view.seat:
                    self._check_plan(turn, seat)
                    belief.see(turn, outlook_of(turn.before))
        self._turns_seen = len(view.history)
        return self._revalued(outlook_of(view.board), view)

    def _check_plan(self, turn: SeenTurn, seat: int) -> None:
        """The belief goes on learning during the game. If it guesses far better, it takes over."""
        outlook = outlook_of(turn.before)
        if not self._plan or not outlook.doubters:
            return
        belief = self._beliefs[seat]
        planned_claims, planned_doubts = self._plan.mixes(turn.before)
        doubts = outlook.doubts[0] if turn.seat == seat else belief.doubts(outlook)
        self._surprise += log(_likelihood(turn, seat, belief.claims(outlook), doubts))
        self._surprise -= log(_likelihood(turn, seat, planned_claims, planned_doubts[0]))
        if self._surprise > _MOST_SURPRISE:
            self._plan = None

    def _revalued(self, outlook: Outlook, view: View) -> Outlook:
        """In a duel, what follows this turn is judged against the rival's habit."""
        board = view.board
        seat = view.seat
        assert seat is not None
        solved = _small_duel(board.rules, len(board.pawns))
        if not solved or not solved.has(board):
            return outlook
        boards, which = successors(board)
        if self._plan:
            weight = 1.0
            chances = self._plan.reply.chances(boards, seat)
        else:
            weight, rate = self._beliefs[1 - seat].plainness()
            chances = against_plain_habit(solved, boards, seat, rate)
        after = outlook.after.copy()
        after[..., seat] += weight * (chances[which] - after[..., seat])
        return outlook._replace(after=after)
