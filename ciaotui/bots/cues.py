"""What a person might go by in a position, as numbers for a habit to depend on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import BLANK, Floats
from ciaotui.solver.positions import Positions

_NUMBERS = np.arange(1, 5)
_LIES = 1 - np.eye(5)
_LIES[:, BLANK] = 0
_LIES_BY_CHOICE = _LIES * (np.arange(5) != BLANK)[:, None]
_SIZES = np.array([-1, -1 / 3, 1 / 3, 1, 0])


class Side(NamedTuple):
    """One player in many positions."""

    rung: Floats
    pawns: Floats
    across: Floats
    ladder: Floats
    goal: Floats

    @property
    def height(self) -> Floats:
        return self.rung / self.ladder

    @property
    def progress(self) -> Floats:
        return self.across + self.height

    @property
    def crosses(self) -> Floats:
        """[position, claim]"""
        return (self.rung[:, None] + _NUMBERS >= self.ladder[:, None]).astype(float)

    @property
    def is_short(self) -> Floats:
        """Whether a fall or two would put the goal out of reach."""
        return (self.pawns + self.across - self.goal <= 1).astype(float)


def side_of(boards: Sequence[Board], seats: Sequence[int]) -> Side:
    rows = [
        (b.rungs[seat], b.pawns[seat], b.across(seat), b.rules.ladder, b.rules.goal)
        for b, seat in zip(boards, seats, strict=True)
    ]
    return Side(*np.array(rows, float).reshape(-1, 5).T)


def leading_rival(board: Board) -> int:
    others = [seat for seat in board.seats if seat != board.mover]
    return max(others, key=lambda seat: (board.across(seat), board.rungs[seat]))


def sides_in(positions: Positions) -> tuple[Side, Side]:
    """The mover and the other player, in every playable position."""
    rules = positions.rules
    sides = []
    for seat in (0, 1):
        pawns, rungs, across = np.array(positions.standing(positions.playable(), seat), float)
        ladder = np.full(len(pawns), float(rules.ladder))
        sides.append(Side(rungs, pawns, across, ladder, np.full(len(pawns), float(rules.goal))))
    return sides[0], sides[1]


def _lead(own: Side, rival: Side) -> list[Floats]:
    gap = own.progress - rival.progress
    return [(gap < 0) - 0.5, gap.clip(-1.5, 1.5)]


def claim_cues(mover: Side, rival: Side) -> list[tuple[Floats, Floats]]:
    """Each is a pair whose product is [position, face, claim]."""
    moods = [*_lead(mover, rival), 2 * mover.height - 0.8, mover.is_short]
    cues = [(mood[:, None, None], _LIES_BY_CHOICE) for mood in moods]
    cues += [(mood[:, None, None], _LIES * _SIZES) for mood in moods]
    crosses = np.pad(mover.crosses, ((0, 0), (0, 1)))[:, None]
    is_just_enough = np.diff(crosses, prepend=0).clip(0)
    return [*cues, (crosses, _LIES), (is_just_enough, _LIES)]


def answer_cues(doubter: Side, mover: Side) -> Floats:
    """[position, claim, cue]"""
    crosses = mover.crosses
    at_stake = mover.rung - doubter.rung
    by_position = [
        *_lead(doubter, mover),
        2 * doubter.height - 0.8,
        2 * mover.height - 0.8,
        np.sign(at_stake) / 2,
        doubter.is_short,
        (doubter.pawns == 0).astype(float),
    ]
    wins = crosses * (mover.across + 1 == mover.goal)[:, None]
    cues = [np.broadcast_to(cue[:, None], crosses.shape) for cue in by_position]
    return np.stack([*cues, crosses, wins], 2)
