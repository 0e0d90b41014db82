"""The saves folder: names for games, and finding them again."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.base.errors import LogError
from ciaotui.base.language import tr
from ciaotui.base.text import listing, printable
from ciaotui.log import copies
from ciaotui.log.summary import (
    SaveSummary,
    first_to_finish,
    seemingly_unfinished,
    summaries,
    summary_of,
)
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.rules.match import Score, match_of

if TYPE_CHECKING:
    from ciaotui.log.loading import Loaded

_MOST_CHECKED = 20
_TAIL_BYTES = 1000
_TIME = re.compile(rb'"at":\s*"(\d[^"]*)"')


def started(start: GameStarted) -> datetime | None:
    """When a game began, in local time."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(start.at or "").astimezone()
    return None


def file_stem(start: GameStarted, *, dated_today: bool = True) -> str:
    """The date and the players, in characters that every file system takes."""
    date = started(start) or (datetime.now() if dated_today else None)
    parts = [f"{date:%Y-%m-%d-%H%M}" if date else "ciao-ciao"]
    for player in start.players:
        kept = "".join(c for c in player.name if unicodedata.category(c)[0] in "LMN")
        parts.append(kept.encode()[:30].decode(errors="ignore") or "player")
    return "-".join(parts)


def _last_move_at(path: Path) -> str:
    """The time of a log's last move, or "". Of most logs, only the end needs to be read."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        file.seek(max(0, os.fstat(file.fileno()).st_size - _TAIL_BYTES))
        if times := _TIME.findall(file.read()):
            return str(max(times), "ascii")
    found = summary_of(path)
    return found.last_move_at if found else ""


def _written_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def files(folder: Path) -> list[Path]:
    """Every visible file in the folder, the latest game first.

    That goes by the log, as copying or syncing changes a file's own time, which only settles ties.
    """
    paths = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if not entry.name.startswith(".") and entry.is_file():
                    paths.append(folder / entry.name)
    return sorted(
        paths, key=lambda path: (_last_move_at(path), _written_at(path), path.name), reverse=True
    )


def files_below(folder: Path) -> Iterator[Path]:
    """The folder's files, and then those of its visible subfolders."""
    for parent, subfolders, _ in os.walk(folder):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        yield from files(Path(parent))


def load_all(paths: Iterable[Path]) -> "Iterator[tuple[Path, Loaded]]":
    """Reads those of the files that hold a game, or part of one."""
    from ciaotui.log.loading import read

    for path in paths:
        with suppress(LogError):
            yield path, read(path)


def finished(folder: Path, wanted: Callable[[SaveSummary], bool]) -> Iterator[Game]:
    """The games that count for records, the latest first."""
    paths = (each.path for each in first_to_finish(summaries(files(folder))) if wanted(each))
    return (loaded.game for _, loaded in load_all(paths) if loaded.game.finished)


def with_ids(folder: Path, ids: Sequence[str]) -> list[Game]:
    """The finished games with these ids, in this order."""
    found = {game.start.id: game for game in finished(folder, lambda each: each.id in ids)}
    return [found[each] for each in ids if each in found]


def _copies(path: Path, game: Game, known: list[SaveSummary]) -> list[tuple[Path, Game]]:
    """The other files that hold the same game, or another course of it."""
    alike = [each.path for each in known if each.id == game.start.id and each.path != path]
    if not game.start.id:
        return []
    return [(other, loaded.game) for other, loaded in load_all(alike)]


def diverged_copies(path: Path, game: Game) -> list[str]:
    """A warning, if copies beside this file have moves that it lacks."""
    others = _copies(path, game, list(summaries(files(path.parent))))
    diverged = [printable(other.name) for other, copy in others if not copies.begins(game, copy)]
    if not diverged:
        return []
    names = listing(diverged)
    return [
        tr("This game has other moves in {names}. The first copy to finish counts.", names=names)
    ]


def is_outdated(path: Path, loaded: "Loaded", known: list[SaveSummary]) -> bool:
    """A sync tool's old copy, or a damaged log that went on in a new file."""
    game = loaded.game
    if loaded.text is None:
        alike = [each.path for each in known if each.id == game.start.id]
        whole = [other.game for _, other in load_all(alike) if other.text]
        if any(other.start == game.start and copies.begins(other, game) for other in whole):
            return True
    return any(
        len(copy.events) > len(game.events) and copies.begins(copy, game)
        for _, copy in _copies(path, game, known)
    )


def _of_match(start: GameStarted, known: Iterable[SaveSummary]) -> dict[int, Game]:
    """A match's games by number. Of several copies of one game, it takes the first to finish."""
    alike = [each for each in known if start.match and each.match == start.match.id]
    paths = [each.path for each in (*alike, *first_to_finish(alike))]
    return {match_of(loaded.game.start).game: loaded.game for _, loaded in load_all(paths)}


def match_so_far(folder: Path, start: GameStarted) -> list[Game]:
    """The finished games of a match that came before this one, in order."""
    number = match_of(start).game
    games = _of_match(start, summaries(files(folder))) if number > 1 else {}
    return [game for at, game in sorted(games.items()) if at < number and game.finished]


def _awaits_next(game: Game, known: Iterable[SaveSummary]) -> bool:
    match = match_of(game.start)
    if not game.finished or not match.first_to or game.start.practice:
        return False
    games = _of_match(game.start, known) | {match.game: game}
    return max(games) == match.game and Score.of([games[at] for at in sorted(games)]).goes_on


def awaits_next(folder: Path, game: Game) -> bool:
    """Whether its match was left between this game and the next."""
    return _awaits_next(game, summaries(files(folder)))


def _grouped(
    known: list[SaveSummary], key: Callable[[SaveSummary], str | None]
) -> dict[str | None, list[SaveSummary]]:
    groups = defaultdict(list)
    for each in known:
        groups[key(each)].append(each)
    return groups


def unfinished(folder: Path) -> Iterator[tuple[Path, Game]]:
    """The games and matches that can go on, the latest first."""
    known = list(summaries(files(folder)))
    by_id = _grouped(known, lambda each: each.id)
    by_match = _grouped(known, lambda each: each.match)
    for path, loaded in load_all(each.path for each in seemingly_unfinished(known)):
        start = loaded.game.start
        if loaded.game.finished:
            can_go_on = _awaits_next(loaded.game, by_match[match_of(start).id])
        else:
            can_go_on = loaded.game.can_go_on and not is_outdated(path, loaded, by_id[start.id])
        if can_go_on:
            yield path, loaded.game


def latest(folder: Path) -> "tuple[Path, Loaded] | None":
    paths = files(folder)
    known: list[SaveSummary] = []
    for path, loaded in load_all(paths):
        if loaded.game.finished:
            return path, loaded
        known = known or list(summaries(paths))
        if not is_outdated(path, loaded, known):
            return path, loaded
    return None


def damaged_since(folder: Path, chosen: Path | None) -> list[str]:
    """What is wrong with the latest logs, of those that were passed over for `chosen`."""
    from ciaotui.log.loading import read

    paths = files(folder)
    later = paths
    if chosen in paths:
        at = paths.index(chosen)
        # A log may be too damaged to tell its time.
        rewritten = [path for path in paths[at:] if _written_at(path) > _written_at(paths[at])]
        later = paths[:at] + [path for path in rewritten if not _last_move_at(path)]
    faults = []
    for path in islice((path for path in later if path.suffix == ".json"), _MOST_CHECKED):
        try:
            read(path).whole()
        except LogError as error:
            faults.append(tr("Skipped {reason}", reason=error))
    return faults


def latest_unfinished(folder: Path) -> Path | None:
    return next((path for path, _ in unfinished(folder)), None)
