"""Picks the format, applies the options, and writes the file with care."""

import os
from contextlib import nullcontext
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError, cause
from ciaotui.base.folders import write_whole
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.text import alternatives, printable
from ciaotui.base.threads import Progress
from ciaotui.log import copies, writer
from ciaotui.log.savefile import locked
from ciaotui.rules.game import Game

FORMATS = {
    ".html": Phrase("A page with the board, the audit and the coach."),
    ".gif": Phrase("An animation for a chat."),
    ".md": Phrase("The audit and the turns, in Markdown."),
    ".txt": Phrase("The audit and the turns, as plain text."),
    ".csv": Phrase("A row for each turn, for a spreadsheet."),
    ".json": Phrase("The log itself."),
}
WHOLE_GAMES = {
    ".html": Phrase("the page holds the whole game"),
    ".json": Phrase("a part of a game is no log"),
}
_MODULES = {".html": "html", ".gif": "gif", ".md": "markdown", ".txt": "txt", ".csv": "sheet"}


class Exists(CiaoError):
    """The file is there already, and nobody has agreed to replace it."""


@dataclass(frozen=True)
class ExportOptions:
    out: Path
    turns: tuple[int, int] | None = None
    public: bool = False
    anonymize: bool = False
    force: bool = False


def check(suffix: str, turns: tuple[int, int] | None) -> None:
    if suffix not in FORMATS:
        raise UsageError(
            tr(
                "The name to export to must end in {suffixes}.",
                suffixes=alternatives(list(FORMATS)),
            )
        )
    if turns and suffix in WHOLE_GAMES:
        raise UsageError(
            tr(
                "--turns does not go with {suffix}: {whole_game}.",
                suffix=suffix,
                whole_game=WHOLE_GAMES[suffix],
            )
        )


def render(
    game: Game,
    suffix: str,
    turns: tuple[int, int] | None = None,
    progress: Progress = lambda _: None,
) -> bytes:
    check(suffix, turns)
    if turns and turns[1] > len(game.turns):
        raise UsageError(
            tr_n(
                "--turns goes too far: the game has {count} turn.",
                "--turns goes too far: the game has {count} turns.",
                len(game.turns),
            )
        )
    if suffix == ".json":
        return writer.dumps(game.events)
    chosen = game.turns[turns[0] - 1 : turns[1]] if turns else game.turns
    module = import_module(f"ciaotui.export.{_MODULES[suffix]}")
    data: bytes = module.render(game, chosen, progress)
    return data


def export(
    game: Game, options: ExportOptions, source: Path | int | None, progress: Progress
) -> Path:
    """`source` is the path or the descriptor that the game was read from."""
    out = options.out
    name = printable(out)
    if source is not None and _is_same(source, out):
        raise CiaoError(tr("{name} is the log being exported. Choose another name.", name=name))
    game = copies.public(game) if options.public else game
    game = copies.anonymous(game) if options.anonymize else game
    try:
        with locked(out) if out.is_file() else nullcontext():
            if os.path.lexists(out) and not options.force:
                raise Exists(tr("{name} exists already. Add --force to replace it.", name=name))
            write_whole(out, render(game, out.suffix.lower(), options.turns, progress), mode=0o666)
    except OSError as error:
        raise CiaoError(tr("Cannot write {name}: {why}.", name=name, why=cause(error))) from None
    return out


def caveats(out: Path) -> list[str]:
    """What to tell whoever has exported to this file."""
    if out.suffix.lower() != ".gif":
        return []
    from ciaotui.export.gif import caveat

    return list(filter(None, [caveat()]))


def _is_same(source: Path | int, out: Path) -> bool:
    try:
        return os.path.samestat(os.stat(source), out.stat())  # noqa: PTH116
    except OSError:
        return False
