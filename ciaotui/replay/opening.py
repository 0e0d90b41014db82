"""Opens a saved game in the replay, or for export."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.base.language import tr
from ciaotui.command_helpers.logs import UNFINISHED_TEXT, named_or_latest, turn_named
from ciaotui.log.copies import shareable
from ciaotui.log.loading import Loaded, read
from ciaotui.replay.screen import ReplayScreen
from ciaotui.rules.game import Game
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.choose import valid_part

if TYPE_CHECKING:
    from ciaotui.coach.histories import Histories


async def unpack(
    app: LocalApp, loaded: Loaded, *, reveal: bool = False, recover: bool = False
) -> Game | None:
    """Returns as much of a log as may be shown, asking first if it is damaged."""
    if loaded.damage and not recover and not await app.push_screen_wait(valid_part(loaded)):
        return None
    if loaded.damage:
        app.tell_soon(tr("Only the valid part: {valid_part}.", valid_part=loaded.valid_part))
    elif loaded.is_typed and not loaded.game.finished and not reveal:
        app.tell_soon(str(UNFINISHED_TEXT))
    return shareable(loaded.game, reveal=reveal)


async def watch(
    app: LocalApp, game: Game, path: Path | None, turn: int = 0, unhidden: Game | None = None
) -> None:
    def histories() -> "Histories":
        from ciaotui.table.histories import histories_for

        return histories_for(game, app.folder, app.settings)

    await app.push_screen_wait(
        ReplayScreen(game, turn, source=path, histories=histories, unhidden=unhidden)
    )


async def watch_loaded(
    app: LocalApp,
    loaded: Loaded,
    path: Path | None,
    turn: int = 0,
    *,
    reveal: bool = False,
    recover: bool = False,
) -> None:
    if game := await unpack(app, loaded, reveal=reveal, recover=recover):
        await watch(app, game, path, turn, None if game.finished else loaded.game)


async def watch_file(app: LocalApp, path: Path, turn: int = 0) -> None:
    await watch_loaded(app, read(path), path, turn)


def replay(args: Namespace) -> FirstScreen:
    path, loaded = named_or_latest(args)
    turn = turn_named(args, loaded)
    if not args.recover and not (sys.stdin and sys.stdin.isatty()):
        loaded.whole()

    return partial(
        watch_loaded, loaded=loaded, path=path, turn=turn, reveal=args.reveal, recover=args.recover
    )
