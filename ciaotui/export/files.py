"""Picks the format, applies the options, and writes the file with care."""

import os
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError, cause
from ciaotui.base.folders import write_whole
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.text import alternatives, printable
from ciaotui.base.threads import Progress
from ciaotui.coach.histories import Histories
from ciaotui.export import markdown, sheet, txt
from ciaotui.log import copies, writer
from ciaotui.log.savefile import locked
from ciaotui.log.text.writing import write_text
from ciaotui.rules.game import Game

FORMATS = {
    ".html": Phrase("A page with the board, the audit and the coach."),
    ".gif": Phrase("An animation for a chat."),
    ".md": Phrase("The audit and the turns, in Markdown."),
    ".txt": Phrase("The audit and the turns, as plain text."),
    ".csv": Phrase("A row for each turn, for a spreadsheet."),
    ".ciao": Phrase("A line for each turn, to paste into a chat."),
    ".json": Phrase("The log itself."),
}
WHOLE_GAMES = {
    ".html": Phrase("the page holds the whole game"),
    ".ciao": Phrase("a part of a game is no log"),
    ".json": Phrase("a part of a game is no log"),
}


class Exists(CiaoError):
    """The file is there already, and nobody has agreed to replace it."""


@dataclass(frozen=True)
class ExportOptions:
    out: Path
    turns: tuple[int, int] | None = None
    public: bool = False
    anonymize: bool = False
    force: bool = False
    at: int | None = None
    """The turn that a page opens on."""


def check(suffix: str, turns: tuple[int, int] | None, at: int | None = None) -> None:
    if suffix not in FORMATS:
        raise UsageError(
            tr(
                "The name to export to must end in {suffixes}.",
                suffixes=alternatives(list(FORMATS)),
            )
        )
    if at and suffix != ".html":
        raise UsageError(tr("--at is for a page. For other formats, use --turns."))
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
    at: int | None = None,
) -> bytes:
    check(suffix, turns, at)
    if at and at > len(game.turns):
        raise UsageError(
            tr_n("The game has {count} turn.", "The game has {count} turns.", len(game.turns))
        )
    if turns and turns[1] > len(game.turns):
        raise UsageError(
            tr_n(
                "--turns goes too far: the game has {count} turn.",
                "--turns goes too far: the game has {count} turns.",
                len(game.turns),
            )
        )
    chosen = game.turns[turns[0] - 1 : turns[1]] if turns else game.turns
    match suffix:
        case ".html":
            from ciaotui.export import html

            return html.page(game, Histories.alone(game), progress, at)
        case ".gif":
            from ciaotui.export import gif

            return gif.render(game, chosen, progress)
        case ".md":
            return markdown.render(game, chosen)
        case ".txt":
            return txt.render(game, chosen)
        case ".csv":
            return sheet.render(game, chosen)
        case ".ciao":
            return write_text(game).encode()
    return writer.dumps(game.events, game.notes)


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
            data = render(game, out.suffix.lower(), options.turns, progress, options.at)
            write_whole(out, data, mode=0o666)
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
