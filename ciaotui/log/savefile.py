"""The one file that a live game writes to."""

import errno
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import Timeout

from ciaotui.base import locks
from ciaotui.base.errors import Cause, CiaoError, SaveError, cause
from ciaotui.base.folders import make_folder, write_whole
from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import printable
from ciaotui.log import writer
from ciaotui.log.saves import file_stem, load_all
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game

_RANDOM_NAMES = 10


class Busy(CiaoError):
    """Another program is playing this game."""


class Lock:
    """The right to write a save."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._file = self.path.with_name(f".{self.path.name}.lock")
        try:
            self._lock = locks.acquire(self._file)
        except Timeout:
            raise Busy(
                tr("{path}: another ciaotui is playing this game now.", path=printable(path))
            ) from None

    def release(self) -> None:
        if not self._lock.is_locked:
            return
        # Unlink while held, so that nobody locks a file that is about to go. Windows refuses that,
        # but refuses just as well to unlink a file that another program has open.
        self._delete_files()
        self._lock.release()
        if os.name == "nt":
            self._delete_files()

    def _delete_files(self) -> None:
        for file in {self._file, Path(self._lock.lock_file)}:
            with suppress(OSError):
                file.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Raises Busy while the file's game is being played."""
    lock = Lock(path)
    try:
        yield
    finally:
        lock.release()


def _being_played(folder: Path) -> Iterator[Path]:
    for lock_file in folder.glob(".*.lock"):
        path = folder / lock_file.name.removeprefix(".").removesuffix(".lock")
        try:
            Lock(path).release()
        except (Busy, PermissionError):  # Another user's lock cannot even be tried.
            yield path
        except OSError:
            continue


def check_not_being_played(
    game: Game, folders: Iterable[Path], *, except_path: Path | None = None
) -> None:
    """Raises Busy if the game is being played in one of these folders. A copy is the same game.

    `except_path` is a file whose lock may be the caller's own.
    """
    if game.finished:
        return
    paths = [path for folder in folders for path in _being_played(folder.resolve())]
    for path, loaded in load_all(each for each in paths if each != except_path):
        start = loaded.game.start
        if start == game.start or (start.id and start.id == game.start.id):
            raise Busy(
                tr(
                    "{path}: this game is being played now, so no copy of it can be resumed or"
                    " revealed.",
                    path=printable(path),
                )
            )


def delete(path: Path) -> None:
    """Refused while its game is being played."""
    try:
        with locked(path):
            path.unlink()
    except OSError as error:
        raise CiaoError(
            tr("Cannot delete {path}: {why}.", path=printable(path), why=cause(error))
        ) from None


class SaveFile:
    """Saves a game in `folder`, under a new name unless `adopt` gives it a file."""

    def __init__(self, folder: Path, game: Game, tag: str = "") -> None:
        self.folder = folder
        self.path: Path | None = None
        self.has_moved = False
        self._stem = file_stem(game.start) + tag
        self._head = writer.head_for(game.start, game.notes)
        self._lines = [writer.line(writer.as_json(event)) for event in game.events]
        self._locks: list[Lock] = []
        self._written: list[Path] = []

    @property
    def kept_in(self) -> Path | None:
        """The latest file that holds the game, which may be one from before a failed save."""
        return next((path for path in reversed(self._written) if os.path.lexists(path)), None)

    def adopt(self, lock: Lock, text: str | None) -> None:
        """Go on in an existing log, keeping the fields that this version does not know.

        Without its `text` the file is damaged or is more than a log: it is only kept locked.
        """
        self._locks.append(lock)
        self._written.append(lock.path)
        if text:
            self.path = lock.path
            self.folder = lock.path.parent
            self._head, self._lines = writer.taken_apart(text)

    def append(self, events: Sequence[ev.Event]) -> None:
        lines = self._lines + [writer.line(writer.as_json(event)) for event in events]
        try:
            path = self.path or self._reserve()
            write_whole(path, writer.document(lines, self._head), locked=True)
        except OSError as error:
            where = printable(self.folder)
            # The move may be a guest's, and the reader the host.
            raise SaveError(
                Phrase("Cannot save the game in {where}: {why}.", where=where, why=Cause(error))
            ) from None
        self._lines = lines
        if path not in self._written[-1:]:
            self._written.append(path)

    def mend(self, elsewhere: Path | None = None) -> None:
        """Prepares another try, in another folder or by making a vanished one again."""
        if elsewhere or not (self.path and os.path.lexists(self.path)):
            self.close()
            self.path = None
        if elsewhere:
            self.folder = elsewhere
            self.has_moved = True

    def close(self) -> None:
        while self._locks:
            self._locks.pop().release()

    def _names(self) -> Iterator[str]:
        yield f"{self._stem}.json"
        for number in range(2, 10):
            yield f"{self._stem}-{number}.json"
        # Counting on would make each game of a busy minute slower than the last.
        for _ in range(_RANDOM_NAMES):
            yield f"{self._stem}-{os.urandom(3).hex()}.json"

    def _reserve(self) -> Path:
        make_folder(self.folder)
        for name in self._names():
            path = self.folder / name
            if os.path.lexists(path):
                continue
            with suppress(Busy):
                lock = Lock(path)
                if not os.path.lexists(path):
                    self._locks.append(lock)
                    self.path = path
                    return path
                lock.release()
        # On Windows, filelock may take a folder that cannot be written for a lock that is held.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
