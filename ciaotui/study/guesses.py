"""Which tells were guessed at. No log has this, so it has a file of its own."""

from pathlib import Path

from ciaotui import small_files
from ciaotui.errors import CiaoError
from ciaotui.folders import config_folder
from ciaotui.language import tr
from ciaotui.review.expedition import Guess
from ciaotui.small_files import Document, Unreadable

VERSION = 1


def _path() -> Path:
    return config_folder() / "expeditions.json"


def _matches_in(stored: Document) -> Document:
    matches = stored.get("matches", {})
    if stored.get("version", VERSION) != VERSION:
        raise Unreadable(_path(), tr("a newer ciaotui is needed"))
    if not isinstance(matches, dict):
        raise Unreadable(_path(), tr('its "{name}" is not valid', name="matches"))
    return matches


def _guesses(stored: object) -> list[Guess]:
    """A guess that makes no sense costs that guess alone."""
    guesses = []
    for each in stored if isinstance(stored, list) else ():
        match each:
            case {"tell": str(tell), "games": int(games)}:
                guesses.append(Guess(tell, games))
    return guesses


def _not_kept(error: CiaoError) -> str:
    return tr("{error} Your games are safe, but guesses are not kept.", error=error)


def load() -> tuple[dict[str, list[Guess]], str | None]:
    """By match, and a notice if the file could not be read."""
    try:
        matches = _matches_in(small_files.read(_path()))
    except Unreadable as error:
        return {}, _not_kept(error)
    return {match_id: _guesses(stored) for match_id, stored in matches.items()}, None


def store(match_id: str, guess: Guess) -> str | None:
    """Returns a notice if it could not be kept."""

    def added_to(stored: Document) -> Document:
        matches = _matches_in(stored)
        guesses = [each._asdict() for each in (*_guesses(matches.get(match_id)), guess)]
        return stored | {"version": VERSION, "matches": matches | {match_id: guesses}}

    try:
        small_files.change(_path(), added_to)
    except CiaoError as error:
        return _not_kept(error)
    return None
