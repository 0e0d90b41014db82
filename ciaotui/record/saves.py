"""The saves folder: names for games, and finding them again."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.errors import LogError

if TYPE_CHECKING:
    from ciaotui.record.reader import Reading
    from ciaotui.rules.events import GameStarted
    from ciaotui.rules.game import Game

_ENDING = re.compile(rb'\{"type": "game_ended",[^{}]*\}\n\]\}\n\Z')


def started(start: "GameStarted") -> datetime | None:
    """When a game began, in local time."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(start.at or "").astimezone()
    return None


def file_stem(start: "GameStarted") -> str:
    """The date and the players, in characters that every file system takes."""
    parts = [f"{started(start) or datetime.now():%Y-%m-%d-%H%M}"]
    for player in start.players:
        kept = "".join(c for c in player.name if unicodedata.category(c)[0] in "LMN")
        parts.append(kept.encode()[:30].decode(errors="ignore") or "player")
    return "-".join(parts)


def files(folder: Path) -> list[Path]:
    """Every visible file in the folder, the latest first. None of them is opened."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if not entry.name.startswith(".") and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.name))
    return [folder / name for _, name in sorted(found, reverse=True)]


def readings(paths: list[Path]) -> "Iterator[tuple[Path, Reading]]":
    """Those of the files that hold a game, or part of one."""
    from ciaotui.record.reader import read

    for path in paths:
        with suppress(LogError):
            yield path, read(path)


def _has_ended(path: Path) -> bool:
    """A glance at the last line, to pass over finished games without replaying them."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(-200, os.SEEK_END)
        return bool(_ENDING.search(file.read()))
    return False


def unfinished(folder: Path) -> "Iterator[tuple[Path, Game]]":
    """The games that can go on, the latest first, but for damaged logs that were recovered."""
    paths = files(folder)
    for index, path in enumerate(paths):
        for _, reading in readings([] if _has_ended(path) else [path]):
            superseded = reading.document is None and _continued(reading, paths[:index])
            if reading.game.can_go_on and not superseded:
                yield path, reading.game


def latest_unfinished(folder: Path) -> Path | None:
    return next((path for path, _ in unfinished(folder)), None)


def _continued(old: "Reading", later: list[Path]) -> bool:
    return any(reading.game.start == old.game.start for _, reading in readings(later))
