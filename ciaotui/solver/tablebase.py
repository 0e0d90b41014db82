"""Small games, and the ends of large ones, solved position by position for any size of table."""

from collections import defaultdict
from collections.abc import Iterable
from math import prod

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.position import from_mover
from ciaotui.solver.analysis import analyse
from ciaotui.solver.arrays import Floats, Ints
from ciaotui.solver.outlook import Outlook, successors
from ciaotui.threads import Progress

MAX_POSITIONS = 20_000
Links = dict[Board, tuple[list[Board], list[int], Ints]]
"""For each position: those that follow, the seat that moves in each, and as in `successors`."""


def seen_from(board: Board, stored: Outlook) -> Outlook:
    after = np.roll(stored.after, board.mover, 3)
    return stored._replace(board=board, doubters=board.doubters(), after=after)


def _ways(board: Board) -> list[int]:
    """How far each player could still go. The sum falls with every turn."""
    return [
        pawns * board.rules.ladder - rung
        for pawns, rung in zip(board.pawns, board.rungs, strict=True)
    ]


def _explore(root: Board, known: Links, most: int) -> Links | None:
    """The positions that `root` adds, unless there would be more than `most` in all."""
    # Most combinations of ways can come about, each with several movers and scoreboards.
    if prod(way + 1 for way in _ways(root)) > most:
        return None
    added: Links = {}
    waiting = [] if root in known else [root]
    seen = set(waiting)
    stored: dict[Board, Board] = {}
    while waiting:
        board = waiting.pop()
        boards, which = successors(board)
        for each in boards:
            if each not in stored:
                following = stored[each] = from_mover(each)
                if following not in seen and following not in known and not each.winners():
                    seen.add(following)
                    waiting.append(following)
        added[board] = [stored[each] for each in boards], [each.mover for each in boards], which
        if len(known) + len(added) + len(waiting) > most:
            return None
    return added


def endgame(latest_first: Iterable[Board], most: int = MAX_POSITIONS) -> Links:
    """All that can follow from the earliest of a game's boards that has few enough positions."""
    links: Links = {}
    for board in latest_first:
        added = _explore(from_mover(board), links, most)
        if added is None:
            break
        links |= added
    return links


def _rotations(chances: Floats) -> list[list[float]]:
    """[the mover's seat, seat]"""
    own = chances.tolist()
    return [own[-mover:] + own[:-mover] for mover in range(len(own))]


def _chances_on(board: Board, known: dict[Board, list[list[float]]]) -> list[list[float]]:
    """A board that is not known yet is one on which the game is over."""
    if not (found := known.get(board)):
        shares = np.zeros(len(board.pawns))
        shares[list(board.winners())] = 1 / len(board.winners())
        found = known[board] = _rotations(shares)
    return found


def solve(links: Links, progress: Progress = lambda _: None) -> dict[Board, Outlook]:
    layers = defaultdict(list)
    for board in links:
        layers[sum(_ways(board))].append(board)
    solved: dict[Board, Outlook] = {}
    chances: dict[Board, list[list[float]]] = {}
    for _, boards in sorted(layers.items()):
        afters = []
        for following, movers, which in map(links.__getitem__, boards):
            rows = [
                _chances_on(each, chances)[mover]
                for each, mover in zip(following, movers, strict=True)
            ]
            afters.append(np.array(rows)[which])
        for outlook in analyse(boards, afters):
            solved[outlook.board] = outlook
            chances[outlook.board] = _rotations(outlook.chances)
        progress(len(solved) / len(links))
    return solved
