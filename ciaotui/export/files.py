"""Picks the format, applies the options, and writes the file with care."""

import os
from importlib import import_module
from pathlib import Path

from ciaotui.errors import CiaoError, UsageError, cause
from ciaotui.folders import write_whole
from ciaotui.record import variants, writer
from ciaotui.rules.game import Game
from ciaotui.text import listing, plural, printable

FORMATS = {
    ".html": "a page with the board, the audit and the coach",
    ".gif": "an animation for a chat",
    ".md": "the story, the audit and the turns, in Markdown",
    ".txt": "the same as plain text",
    ".csv": "a row for each turn, for a spreadsheet",
    ".json": "the log itself",
}
_WHOLE_GAMES = {".html": "the page holds the whole game", ".json": "a part of a game is no log"}
_MODULES = {".html": "page", ".gif": "gif", ".md": "markdown", ".txt": "txt", ".csv": "sheet"}


class Exists(CiaoError):
    """The file is there already, and nobody has agreed to replace it."""


def check(suffix: str, turns: tuple[int, int] | None) -> None:
    if suffix not in FORMATS:
        raise UsageError(f"The name to export to must end in {listing(list(FORMATS), 'or')}.")
    if turns and suffix in _WHOLE_GAMES:
        raise UsageError(f"--turns does not go with {suffix}: {_WHOLE_GAMES[suffix]}.")


def render(game: Game, suffix: str, turns: tuple[int, int] | None = None) -> bytes:
    check(suffix, turns)
    if turns and turns[1] > len(game.turns):
        raise UsageError(f"--turns goes too far: the game has {plural(len(game.turns), 'turn')}.")
    if suffix == ".json":
        return writer.dumps(game.events)
    chosen = game.turns[turns[0] - 1 : turns[1]] if turns else game.turns
    data: bytes = import_module(f"ciaotui.export.{_MODULES[suffix]}").render(game, chosen)
    return data


def export(
    game: Game,
    out: Path,
    *,
    source: Path | int | None = None,
    turns: tuple[int, int] | None = None,
    anonymize: bool = False,
    public: bool = False,
    force: bool = False,
) -> None:
    """`source` is the path or the descriptor that the game was read from."""
    game = variants.public(game) if public else game
    data = render(variants.anonymous(game) if anonymize else game, out.suffix.lower(), turns)
    name = printable(out)
    try:
        if source is not None and _is_same(source, out):
            raise CiaoError(f"{name} is the log being exported. Choose another name.")
        if os.path.lexists(out) and not force:
            raise Exists(f"{name} exists already. Add --force to replace it.")
        write_whole(out, data, mode=0o666)
    except OSError as error:
        raise CiaoError(f"Cannot write {name}: {cause(error)}.") from None


def _is_same(source: Path | int, out: Path) -> bool:
    try:
        return os.path.samestat(os.stat(source), out.stat())  # noqa: PTH116
    except OSError:
        return False
