"""Solutions, as the cache keeps them."""

import struct

import numpy as np

from ciaotui.base import cache
from ciaotui.rules.options import Rules
from ciaotui.solver.exact import Solution

_HEADER = struct.Struct("<QQd")
"""The number of values, the number of positions, and the exploitability."""


def name_for(rules: Rules) -> str:
    return cache.name_for("solution", rules)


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
