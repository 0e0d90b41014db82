"""Writing a note or a title from the replay, and keeping a game that came from elsewhere."""

from pathlib import Path

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.log.keeping import (
    copies_of,
    is_kept,
    keep,
    what_was_kept,
    with_saved_notes,
    write_note,
)
from ciaotui.rules.game import Game
from ciaotui.rules.notes import TITLE, Notes
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import Choose, notice


async def _own_file(app: LocalApp, game: Game, source: Path | None) -> Path | None:
    if source and is_kept(source, app.folder):
        return source
    if not copies_of(game, app.folder):
        why = tr(
            "Notes are written only in your saves folder. This game's own file stays as it is."
        )
        ways = {tr("Keep a copy, and write in that"): True, tr("Cancel"): False}
        if not await app.push_screen_wait(Choose(tr("Notes"), [why], ways)):
            return None
    return keep(game, app.folder).path


async def ask_for_note(
    app: LocalApp, game: Game, source: Path | None, place: int
) -> tuple[Path, Notes] | None:
    """Returns the file that has the game's notes from now on, and all of them."""
    if not game.finished:
        raise UsageError(tr("Notes can be written once the game is over."))
    path = await _own_file(app, game, source)
    if not path:
        return None
    game = with_saved_notes(game, path)
    if place == TITLE:
        heading, question = tr("Title"), tr("What is this game called?")
    else:
        heading = tr("Turn {number}", number=place)
        question = tr("Write a note on this turn. An empty line removes it.")
    ask = Ask(
        heading,
        question,
        lambda typed: write_note(path, game, place, typed),
        game.notes.on(place),
        adds=True,
    )
    return path, await app.push_screen_wait(ask) or game.notes


async def keep_a_copy(app: LocalApp, game: Game) -> Path:
    kept = keep(game, app.folder)
    await app.push_screen_wait(notice(tr("Saved games"), [what_was_kept(kept)]))
    return kept.path
