"""The simple styles as strategies, so that the coach can judge a move against the real rival."""

from functools import lru_cache

import numpy as np

from ciaotui.bots.simple import DOUBTS
from ciaotui.rules.board import Board
from ciaotui.solver.oracle import Solved, oracle_at
from ciaotui.solver.outlook import PLAIN_CLAIMS
from ciaotui.solver.replies import KnownRival, Strategy

_ALWAYS_FOUR = np.tile([0.0, 0, 0, 1], (5, 1))


def simple_strategy(style: str) -> Strategy:
    return Strategy.blind(_ALWAYS_FOUR if style == "bluffer" else PLAIN_CLAIMS, DOUBTS[style])


@lru_cache(maxsize=8)
def _simple_rival(solved: Solved, style: str) -> KnownRival:
    return KnownRival(solved.positions, simple_strategy(style))


def known_rival(board: Board, style: str | None) -> KnownRival | None:
    """A simple style's strategy in a solved two-player game, and otherwise None."""
    if style not in DOUBTS or len(board.pawns) != 2:
        return None
    oracle = oracle_at(board)
    return _simple_rival(oracle, style) if isinstance(oracle, Solved) else None
