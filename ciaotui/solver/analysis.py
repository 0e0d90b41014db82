"""Analyses many turns at once, given the chances on the boards that follow them."""

from collections.abc import Sequence

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import NUMBERS
from ciaotui.solver.arrays import Floats
from ciaotui.solver.outlook import Outlook
from ciaotui.solver.turn import solve_turns

_NEVER = 0.001
_BATCH = 800
"""Small enough for the processor's cache."""


def analyse(boards: Sequence[Board], afters: Sequence[Floats]) -> list[Outlook]:
    """The boards have one table size. Each of `afters` is that of an `Outlook`."""
    return [
        outlook
        for first in range(0, len(boards), _BATCH)
        for outlook in _batch(boards[first : first + _BATCH], afters[first : first + _BATCH])
    ]


def _doubt_for_free(board: Board, claims: Floats, doubts: Floats) -> None:
    """A perfect rival hardly ever lies to win, as a doubt then costs nothing. A person might."""
    for at, number in enumerate(NUMBERS):
        lies = claims[:, at].sum() - claims[at, at]
        if lies < _NEVER and board.would_win(board.mover, number):
            doubts[:, at] = 1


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
    for row, board in enumerate(boards):
        _doubt_for_free(board, claims[row], doubts[row])
    return [
        Outlook(board, asked, after, claims[row], doubts[row, : len(asked)], meanings[row])
        for row, (board, after, asked) in enumerate(zip(boards, afters, doubters, strict=True))
    ]
