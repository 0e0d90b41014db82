"""Passing on the turn under the cursor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.screen import Screen

from ciaotui.auditing.story import for_chat, has_an_answer, moment_for_chat
from ciaotui.base.language import tr
from ciaotui.log.text.writing import write_text
from ciaotui.replay.cursor import Cursor
from ciaotui.tui.local import attempt
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.modals.exporting import Moment, export_with_dialogs


def ways_to_share(
    screen: Screen[None], cursor: Cursor, source: Path | None, *, has_files: bool
) -> dict[str, Callable[[], object]]:
    game = cursor.game
    turn = cursor.frame.turn

    def export(suffix: str) -> None:
        attempt(screen, export_with_dialogs, game, source, Moment(cursor.frame.number, suffix))

    def copy(heading: str, text: str) -> None:
        screen.app.push_screen(Copying(heading, text))

    ways: dict[str, Callable[[], object]] = {}
    if turn and has_files:
        label = tr("A page that opens here")
        if has_an_answer(turn):
            label = tr("A page that opens here and asks: truth or lie?")
        ways[label] = partial(export, ".html")
        ways[tr("A GIF of this turn")] = partial(export, ".gif")
    if turn:
        label = tr("This turn, in a few lines for a chat")
        ways[label] = partial(copy, label, moment_for_chat(game, turn))
    if cursor.eyes == "all" or cursor.at_end:
        ways[tr("The result, without who lied")] = partial(
            copy, tr("Share the result"), for_chat(game)
        )
    if cursor.eyes == "all":
        label = tr("The whole game as text, with its rolls")
        ways[label] = partial(copy, label, write_text(game))
    return ways
