"""Results on disk that took long to work out. Whatever goes wrong, they are worked out again."""

import os
import re
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ciaotui.base.folders import cache_folder, make_folder, write_whole

MOST_BYTES = 200_000_000
_OURS = re.compile(r"(solution|outlooks|tallies)-[\w-]+\.bin")
"""The folder may be one that holds other files too."""


def _mark_of_the_code() -> str:
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    files += Path(__file__).parents[1].glob("solver/*.npz")
    return repr([(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files])


_CODE = _mark_of_the_code()
"""A mark of the code that is running, which changes with any upgrade."""


def name_for(kind: str, question: object) -> str:
    """The name of the result that this code gives to this question."""
    return f"{kind}-{sha256(ascii((_CODE, question)).encode()).hexdigest()[:32]}"


def path_for(name: str) -> Path:
    return cache_folder() / f"{name}.bin"


def _checksum(path: Path, body: bytes | memoryview) -> bytes:
    # The name counts too, so that one result is never taken for another.
    return zlib.crc32(body, zlib.crc32(path.name.encode())).to_bytes(4, "little")


def load(name: str) -> memoryview | None:
    path = path_for(name)
    try:
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    return data[:-4] if _checksum(path, data[:-4]) == data[-4:] else None


def store(name: str, body: bytes) -> None:
    path = path_for(name)
    with suppress(OSError):
        make_folder(path.parent)
        write_whole(path, body + _checksum(path, body), durable=False)
        _drop_the_least_used(path.parent)


def _drop_the_least_used(folder: Path) -> None:
    files = {path: path.stat() for path in folder.iterdir() if _OURS.fullmatch(path.name)}
    total = 0
    for path in sorted(files, key=lambda each: -files[each].st_mtime_ns):
        total += files[path].st_size
        if total > MOST_BYTES:
            path.unlink()
