"""The exact best reply to any way of playing a two-player game, by one pass from its end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import Floats, Ints
from ciaotui.solver.exact import (
    best_claims,
    best_doubts,
    first_movers_chance,
    joint_of,
    record,
    worth_of_answers,
    worth_of_claims,
)
from ciaotui.solver.oracle import Oracle, Solved
from ciaotui.solver.outlook import PLAIN_CLAIMS, Outlook, successors
from ciaotui.solver.positions import Positions

RATES = (0.0, 0.25, 0.5)
"""The plain habits: the truth wherever it can be told, and doubts of any claim this often."""
MAX_POSITIONS = 100_000


@dataclass(eq=False)
class Strategy:
    """It has a row for each playable position, or one row for them all."""

    claims: Floats
    """[position, face, claim]"""
    doubts: Floats
    """[position, claim]"""
    _by_layer: list[tuple[Floats, Floats]] = field(default_factory=list, init=False)

    @classmethod
    def blind(cls, claims: Floats, doubts: Sequence[float]) -> "Strategy":
        """A strategy from [face, number] that ignores the position, and never shows an X."""
        return cls(np.pad(claims, ((0, 0), (0, 1)))[None], np.array([doubts], float))

    @staticmethod
    @lru_cache(maxsize=1)
    def sound(solved: Solved) -> "Strategy":
        mixes = solved.solution.mixes
        return Strategy(mixes[:, :25].astype(float).reshape(-1, 5, 5), mixes[:, 25:].astype(float))

    def by_layer(self, positions: Positions) -> list[tuple[Floats, Floats]]:
        """The claims as `joint_of` gives them, and the doubts, with positions on the last axis."""
        layers = positions.layers()
        if len(self.claims) == 1:
            return [self._in_rows(np.array([0]))] * len(layers)
        self._by_layer = self._by_layer or [self._in_rows(layer.rows) for layer in layers]
        return self._by_layer

    def _in_rows(self, rows: Ints) -> tuple[Floats, Floats]:
        claims = self.claims[rows].transpose(1, 2, 0).copy()
        return joint_of(claims), self.doubts[rows].T.copy()


class Reply(NamedTuple):
    """Two tables of the chance of whoever has just moved."""

    positions: Positions
    after_own: Floats
    after_rivals: Floats

    @property
    def share(self) -> float:
        """The share of the wins, with each moving first half the time."""
        moving_first = first_movers_chance(self.positions, self.after_rivals)
        moving_second = 1 - first_movers_chance(self.positions, self.after_own)
        return (moving_first + moving_second) / 2

    def chances(self, boards: Sequence[Board], seat: int) -> Floats:
        """The chances of the replier, who is in `seat`."""
        found = []
        for board in boards:
            if winners := board.winners():
                found.append((seat in winners) / len(winners))
                continue
            place = self.positions.place(board, 1 - board.mover)
            found.append(
                1 - self.after_rivals[place] if board.mover == seat else self.after_own[place]
            )
        return np.array(found)


def best_reply(positions: Positions, rival: Strategy) -> Reply:
    own = positions.endings()
    rivals = own.copy()
    for layer, (joint, doubts) in zip(positions.layers(), rival.by_layer(positions), strict=True):
        record(layer, own, best_claims(positions, layer, own, doubts), rivals)
        record(layer, rivals, best_doubts(positions, layer, rivals, joint), own)
    return Reply(positions, own, rivals)


def played_out(positions: Positions, strategy: Strategy, rival: Strategy) -> Reply:
    own = positions.endings()
    rivals = own.copy()
    for layer, (joint, doubts), (rival_joint, rival_doubts) in zip(
        positions.layers(), strategy.by_layer(positions), rival.by_layer(positions), strict=True
    ):
        worth = worth_of_claims(positions, layer, own, rival_doubts)
        record(layer, own, np.einsum("fc...,fc...->...", worth, joint), rivals)

        if_believed, if_doubted, shown = worth_of_answers(positions, layer, rivals, rival_joint)
        answered = if_believed + doubts * (if_doubted - if_believed)
        record(layer, rivals, answered.sum(0) + shown, own)
    return Reply(positions, own, rivals)


class KnownRival:
    """A rival whose strategy is known in full, and the best reply to it."""

    def __init__(self, positions: Positions, strategy: Strategy) -> None:
        self.positions = positions
        self.strategy = strategy
        self.reply = best_reply(positions, strategy)

    def mixes(self, board: Board) -> tuple[Floats, Floats]:
        """The claims and the doubts of an `Outlook`."""
        row = self.positions.row_of(board) if len(self.strategy.claims) > 1 else 0
        return self.strategy.claims[row], self.strategy.doubts[row][None][: len(board.doubters())]

    def outlook(self, board: Board, seat: int) -> Outlook:
        """The outlook of `seat`, who replies best from here on. Both mixes are the rival's."""
        boards, which = successors(board)
        own = self.reply.chances(boards, seat).clip(0, 1)
        chances = np.column_stack([1 - own, own] if seat else [own, 1 - own])
        return Outlook(board, board.doubters(), chances[which], *self.mixes(board))


def is_small(oracle: Oracle) -> bool:
    """Whether it is a solved two-player game whose replies take no time."""
    return isinstance(oracle, Solved) and len(oracle.solution.places) <= MAX_POSITIONS


@lru_cache(maxsize=2)
def plain_replies(solved: Solved) -> list[Reply]:
    habits = (Strategy.blind(PLAIN_CLAIMS, [rate] * 4) for rate in RATES)
    return [best_reply(solved.positions, habit) for habit in habits]


def against_plain_habit(solved: Solved, boards: Sequence[Board], seat: int, rate: float) -> Floats:
    """Against a rival who doubts too much, say, a spare pawn is worth more and a rung less."""
    weights = np.array([np.interp(rate, RATES, row) for row in np.eye(len(RATES))])
    chances = np.array([reply.chances(boards, seat) for reply in plain_replies(solved)])
    return np.asarray(weights @ chances)
