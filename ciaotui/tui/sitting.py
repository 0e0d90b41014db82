"""A stay at a table: the lobby, then each game and its ending. The same for host and guest."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from ciaotui.base.language import tr
from ciaotui.bots.styles import WEAKEST
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory, factory_with
from ciaotui.table.game.live import LiveGame
from ciaotui.table.prompts.menu import closing_the_table
from ciaotui.table.prompts.prompt import ENDING, Kind, Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.room import Room, room_around
from ciaotui.table.scheduler import run_room
from ciaotui.table.snapshot import Snapshot
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.choose import confirm
from ciaotui.tui.table.screen import TableScreen
from ciaotui.tui.table.stage import Stage


def _stage_for(kind: Kind) -> type[Stage]:
    if kind is Kind.FRONT_PAGE:
        from ciaotui.tui.table.front_page import FrontPageScreen

        return FrontPageScreen
    if kind is Kind.LOBBY:
        from ciaotui.tui.table.lobby import LobbyScreen

        return LobbyScreen
    if kind in ENDING:
        from ciaotui.tui.table.ending import EndingScreen

        return EndingScreen
    return TableScreen


async def attend(base_app: BaseApp, prompter: Prompter) -> None:
    """Shows each screen in turn, until the connection is closed."""
    while True:
        kind = prompter.look().kind
        if prompter.snapshot.farewell:
            return
        await base_app.push_screen_wait(_stage_for(kind)(prompter))


def factory_of(app: LocalApp) -> GameFactory:
    return factory_with(app.folder, app.settings, app.installed_features)


def end_welcome(app: LocalApp) -> None:
    if not app.settings.welcomed:
        app.change(welcomed=True, rival=WEAKEST)


async def sit_at(app: LocalApp, live: LiveGame) -> None:
    room = room_around(live, factory_of(app))
    await sit(app, room, partial(run_room, room))


async def sit(app: LocalApp, room: Room, run: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Keeps the room running for as long as this keyboard stays in it."""
    app.farewell = partial(_where_saved, room)
    app.may_quit = partial(_may_quit, app, room) if room.hosting else None
    app.is_hosting = room.hosting is not None
    room.set_pace(app.pace, chatter=app.settings.chatter)
    if room.live or room.hosting:
        end_welcome(app)
    settings = app.settings
    room.known_player = settings.player
    screen = ScreenState(
        Medium.FULL_SCREEN,
        settings.name,
        settings.rival if settings.welcomed else WEAKEST,
        is_new_to_sharing=not settings.has_shared,
        can_invite=any(feature.invite for feature in app.installed_features),
    )
    prompter = Prompter(connect_keyboard(room), screen)
    running = asyncio.create_task(run())
    try:
        await attend(app, prompter)
    finally:
        app.may_quit = None
        app.is_hosting = False
        room.close()
        await running
    _remember(app, prompter.snapshot)
    if room.series.chosen_rival:
        app.change(rival=room.series.chosen_rival)


def _remember(app: LocalApp, snapshot: Snapshot) -> None:
    if snapshot.is_shared and snapshot.play and snapshot.play.view.history:
        app.change(has_shared=True)
    here = [seat.player for seat in snapshot.lineup if seat.kind == "keyboard"]
    picked = [player for player in here if player.has_own_look]
    if picked and snapshot.is_hosted:  # Elsewhere the setup has kept them.
        app.change_by(lambda now: now.after_picking(picked))


def _where_saved(room: Room) -> str | None:
    where = room.where_saved
    if not room.live or room.is_over or not room.live.save.kept_in:
        return where
    if room.hosting:
        return tr("{where_saved} To go on with it, run ciaotui host --resume.", where_saved=where)
    return tr("{where_saved} To go on with it, run ciaotui resume.", where_saved=where)


async def _may_quit(app: LocalApp, room: Room) -> bool:
    """With guests at the table, it asks first. A game can be resumed, but a lobby is given up."""
    question, yes, no, title = closing_the_table()
    agreement = confirm(title, [question], yes, no)
    if room.seating.has_guests and not await app.push_screen_wait(agreement):
        return False
    room.close(for_good=not room.live)
    return True
