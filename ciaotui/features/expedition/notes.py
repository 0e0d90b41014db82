"""The guesses, which no log has, and each game's result, which must outlast its log."""

from collections.abc import Iterable
from pathlib import Path

from ciaotui.base import small_files
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import config_folder
from ciaotui.base.language import tr
from ciaotui.base.small_files import Document, Unreadable
from ciaotui.base.text import printable
from ciaotui.features.expedition.progress import TellGuess
from ciaotui.log.summary import SaveSummary
from ciaotui.rules.players import Player

VERSION = 2


def _path() -> Path:
    return config_folder() / "expeditions.json"


def _checked(stored: Document) -> Document:
    if stored.get("version", VERSION) not in (1, VERSION):
        raise Unreadable(_path(), tr("a newer ciaotui is needed"))
    for name in ("matches", "results"):
        if not isinstance(stored.get(name, {}), dict):
            raise Unreadable(_path(), tr('its "{name}" is not valid', name=name))
    return {"matches": {}, "results": {}} | stored


def _listed(stored: object) -> list[object]:
    return stored if isinstance(stored, list) else []


def _guesses(stored: object) -> list[TellGuess]:
    """A guess that makes no sense costs that guess alone."""
    guesses = []
    for each in _listed(stored):
        match each:
            case {"tell": str(tell), "games": int(games)}:
                guesses.append(TellGuess(tell, games))
    return guesses


def _results(stored: object, folder: Path) -> list[SaveSummary]:
    results = []
    for each in _listed(stored):
        match each:
            case {
                "file": str(file),
                "id": str(game_id),
                "match": str(match),
                "game": int(number),
                "name": str(name),
                "stranger": str(stranger),
                "first_to": int() | None as first_to,
                "winners": list(winners),
            }:
                results.append(
                    SaveSummary(
                        folder / file,
                        id=game_id,
                        players=(Player(printable(name)), Player(stranger, stranger)),
                        practice=False,
                        has_opening=False,
                        winners=tuple(winners),
                        match=match,
                        game=number,
                        first_to=first_to,
                        last_move_at="",
                    )
                )
    return results


def _as_stored(result: SaveSummary) -> Document:
    return {
        "file": printable(result.path.name),
        "id": result.id,
        "match": result.match,
        "game": result.game,
        "first_to": result.first_to,
        "name": result.players[0].name,
        "stranger": result.players[-1].bot,
        "winners": result.winners,
    }


def _key(folder: Path) -> str:
    return printable(folder.resolve())


def _not_kept(error: CiaoError) -> str:
    return tr("{error} Your games are safe, but guesses are not kept.", error=error)


def load(folder: Path) -> tuple[dict[str, list[TellGuess]], list[SaveSummary], str | None]:
    """The guesses by match, this saves folder's results, and a notice if they could not be read."""
    try:
        stored = _checked(small_files.read(_path()))
    except Unreadable as error:
        return {}, [], _not_kept(error)
    guesses = {match: _guesses(made) for match, made in stored["matches"].items()}
    return guesses, _results(stored["results"].get(_key(folder)), folder), None


def _append(name: str, key: str, entries: list[Document]) -> str | None:
    def appended(stored: Document) -> Document:
        part = _checked(stored)[name]
        return stored | {"version": VERSION, name: part | {key: _listed(part.get(key)) + entries}}

    try:
        small_files.change(_path(), appended)
    except CiaoError as error:
        return _not_kept(error)
    return None


def store_guess(match: str, guess: TellGuess) -> str | None:
    """Returns a notice if it could not be kept."""
    return _append("matches", match, [guess._asdict()])


def store_results(folder: Path, results: Iterable[SaveSummary]) -> str | None:
    """Returns a notice if they could not be kept."""
    return _append("results", _key(folder), list(map(_as_stored, results)))
