"""Small games, and the ends of large ones, solved position by position for any size of table."""

from collections import defaultdict

import numpy as np

from ciaotui.base.threads import Progress
from ciaotui.rules.board import Board
from ciaotui.solver.analysis import KnownTurns, analyse
from ciaotui.solver.arrays import Floats
from ciaotui.solver.endgames import Links, Position, board_of, ways
from ciaotui.solver.outlook import Outlook, outcomes_of


def seen_from(board: Board, stored: Outlook) -> Outlook:
    after = np.roll(stored.after, board.mover, 3)
    return stored._replace(board=board, doubters=board.doubters(), after=after)


def _rotations(chances: Floats) -> list[list[float]]:
    """[the mover's seat, seat]"""
    own = chances.tolist()
    return [own[-mover:] + own[:-mover] for mover in range(len(own))]


class _Chances(dict[Position, list[list[float]]]):
    def __missing__(self, position: Position) -> list[list[float]]:
        """One that is not known yet is one in which the game is over."""
        board = position[0].board
        winners = board.winners()
        shares = [(seat in winners) / len(winners) for seat in board.seats]
        self[position] = _rotations(np.array(shares))
        return self[position]


def solve(links: Links, progress: Progress = lambda _: None) -> dict[Board, Outlook]:
    boards = dict(zip(links, map(board_of, links), strict=True))
    layers = defaultdict(list)
    for position, board in boards.items():
        layers[sum(ways(board))].append(position)
    solved: dict[Board, Outlook] = {}
    chances = _Chances()
    known: KnownTurns = {}
    for _, positions in sorted(layers.items()):
        afters = []
        for position in positions:
            following, movers = links[position]
            rows = [chances[each][mover] for each, mover in zip(following, movers, strict=True)]
            afters.append(np.array(rows)[outcomes_of(position[0].board)[1]])
        outlooks = analyse([boards[each] for each in positions], afters, known)
        for position, outlook in zip(positions, outlooks, strict=True):
            solved[outlook.board] = outlook
            chances[position] = _rotations(outlook.chances)
        progress(len(solved) / len(links))
    return solved
