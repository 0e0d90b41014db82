"""Locks that the system holds, so that they die with their program."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from filelock import BaseFileLock, FileLock

_NO_LOCKS_HERE = (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)


def _held(path: Path, patience: float) -> BaseFileLock:
    lock = FileLock(path, mode=0o600, thread_local=False)
    lock.acquire(timeout=patience)
    return lock


def acquire(path: Path, *, patience: float = 0) -> BaseFileLock:
    """Raises filelock's Timeout if another holds it for longer than `patience` seconds.

    Some network shares have no locks. One on this machine then keeps out this machine's programs.
    """
    try:
        return _held(path, patience)
    except OSError as error:
        if error.errno not in _NO_LOCKS_HERE:
            raise
    path.touch(mode=0o600)  # Others find the lock by this file.
    name = sha256(os.fsencode(path.resolve())).hexdigest()[:32]
    return _held(Path(gettempdir()) / f"ciaotui-{name}.lock", patience)


@contextmanager
def holding(path: Path, *, patience: float) -> Iterator[None]:
    lock = acquire(path, patience=patience)
    try:
        yield
    finally:
        lock.release()
