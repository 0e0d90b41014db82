"""host."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui import settings as stored
from ciaotui.bots.styles import parse_player
from ciaotui.cli.common import rules_of
from ciaotui.errors import CiaoError, UsageError
from ciaotui.folders import saves_folder
from ciaotui.record import saves
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS
from ciaotui.rules.players import Player, check_names, number_bots
from ciaotui.text import printable

if TYPE_CHECKING:
    from ciaotui.ui.app import LocalApp


def host_from_home(app: "LocalApp", path: Path | None) -> None:
    """A new table, or the hosted game in `path` again."""
    from ciaotui.ssh.host import Hosting
    from ciaotui.ssh.server import Server
    from ciaotui.table.room import Room

    room = Room(app.opener, app.settings.rules, [Player(app.settings.name)])
    if path:
        room.resume(app.opener.resume(path, recover=True))
    Hosting(app, Server(room, room.address))


def _players(args: Namespace, name: str) -> list[Player]:
    players = list(map(parse_player, args.players))
    if args.resume is not None:
        if players or any(getattr(args, o) for o in ("rules", "ladder", "pawns", "goal", "seats")):
            raise UsageError("--resume takes the players and the rules from the log.")
    elif args.headless and not all(player.bot for player in players):
        raise UsageError("Without a screen only bots can be named; people join over SSH.")
    elif len(players) > (args.seats or MAX_SEATS):
        raise UsageError(
            f"{len(players)} players are too many for {args.seats or MAX_SEATS} seats."
        )
    check_names(number_bots(players))
    return players or [Player(name)] * (not args.headless)


def host(args: Namespace) -> None:
    from ciaotui.cli.live import need_terminal, run_app
    from ciaotui.ssh.headless import serve
    from ciaotui.ssh.host import Hosting
    from ciaotui.ssh.server import Server
    from ciaotui.table import guestlist
    from ciaotui.table.opening import Opener
    from ciaotui.table.room import Room

    (settings, _), folder = stored.load(), saves_folder(args.saves)
    players, opener = _players(args, settings.name), Opener(folder, settings.remember)
    usual = min(MAX_SEATS, max(MIN_SEATS, len(players) + 1)) if args.headless else MAX_SEATS
    room = Room(
        opener,
        rules_of(args),
        players,
        seats=args.seats or usual,
        timer=args.timer,
        starts_itself=args.headless,
    )
    if not args.headless:
        need_terminal("ciaotui host --headless")
    if args.resume is not None:
        hosted = (path for path, game in saves.unfinished(folder) if guestlist.find(game.start))
        if not (path := Path(args.resume) if args.resume else next(hosted, None)):
            raise CiaoError(f"There is no unfinished hosted game in {printable(folder)}.")
        room.resume(opener.resume(path, recover=args.recover))
    given = {
        name: value for name in room.address._fields if (value := getattr(args, name)) is not None
    }
    server = Server(room, room.address._replace(**given))
    if args.headless:
        still = os.environ.get("TEXTUAL_ANIMATIONS", "").lower() == "none"
        serve(server, 0 if still else stored.SPEEDS[settings.speed])
    else:
        run_app(args, lambda app: Hosting(app, server))
