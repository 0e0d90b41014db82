"""Analyses many turns at once, given the chances on the boards that follow them."""

from collections.abc import Sequence

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import Floats
from ciaotui.solver.outlook import Outlook
from ciaotui.solver.turn import solve_turns

_BATCH = 800
"""Small enough for the processor's cache."""


def analyse(boards: Sequence[Board], afters: Sequence[Floats]) -> list[Outlook]:
    """The boards have one table size. Each of `afters` is that of an `Outlook`."""
    return [
        outlook
        for first in range(0, len(boards), _BATCH)
        for outlook in _batch(boards[first : first + _BATCH], afters[first : first + _BATCH])
    ]


def _batch(boards: Sequence[Board], afters: Sequence[Floats]) -> list[Outlook]:
    doubters = [board.doubters() for board in boards]
    most = max(1, *map(len, doubters))
    stakes = np.zeros((len(boards), 5, 5, most + 1, most + 1))
    may_doubt = np.zeros((len(boards), most), bool)
    for row, (board, after, asked) in enumerate(zip(boards, afters, doubters, strict=True)):
        players = len(asked) + 1
        own = after[..., [board.mover, *asked]]
        stakes[row, :, :, :players, :players] = own
        stakes[row, :, :, players:, :players] = own[:, :, :1]
        may_doubt[row, : len(asked)] = True
    may_admit = np.array([board.rules.admit_x for board in boards])
    claims, doubts, meanings = solve_turns(stakes, may_admit, may_doubt)
    return [
        Outlook(board, asked, after, claims[row], doubts[row, : len(asked)], meanings[row])
        for row, (board, after, asked) in enumerate(zip(boards, afters, doubters, strict=True))
    ]
