"""Keeps games from elsewhere in the saves folder, and writes notes into those that are there."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ciaotui.base.errors import CiaoError, LogError, UsageError, cause
from ciaotui.base.folders import is_example, write_whole
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.log import saves, writer
from ciaotui.log.copies import has_derived_id
from ciaotui.log.loading import read
from ciaotui.log.savefile import Busy, Lock, SaveFile, check_not_being_played, delete
from ciaotui.log.summary import SaveSummary, summaries
from ciaotui.rules.game import Game
from ciaotui.rules.notes import TITLE, Notes, both, checked_note
from ciaotui.rules.players import name_key, nameless

_LOCK_WAITS = (0.02, 0.05, 0.1, 0.3, 0.5)
"""Another window holds a finished game's lock only while it writes one note."""


class Kept(NamedTuple):
    path: Path
    is_new: bool
    has_new_notes: bool = False
    differs_from: Path | None = None
    """Another copy of the same game, with other moves or players."""


def what_was_kept(kept: Kept) -> str:
    path = printable(kept.path)
    if kept.differs_from:
        return tr(
            "The game is saved in {path}. It differs from {other}: delete the wrong one.",
            path=path,
            other=printable(kept.differs_from.name),
        )
    if kept.is_new:
        return tr("The game is saved in {path}.", path=path)
    if kept.has_new_notes:
        return tr("The game was in {path} already, and now has these notes too.", path=path)
    return tr("The game is in {path} already.", path=path)


def _is_ours(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve()) and not is_example(path.resolve())


def is_kept(path: Path, folder: Path) -> bool:
    """Whether it is a log in the saves folder. No other file is ever changed."""
    with suppress(LogError):
        return _is_ours(path, folder) and read(path).text is not None
    return False


def _has_all_turns_of(whole: Game, part: Game) -> bool:
    if whole.first_board != part.first_board or len(whole.turns) < len(part.turns):
        return False
    return all(
        (own.claim, own.doubter) == (turn.claim, turn.doubter) and turn.roll in (own.roll, None)
        for own, turn in zip(whole.turns, part.turns, strict=False)
    )


def _may_be(summary: SaveSummary, game: Game) -> bool:
    """An anonymous copy is no substitute for a named one. Without an id, the turns decide."""
    has_same_names = [name_key(each.name) for each in summary.players] == list(
        map(name_key, game.names)
    )
    if summary.id and summary.id == game.start.id:
        return has_same_names or game.names == tuple(
            each.name for each in nameless(game.start.players)
        )
    return has_same_names and not (summary.id and game.start.id)


def _has_all_of(whole: Game, part: Game) -> bool:
    """But for the notes."""
    styles = [[player.bot for player in each.start.players] for each in (whole, part)]
    is_alike = styles[0] == styles[1] and whole.start.practice == part.start.practice
    return is_alike and _has_all_turns_of(whole, part)


def _contradict(one: Game, other: Game) -> bool:
    is_same_game = bool(one.start.id) and one.start.id == other.start.id
    return is_same_game and not _has_all_of(one, other) and not _has_all_of(other, one)


def _versions_of(game: Game, folder: Path) -> list[tuple[Path, Game]]:
    """The logs in the saves folder that may be this game."""
    paths = [each.path for each in summaries(saves.files(folder)) if _may_be(each, game)]
    return [
        (path, loaded.game)
        for path, loaded in saves.load_all(paths)
        if loaded.text and _is_ours(path, folder)
    ]


def has_a_copy(game: Game, folder: Path) -> bool:
    return any(_has_all_of(copy, game) for _, copy in _versions_of(game, folder))


def _save(game: Game, folder: Path) -> Path:
    with closing(SaveFile(folder, game)) as save:
        save.append([])
    assert save.path
    return save.path


def keep(game: Game, folder: Path, source: Path | None = None) -> Kept:
    """Notes that are too long to be joined get a file of their own. The game still counts once."""
    check_not_being_played(game, [folder, *([source.resolve().parent] if source else [])])
    versions = _versions_of(game, folder)
    found = [(path, copy) for path, copy in versions if _has_all_of(copy, game)]
    for path, copy in found:
        with suppress(UsageError):
            if copy.notes.merged(game.notes) == copy.notes:
                return Kept(path, is_new=False)
    for path, _ in found:
        with suppress(UsageError):
            _change_notes(path, game, lambda notes: notes.merged(game.notes))
            return Kept(path, is_new=False, has_new_notes=True)
    for path, copy in versions:
        if has_derived_id(copy) and _has_all_of(game, copy):  # A ? has been filled in since.
            with suppress(UsageError):
                fuller = _save(game.with_notes(copy.notes.merged(game.notes)), folder)
                delete(path)
                return Kept(fuller, is_new=True)
    others = (path for path, copy in versions if _contradict(copy, game))
    return Kept(_save(game, folder), is_new=True, differs_from=next(others, None))


def write_note(path: Path, game: Game, place: int, typed: str) -> Notes:
    """Returns all of the file's notes. What another window has written there meanwhile stays."""
    text = checked_note(place, typed)

    def changed(notes: Notes) -> Notes:
        if notes.on(place) == game.notes.on(place):
            return notes.with_text(place, text)
        return notes.with_text(place, checked_note(place, both(notes.on(place), text)))

    return _change_notes(path, game, changed)


def with_saved_notes(game: Game, path: Path | None) -> Game:
    with suppress(LogError):
        return game.with_notes(read(path).game.notes) if path else game
    return game


@contextmanager
def _locked_soon(path: Path) -> Iterator[None]:
    lock = None
    for wait in _LOCK_WAITS:
        try:
            lock = Lock(path)
            break
        except Busy:
            time.sleep(wait)
    lock = lock or Lock(path)
    try:
        yield
    finally:
        lock.release()


def _change_notes(path: Path, game: Game, change: Callable[[Notes], Notes]) -> Notes:
    name = printable(path)
    try:
        with _locked_soon(path):
            loaded = read(path)
            if not loaded.text or not _has_all_turns_of(loaded.game, game):
                raise CiaoError(tr("{name} no longer holds this game.", name=name))
            notes = change(loaded.game.notes)
            head, lines = writer.taken_apart(loaded.text)
            _note_in(head, loaded.game.notes, notes)
            write_whole(path, writer.document(lines, head), locked=True)
            return notes
    except OSError as error:
        raise CiaoError(tr("Cannot write {name}: {why}.", name=name, why=cause(error))) from None


def _object_at(parent: dict[str, Any], key: str) -> dict[str, Any]:
    """Another program's own value there is moved aside."""
    if not isinstance(parent.get(key), dict):
        if parent.get(key) is not None:
            parent[f"other_{key}"] = parent[key]
        parent[key] = {}
    found: dict[str, Any] = parent[key]
    return found


def _note_in(head: dict[str, Any], old: Notes, new: Notes) -> None:
    """Only what has changed is touched, so that whatever else stands there stays."""
    for place in sorted(old.texts.keys() | new.texts.keys()):
        if old.on(place) == new.on(place):
            continue
        notes = _object_at(head, "notes")
        parent, key = (
            (notes, "title") if place == TITLE else (_object_at(notes, "turns"), str(place))
        )
        parent[key] = new.on(place)
        if not parent[key]:
            del parent[key]
