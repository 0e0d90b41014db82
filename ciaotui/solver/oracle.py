"""Answers questions about the positions of one game, exactly where that can be done."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from threading import Lock

import numpy as np

from ciaotui.base.threads import Progress
from ciaotui.rules.board import Board
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.rules.position import from_mover
from ciaotui.solver import cache, endgames, estimate, tablebase
from ciaotui.solver.analysis import analyse
from ciaotui.solver.arrays import Floats
from ciaotui.solver.exact import Solution, solve
from ciaotui.solver.outlook import Outlook, successors
from ciaotui.solver.positions import Positions

MAX_POSITIONS = 500_000
"""The most positions that are solved for two players, whose games have a faster solver."""
_AT_ONCE = 16


class Oracle(ABC):
    exact: bool

    def __init__(self) -> None:
        # Every bot at the table asks about the same turn.
        self.outlook = lru_cache(maxsize=64)(lambda board: self.outlooks([board])[0])

    @abstractmethod
    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        """[board, seat], for unfinished boards."""

    @abstractmethod
    def outlooks(self, boards: Sequence[Board]) -> list[Outlook]:
        """Far faster than one at a time."""

    def has(self, board: Board) -> bool:
        """If it has a board, it has all that can follow."""
        return True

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

    def _after(self, board: Board) -> Floats:
        boards, which = successors(board)
        return self.chances(boards)[which]


class Solved(Oracle):
    """A two-player game."""

    exact = True

    def __init__(self, positions: Positions, solution: Solution) -> None:
        super().__init__()
        self.positions = positions
        self.solution = solution
        # Habits, and then the chances given away, ask about the same twenty games.
        self.outlook = lru_cache(maxsize=2048)(self._look_up)

    def has(self, board: Board) -> bool:
        return self.positions.has(board)

    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        waiting = self.solution.values[[self.positions.place(b, 1 - b.mover) for b in boards]]
        first = np.where([board.mover for board in boards], waiting, 1 - waiting).clip(0, 1)
        return np.column_stack([first, 1 - first])

    def outlooks(self, boards: Sequence[Board]) -> list[Outlook]:
        return list(map(self.outlook, boards))

    def _look_up(self, board: Board) -> Outlook:
        mix = self.solution.mixes[self.positions.row_of(board)].astype(np.float64)
        mix[mix < 1e-9] = 0
        claims = mix[:25].reshape(5, 5)
        claims /= claims.sum(1, keepdims=True)
        doubters = board.doubters()
        return Outlook(board, doubters, self._after(board), claims, mix[None, 25:][: len(doubters)])


class Tabled(Oracle):
    """A small game of any size of table."""

    exact = True

    def __init__(self, solved: dict[Board, Outlook]) -> None:
        super().__init__()
        self._solved = solved

    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        return np.array([outlook.chances for outlook in self.outlooks(boards)])

    def has(self, board: Board) -> bool:
        return from_mover(board) in self._solved

    def outlooks(self, boards: Sequence[Board]) -> list[Outlook]:
        return [tablebase.seen_from(b, self._solved[from_mover(b)]) for b in boards]


class Estimated(Oracle):
    exact = False

    def __init__(self, weights: estimate.Weights) -> None:
        super().__init__()
        self._weights = weights

    def _open_chances(self, boards: Sequence[Board]) -> Floats:
        return estimate.forward(self._weights, estimate.features(boards))[0]

    def outlooks(self, boards: Sequence[Board]) -> list[Outlook]:
        if not boards:
            return []
        links = list(map(successors, boards))
        afters = []
        for first in range(0, len(links), _AT_ONCE):
            part = links[first : first + _AT_ONCE]
            chances = self.chances([board for following, _ in part for board in following])
            for following, which in part:
                afters.append(chances[which])
                chances = chances[len(following) :]
        return analyse(boards, afters)


_known: dict[tuple[Rules, int], Oracle] = {}
_solving = Lock()
_KEPT = 8


def oracle_for(rules: Rules, seats: int, progress: Progress = lambda _: None) -> Oracle:
    """The oracle for a table. The first call may take seconds, so screens use a thread."""
    game = rules, seats
    if known := _known.get(game):
        return known
    with _solving:
        if game not in _known:
            if len(_known) >= _KEPT:
                del _known[next(iter(_known))]
            _known[game] = build(rules, seats, progress)
        return _known[game]


@lru_cache(maxsize=1)
def estimated() -> Estimated:
    return Estimated(estimate.fitted())


def oracle_at(board: Board, progress: Progress = lambda _: None) -> Oracle:
    """A game with an opening of its own may have boards that the usual one never comes to."""
    oracle = oracle_for(board.rules, len(board.pawns), progress)
    return oracle if oracle.has(board) else estimated()


_usual: dict[Board, Outlook] = {}
_MOST_USUAL = 3000


def usual_outlooks(boards: Sequence[Board]) -> list[Outlook]:
    """The outlooks of any boards, without a long wait: only the usual duels are solved."""
    found = {board: outlook for board in boards if (outlook := _usual.get(board))}
    batches = defaultdict(list)
    for board in dict.fromkeys(boards):
        if board not in found:
            is_usual = len(board.pawns) == 2 and board.rules in PRESETS.values()
            oracle = oracle_at(board) if is_usual else estimated()
            batches[oracle, len(board.pawns)].append(board)
    for (oracle, _), missing in batches.items():
        found.update(zip(missing, oracle.outlooks(missing), strict=True))
    note_outlooks(found.values())
    return [found[board] for board in boards]


def note_outlooks(outlooks: Iterable[Outlook]) -> None:
    """Keeps these outlooks, so that they are not worked out again."""
    if len(_usual) > _MOST_USUAL:
        _usual.clear()
    _usual.update((outlook.board, outlook) for outlook in outlooks)


def build(rules: Rules, seats: int, progress: Progress, *, use_cache: bool = True) -> Oracle:
    if seats > 2:
        if links := endgames.endgame([Board.opening(rules, seats)]):
            return Tabled(tablebase.solve(links, progress))
        return estimated()
    positions = Positions(rules)
    if solution := cache.load(rules) if use_cache else None:
        return Solved(positions, solution)
    if len(positions.playable()) > MAX_POSITIONS:
        return estimated()
    solution = solve(positions, progress)
    if use_cache:
        cache.store(rules, solution)
    return Solved(positions, solution)
