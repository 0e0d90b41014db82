"""Hosting on the full screen."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ciaotui import settings
from ciaotui.base.language import tr
from ciaotui.base.small_files import Unreadable
from ciaotui.command_helpers.screen import need_terminal
from ciaotui.features.hosting.command import room_for, server_for
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.features.hosting.server import Server
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.room import Room
from ciaotui.table.series import Terms
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.ask import introduce
from ciaotui.tui.modals.choose import Choose, confirm
from ciaotui.tui.sitting import factory_of, sit


def first_screen(args: Namespace) -> FirstScreen:
    room = room_for(args, settings.load()[0])
    need_terminal("ciaotui host --headless, or --plain")
    server = server_for(args, room)

    async def start(app: LocalApp) -> None:
        if not args.players and args.resume is None:
            await introduce(app)
            room.seating.set_player(room.seating.chairs[0], app.settings.you)
        await sit(app, room, server.run)

    return start


def _hosted_room(app: LocalApp, terms: Terms, players: Sequence[Player]) -> Room:
    return Room(factory_of(app), terms, players, hosting=Hosting(has_keyboard=True))


async def host(
    app: LocalApp, *players: Player, live: LiveGame | None = None, new_codes: bool = False
) -> None:
    room = _hosted_room(app, Terms(app.settings.rules), players)
    server = Server(room, ServerOptions(), app.installed_features, live, new_codes=new_codes)
    await sit(app, room, server.run)


async def invite(app: LocalApp, setup: Room) -> None:
    room = _hosted_room(app, setup.terms, [chair.player for chair in setup.seating.chairs])
    for chair, as_set_up in zip(room.seating.chairs, setup.seating.chairs, strict=True):
        chair.head_start = as_set_up.head_start
    await sit(app, room, Server(room, ServerOptions(), app.installed_features).run)


async def host_and_play(app: LocalApp) -> None:
    await introduce(app)
    await host(app, app.settings.you)


async def resume(app: LocalApp, path: Path, game: Game) -> bool:
    if not guestlist.was_hosted(game.start):
        return False
    ways = {tr("Host it again"): True, tr("Play it at this keyboard"): False}
    hosts = await app.push_screen_wait(Choose(tr("Resume"), [tr("This game was hosted.")], ways))
    if not hosts:
        return hosts is None
    new_codes = False
    try:
        guestlist.load(game.start)
    except Unreadable as error:
        new_codes = True
        if not await app.push_screen_wait(
            confirm(tr("Resume"), [str(error)], tr("Make new codes"))
        ):
            return True
    live = factory_of(app).resume(path, recover=True)
    await host(app, app.settings.you, live=live, new_codes=new_codes)
    return True
