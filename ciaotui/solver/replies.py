"""The exact best reply to any way of playing a two-player game, by one pass from its end."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.solver.arrays import BLANK, ODDS, Floats
from ciaotui.solver.exact import best_claims, best_doubts, first_movers_chance, payoffs, record
from ciaotui.solver.oracle import Oracle, Solved
from ciaotui.solver.outlook import PLAIN_CLAIMS, Outlook, successors
from ciaotui.solver.positions import Layer, Positions

RATES = (0.0, 0.25, 0.5)
"""The plain habits: the truth wherever it can be told, and doubts of any claim this often."""
MAX_POSITIONS = 100_000


class Strategy(NamedTuple):
    """It has a row for each playable position, or one row for them all."""

    claims: Floats
    """[position, face, claim]"""
    doubts: Floats
    """[position, claim]"""

    @classmethod
    def blind(cls, claims: Floats, doubts: Sequence[float]) -> "Strategy":
        """From [face, number]: the same in every position, and it never shows an X."""
        return cls(np.pad(claims, ((0, 0), (0, 1)))[None], np.array([doubts], float))

    @staticmethod
    @lru_cache(maxsize=1)
    def sound(solved: Solved) -> "Strategy":
        mixes = solved.solution.mixes.astype(np.float64)
        return Strategy(mixes[:, :25].reshape(-1, 5, 5), mixes[:, 25:])

    def in_layer(self, layer: Layer) -> tuple[Floats, Floats]:
        """With the positions along the last axis."""
        rows = layer.rows if len(self.claims) > 1 else [0]
        return self.claims[rows].transpose(1, 2, 0), self.doubts[rows].T


class Reply(NamedTuple):
    """Two tables of the chance of whoever has just moved."""

    positions: Positions
    after_own: Floats
    after_rivals: Floats

    @property
    def share(self) -> float:
        """Of the wins, with each moving first half the time."""
        moving_first = first_movers_chance(self.positions, self.after_rivals)
        moving_second = 1 - first_movers_chance(self.positions, self.after_own)
        return (moving_first + moving_second) / 2

    def chances(self, boards: Sequence[Board], seat: int) -> Floats:
        """With the replier in `seat`."""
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
    for layer in positions.layers():
        claims, doubts = rival.in_layer(layer)
        record(layer, own, best_claims(positions, layer, own, doubts), rivals)
        record(layer, rivals, best_doubts(positions, layer, rivals, claims), own)
    return Reply(positions, own, rivals)


def _movers_chance(
    positions: Positions, layer: Layer, values: Floats, claims: Floats, doubts: Floats
) -> Floats:
    believed, doubted, admitted = payoffs(positions, layer, values)
    joint = claims * (ODDS[:, None] / claims.sum(1))[:, None]
    chance = (joint[:, :4] * (believed + doubts * (doubted - believed))).sum((0, 1))
    return np.asarray(chance if admitted is None else chance + joint[BLANK, BLANK] * admitted)


def played_out(positions: Positions, strategy: Strategy, rival: Strategy) -> Reply:
    """A given reply, rather than the best."""
    own = positions.endings()
    rivals = own.copy()
    for layer in positions.layers():
        claims, doubts = strategy.in_layer(layer)
        rival_claims, rival_doubts = rival.in_layer(layer)
        record(layer, own, _movers_chance(positions, layer, own, claims, rival_doubts), rivals)
        record(layer, rivals, _movers_chance(positions, layer, rivals, rival_claims, doubts), own)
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
        """For `seat`, who makes the best reply after this turn. Both mixes are the rival's."""
        boards, which = successors(board)
        own = self.reply.chances(boards, seat).clip(0, 1)
        chances = np.column_stack([1 - own, own] if seat else [own, 1 - own])
        return Outlook(board, board.doubters(), chances[which], *self.mixes(board))


def narrow_reply(
    solved: Solved,
    rival: Strategy,
    *,
    saying: Collection[int] = (),
    answering: Collection[int] = (),
) -> Reply:
    """The equilibrium, but for its best use of these numbers and its best answers to those."""
    positions = solved.positions
    sound = Strategy.sound(solved)
    says_freely = np.isin([1, 2, 3, 4, 0], list(saying))[:, None]
    answers_freely = np.isin([1, 2, 3, 4], list(answering))[:, None]
    own = positions.endings()
    rivals = own.copy()
    for layer in positions.layers():
        claims, doubts = rival.in_layer(layer)
        sound_claims, sound_doubts = sound.in_layer(layer)

        believed, doubted, admitted = payoffs(positions, layer, own)
        worth = np.zeros((5, 5, len(layer.rows)))
        worth[:, :4] = believed + doubts * (doubted - believed)
        if admitted is not None:
            worth[BLANK, BLANK] = admitted
        best_free = (worth * says_freely).max(1, keepdims=True)
        worth = np.where(says_freely, worth.max(1, keepdims=True), np.maximum(worth, best_free))
        record(layer, own, ODDS @ (worth * sound_claims).sum(1), rivals)

        believed, doubted, admitted = payoffs(positions, layer, rivals)
        joint = claims * ODDS[:, None, None]
        if_believed = joint[:, :4].sum(0) * believed
        if_doubted = (joint[:, :4] * doubted).sum(0)
        wishes = np.where(answers_freely, if_doubted < if_believed, sound_doubts)
        chance = (if_believed + wishes * (if_doubted - if_believed)).sum(0)
        if admitted is not None:
            chance += joint[BLANK, BLANK] * admitted
        record(layer, rivals, chance, own)
    return Reply(positions, own, rivals)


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
