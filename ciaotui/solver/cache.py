"""Solutions and outlooks, as the cache keeps them. They rest on boards alone, and on no roll."""

import struct
from io import BytesIO

import numpy as np

from ciaotui.base import cache
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.solver.exact import Solution
from ciaotui.solver.outlook import Outlook

SOLVER_VERSION = 1
_HEADER = struct.Struct("<QQd")
"""The number of values, the number of positions, and the exploitability."""


def name_for(rules: Rules) -> str:
    options = (rules.ladder, rules.pawns, rules.goal, rules.reward, int(rules.admit_x))
    return f"solution-v{SOLVER_VERSION}-{'-'.join(map(str, options))}"


def store(rules: Rules, solution: Solution) -> None:
    values, places, mixes, exploitability = solution
    arrays = values.astype("<f8"), places.astype("<i8"), mixes.astype("<f4", copy=False)
    header = _HEADER.pack(len(values), len(places), exploitability)
    cache.store(name_for(rules), b"".join([header, *(each.data for each in arrays)]))


def load(rules: Rules) -> Solution | None:
    data = cache.load(name_for(rules))
    if not data:
        return None
    size, count, exploitability = _HEADER.unpack_from(data)
    values = np.frombuffer(data, "<f8", size, _HEADER.size)
    places = np.frombuffer(data, "<i8", count, _HEADER.size + 8 * size)
    mixes = np.frombuffer(data, "<f4", count * 29, _HEADER.size + 8 * (size + count))
    return Solution(values, places, mixes.reshape(count, 29), exploitability)


def _name_of_outlooks(boards: list[Board], endgame: int) -> str:
    return cache.name_for("outlooks", (boards, endgame, np.__version__))


def store_outlooks(outlooks: list[Outlook], endgame: int, estimated: int) -> None:
    after, claims, doubts, meanings = zip(*(outlook[2:] for outlook in outlooks), strict=True)
    file = BytesIO()
    for array in estimated, np.concatenate(after, 2), claims, np.concatenate(doubts), meanings:
        np.save(file, array)
    boards = [outlook.board for outlook in outlooks]
    cache.store(_name_of_outlooks(boards, endgame), file.getvalue())


def load_outlooks(boards: list[Board], endgame: int) -> tuple[list[Outlook], int] | None:
    """With the number of them that are estimated."""
    data = cache.load(_name_of_outlooks(boards, endgame))
    if not data:
        return None
    file = BytesIO(data)
    estimated, after, claims, doubts, meanings = (np.load(file) for _ in range(5))
    doubters = [board.doubters() for board in boards]
    counts = np.array(list(map(len, doubters)))
    after = map(np.ascontiguousarray, np.split(after, (counts + 1).cumsum(), 2))
    doubts = np.split(doubts, counts.cumsum())
    return list(map(Outlook, boards, doubters, after, claims, doubts, meanings)), int(estimated)
