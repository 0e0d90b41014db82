"""Solutions on disk. The cache is a convenience: whatever goes wrong, we solve again."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from ciaotui.folders import cache_folder, make_folder, write_whole
from ciaotui.rules.options import Rules
from ciaotui.solver.exact import Solution

SOLVER_VERSION = 1
_HEADER = struct.Struct("<QQd")
"""The number of values, the number of positions, and the exploitability."""


def path_for(rules: Rules) -> Path:
    options = (rules.ladder, rules.pawns, rules.goal, rules.reward, int(rules.admit_x))
    return cache_folder() / f"solution-v{SOLVER_VERSION}-{'-'.join(map(str, options))}.bin"


def _checksum(path: Path, body: bytes | memoryview) -> bytes:
    # The name counts too, so that a solution is never taken for that of other rules.
    return zlib.crc32(body, zlib.crc32(path.name.encode())).to_bytes(4, "little")


def store(rules: Rules, solution: Solution) -> None:
    values, places, mixes, exploitability = solution
    path = path_for(rules)
    arrays = values.astype("<f8"), places.astype("<i8"), mixes.astype("<f4", copy=False)
    body = b"".join(
        [_HEADER.pack(len(values), len(places), exploitability), *(a.data for a in arrays)]
    )
    with suppress(OSError):
        make_folder(path.parent)
        write_whole(path, body + _checksum(path, body), durable=False)


def load(rules: Rules) -> Solution | None:
    path = path_for(rules)
    try:
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    if len(data) < _HEADER.size or _checksum(path, data[:-4]) != data[-4:]:
        return None
    size, count, exploitability = _HEADER.unpack_from(data)
    values = np.frombuffer(data, "<f8", size, _HEADER.size)
    places = np.frombuffer(data, "<i8", count, _HEADER.size + 8 * size)
    mixes = np.frombuffer(data, "<f4", count * 29, _HEADER.size + 8 * (size + count))
    return Solution(values, places, mixes.reshape(count, 29), exploitability)
