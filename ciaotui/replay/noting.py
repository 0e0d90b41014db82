"""Writing a note or a title from the replay, and keeping a game that came from elsewhere."""

from pathlib import Path

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.log.keeping import (
    has_a_copy,
    is_kept,
    keep,
    what_was_kept,
    write_note,
)
from ciaotui.rules.game import Game
from ciaotui.rules.notes import TITLE, Notes
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import Choose, notice


async def _may_keep_a_copy(app: LocalApp, game: Game) -> bool:
    if has_a_copy(game, app.folder):
        return True
    why = tr("Notes are written only in your saves folder. This game's own file stays as it is.")
    ways = {tr("Keep a copy, and write in that"): True, tr("Cancel"): False}
    return bool(await app.push_screen_wait(Choose(tr("Notes"), [why], ways)))


async def ask_for_note(
    app: LocalApp, game: Game, source: Path | None, place: int
) -> tuple[Path, Notes] | None:
    """Returns the file that has the game's notes from now on, and all of them."""
    if not game.finished:
        raise UsageError(tr("Notes can be written once the game is over."))
    own = source if source and is_kept(source, app.folder) else None
    if not own and not await _may_keep_a_copy(app, game):
        return None

    def write(typed: str) -> tuple[Path, Notes]:
        path = own or keep(game, app.folder, source).path
        notes = write_note(path, game, place, typed)
        if not own:
            app.tell_soon(tr("The note is in {name}.", name=printable(path.name)))
        return path, notes

    heading = tr("Turn {number}", number=place)
    question = tr("Write a note on this turn. An empty line removes it.")
    if place == TITLE:
        heading = tr("Title")
        question = tr("What is this game called?")
    return await app.push_screen_wait(
        Ask(heading, question, write, game.notes.on(place), adds=True)
    )


async def keep_a_copy(app: LocalApp, game: Game, source: Path | None) -> Path:
    kept = keep(game, app.folder, source)
    await app.push_screen_wait(notice(tr("Saved games"), [what_was_kept(kept)]))
    return kept.path
