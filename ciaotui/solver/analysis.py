"""Analyses many turns at once, given the chances on the boards that follow them."""

from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import NUMBERS
from ciaotui.solver.arrays import Floats
from ciaotui.solver.outlook import Outlook, outcomes_of
from ciaotui.solver.turn import solve_turns

_NEVER = 0.001
_ERROR = 0.01
"""About what the estimate of a chance is off by."""
_TRIES = 8
_BATCH = 800
"""Small enough for the processor's cache."""
KnownTurns = dict[bytes, tuple[Floats, Floats, Floats]]
"""The claims, doubts and meanings of turns, by their stakes."""


def analyse(
    boards: Sequence[Board], afters: Sequence[Floats], known: KnownTurns | None = None
) -> list[Outlook]:
    """The boards have one table size. Each of `afters` is that of an `Outlook`."""
    outlooks = []
    for first in range(0, len(boards), _BATCH):
        part = slice(first, first + _BATCH)
        outlooks += _batch(boards[part], afters[part], {} if known is None else known)
    return outlooks


def with_errors(outlooks: Sequence[Outlook]) -> list[list[Outlook]]:
    """Each turn solved a few times more, with errors such as the estimate's. Always the same."""
    boards = []
    afters = []
    for outlook in outlooks:
        outcomes, which = outcomes_of(outlook.board)
        shape = _TRIES // 2, len(outcomes), len(outlook.board.pawns)
        errors = np.random.RandomState(0).normal(0, _ERROR, shape)
        boards += [outlook.board] * _TRIES
        afters += [outlook.after + error[which] for error in (*errors, *-errors)]
    solved = analyse(boards, afters)
    return [solved[first : first + _TRIES] for first in range(0, len(solved), _TRIES)]


def _with_free_doubts(board: Board, claims: Floats, doubts: Floats) -> Floats:
    """A perfect rival hardly ever lies to win, as a doubt then costs nothing. A person might."""
    doubts = doubts.copy()
    for at, number in enumerate(NUMBERS):
        if board.would_win(board.mover, number) and claims[:, at].sum() - claims[at, at] < _NEVER:
            doubts[:, at] = 1
    return doubts


def _batch(boards: Sequence[Board], afters: Sequence[Floats], known: KnownTurns) -> list[Outlook]:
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

    # In an endgame, a third of the turns have the same stakes as another.
    keys = [
        sha256(b"".join(each.tobytes() for each in turn)).digest()
        for turn in zip(stakes, may_admit, may_doubt, strict=True)
    ]
    if new := {key: row for row, key in enumerate(keys) if key not in known}:
        rows = list(new.values())
        solved = solve_turns(stakes[rows], may_admit[rows], may_doubt[rows])
        known.update(zip(new, zip(*solved, strict=True), strict=True))
    outlooks = []
    for board, after, asked, key in zip(boards, afters, doubters, keys, strict=True):
        claims, doubts, meanings = known[key]
        doubts = _with_free_doubts(board, claims, doubts[: len(asked)])
        outlooks.append(Outlook(board, asked, after, claims, doubts, meanings))
    return outlooks
