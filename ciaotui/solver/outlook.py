"""One turn, analysed: where each choice leads, and the equilibrium between them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES
from ciaotui.rules.outcome import Outcome, board_after, outcome
from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints

PLAIN_CLAIMS = np.vstack([np.eye(4), np.full(4, 0.25)])
"""The truth, or a blind lie on X. Claims that the equilibrium never makes are read this way."""


class Outlook(NamedTuple):
    board: Board
    doubters: list[int]
    after: Floats
    """[face, claim, answer, seat]: win chances. Answer 0 is belief, k the k-th doubter's."""
    claims: Floats
    """[face, claim]: the mover's mix."""
    doubts: Floats
    """[doubter, claim]: the chance of each to want to doubt."""
    meanings: Floats | None = None
    """[face, claim]: what stands behind each claim, even one that is never made."""

    @property
    def chances(self) -> Floats:
        """Each seat's chance to win, before the roll."""
        return ODDS @ self.chances_by_roll()

    def chances_by_roll(self) -> Floats:
        """[face, seat]"""
        return (self.claims[:, :, None] * self.chances_by_claim()).sum(1)  # type: ignore[no-any-return]

    def chances_by_claim(self, doubts: Floats | None = None) -> Floats:
        """[face, claim, seat], against these doubts or the equilibrium's."""
        odds = answer_odds(self.doubts if doubts is None else doubts)
        return (self.after * odds[:, :, None]).sum(2)  # type: ignore[no-any-return]

    def claim_worth(self, doubts: Floats | None = None) -> Floats:
        """[face, claim]: the mover's chance, or minus infinity where the rules forbid it."""
        worth = self.chances_by_claim(doubts)[:, :, self.board.mover]
        worth[: BLANK if self.board.rules.admit_x else None, BLANK] = -np.inf
        return worth

    def meaning(self, claim: int, claims: Floats | None = None) -> Floats:
        """The chance of each face behind a claim, given this mix or the equilibrium's."""
        if claims is None and self.meanings is not None:
            return self.meanings[:, claim - 1]
        joint = ODDS * (self.claims if claims is None else claims)[:, claim - 1]
        if joint.sum() < 1e-9:
            joint = ODDS * PLAIN_CLAIMS[:, claim - 1]
        return joint / joint.sum()  # type: ignore[no-any-return]

    def chances_by_answer(
        self, seat: int, claim: int, faces: Floats, doubts: Floats | None = None
    ) -> Floats:
        """[believe or doubt, seat]: where the two answers of `seat` lead, with these faces."""
        doubt_chances = (self.doubts if doubts is None else doubts).copy()
        by_answer = np.tensordot(faces, self.after[:, claim - 1], 1)
        odds = []
        for doubt_chance in (0, 1):
            doubt_chances[self.doubters.index(seat)] = doubt_chance
            odds.append(answer_odds(doubt_chances)[claim - 1])
        return np.array(odds) @ by_answer  # type: ignore[no-any-return]


def answer_odds(doubts: Floats) -> Floats:
    """[claim, answer], from each doubter's chance to want to doubt. Only the nearest counts."""
    odds = np.zeros((5, len(doubts) + 1))
    odds[:, 0] = 1
    for place, doubt_chance in enumerate(doubts, 1):
        odds[:4, place] = odds[:4, 0] * doubt_chance
        odds[:4, 0] -= odds[:4, place]
    return odds


def successors(board: Board) -> tuple[list[Board], Ints]:
    """The boards that this turn can lead to, and which one follows [face, claim, answer]."""
    outcomes, which = outcomes_of(board)
    return [board_after(board, each) for each in outcomes], which


def outcomes_of(board: Board) -> tuple[list[Outcome], Ints]:
    """The boards after a turn's outcomes, in the order of `successors`."""
    bare = Board(board.rules, tuple(map(bool, board.pawns)), (), (), board.mover)
    return _outcomes(bare, tuple(board.doubters()))


@lru_cache(maxsize=1024)
def _outcomes(board: Board, doubters: tuple[int, ...]) -> tuple[list[Outcome], Ints]:
    found: dict[Outcome, int] = {}
    which = [
        found.setdefault(outcome(board, claim, doubter, face), len(found))
        for face in FACES
        for claim in FACES
        for doubter in (None, *doubters)
    ]
    return list(found), np.array(which).reshape(5, 5, -1)
