"""Answers questions about the positions of one game, exactly where that can be done."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.solver import cache, estimate
from ciaotui.solver.arrays import Floats
from ciaotui.solver.exact import Progress, Solution, solve
from ciaotui.solver.lemke import solve_turn
from ciaotui.solver.outlook import Outlook, successors
from ciaotui.solver.positions import Positions

MAX_POSITIONS = 500_000


class Oracle(ABC):
    exact: bool

    def __init__(self) -> None:
        # Every bot at the table asks about the same turn.
        self.outlook = lru_cache(maxsize=64)(self._outlook)

    @abstractmethod
    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        """[board, seat], for unfinished boards."""

    @abstractmethod
    def _equilibrium(
        self, board: Board, doubters: list[int], after: Floats
    ) -> tuple[Floats, Floats]:
        """The claims and doubts of an `Outlook`."""

    def chances(self, boards: Sequence[Board]) -> Floats:
        """[board, seat]: the chance to win, with a shared win as a share."""
        chances = np.zeros((len(boards), len(boards[0].pawns)))
        unfinished = []
        for row, board in enumerate(boards):
            if winners := board.winners():
                chances[row, winners] = 1 / len(winners)
            else:
                unfinished.append(row)
        if unfinished:
            chances[unfinished] = self._open_chances([boards[row] for row in unfinished])
        return chances

    def _outlook(self, board: Board) -> Outlook:
        boards, which = successors(board)
        doubters, after = board.doubters(), self.chances(boards)[which]
        return Outlook(board, doubters, after, *self._equilibrium(board, doubters, after))


class Solved(Oracle):
    exact = True

    def __init__(self, positions: Positions, solution: Solution) -> None:
        super().__init__()
        self.positions, self.solution = positions, solution

    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        waiting = self.solution.values[[self.positions.place(b, 1 - b.mover) for b in boards]]
        first = np.where([board.mover for board in boards], waiting, 1 - waiting).clip(0, 1)
        return np.column_stack([first, 1 - first])

    def _equilibrium(
        self, board: Board, doubters: list[int], after: Floats
    ) -> tuple[Floats, Floats]:
        row = self.solution.places.searchsorted(self.positions.place(board, board.mover))
        mix = self.solution.mixes[row].astype(np.float64)
        mix[mix < 1e-9] = 0
        claims = mix[:25].reshape(5, 5)
        return claims / claims.sum(1, keepdims=True), mix[None, 25:][: len(doubters)]


class Estimated(Oracle):
    exact = False

    def __init__(self, weights: estimate.Weights) -> None:
        super().__init__()
        self._weights = weights

    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        return estimate.forward(self._weights, estimate.features(boards))[0]

    def _equilibrium(
        self, board: Board, doubters: list[int], after: Floats
    ) -> tuple[Floats, Floats]:
        return solve_turn(board, doubters, after)


_known: dict[Rules | None, Oracle] = {}
_solving = Lock()


def oracle_for(rules: Rules, seats: int, progress: Progress = lambda _: None) -> Oracle:
    """May take seconds the first time for two-player rules, so screens call it from a thread."""
    key = rules if seats == 2 else None
    if known := _known.get(key):
        return known
    with _solving:
        if key not in _known:
            if len(_known) > 2:
                del _known[next(iter(_known))]
            _known[key] = build(rules, seats, progress)
        return _known[key]


def build(rules: Rules, seats: int, progress: Progress, *, use_cache: bool = True) -> Oracle:
    if seats == 2:
        positions = Positions(rules)
        if solution := cache.load(rules) if use_cache else None:
            return Solved(positions, solution)
        if len(positions.playable()) <= MAX_POSITIONS:
            solution = solve(positions, progress)
            if use_cache:
                cache.store(rules, solution)
            return Solved(positions, solution)
    return Estimated(estimate.fitted())
