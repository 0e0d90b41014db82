"""host."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.app.playing import factory_for, settings_for
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.language import Phrase, tr
from ciaotui.base.small_files import Unreadable
from ciaotui.base.text import listing, printable
from ciaotui.cli.common import path_named, player_named, rules_of, style_named, warn, warn_of_damage
from ciaotui.cli.head_starts import head_starts_of
from ciaotui.cli.screen import need_terminal, run_app
from ciaotui.log import saves
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS
from ciaotui.rules.players import Player, check_names, number_bots
from ciaotui.settings import Settings
from ciaotui.table import guestlist
from ciaotui.table.factory import TableFactory
from ciaotui.table.room import Room, Terms
from ciaotui.table.table import Table
from ciaotui.table.words import diverged_copies

if TYPE_CHECKING:
    from ciaotui.tui.local import LocalApp

_FROM_THE_LOG = ("rules", "ladder", "pawns", "goal", "seats", "match", "head_start")


def _players(args: Namespace, settings: Settings) -> list[Player]:
    players = list(map(player_named, args.players))
    seats = args.seats or MAX_SEATS
    if args.resume is not None:
        if players or any(getattr(args, option) for option in _FROM_THE_LOG):
            raise UsageError(tr("--resume takes the players and the rules from the log."))
    elif args.headless and not all(player.bot for player in players):
        raise UsageError(tr("Without a screen only bots can be named; people join over SSH."))
    elif len(players) > seats:
        raise UsageError(
            tr("{total} players are too many for {seats} seats.", total=len(players), seats=seats)
        )
    check_names(number_bots(players))
    if not players and not args.headless:
        players = [Player(settings.name)]
    return [each if each.bot else settings.player(each.name) for each in players]


def _latest_hosted(folder: Path) -> Path | None:
    """A table that crashed between games, or else the latest that is unfinished."""
    latest = saves.latest(folder)
    if latest and latest[1].game.finished:
        path, loaded = latest
        if guestlist.is_open(guestlist.path_for(loaded.game.start)):
            return path
    unfinished = saves.unfinished(folder)
    return next((path for path, game in unfinished if guestlist.was_hosted(game.start)), None)


def _hosted_table(args: Namespace, factory: TableFactory) -> Table | None:
    """None for a table that was cut off before its first game."""
    if not args.resume and guestlist.has_open_lobby(factory.folder):
        return None
    path = path_named(args.resume) if args.resume else _latest_hosted(factory.folder)
    if not args.resume:
        warn_of_damage(factory.folder, path)
    if not path:
        raise CiaoError(
            tr("There is no unfinished hosted game in {folder}.", folder=printable(factory.folder))
        )
    table = factory.resume(path, recover=args.recover, to_host=True)
    if others := saves.diverged_copies(path, table.game):
        warn(diverged_copies(others))
    return table


def host(args: Namespace) -> None:
    if args.no_web and (args.url or args.web_port is not None):
        raise UsageError(tr("--no-web does not go with --web-port or --url."))
    if args.new_codes and args.resume is None:
        raise UsageError(tr("--new-codes goes with --resume."))
    for word in args.bot or ():
        style_named(word)
    settings = settings_for(args)
    players = _players(args, settings)
    factory = factory_for(args, settings)
    usual = min(MAX_SEATS, max(MIN_SEATS, len(players) + 1)) if args.headless else MAX_SEATS
    terms = Terms(rules_of(args), args.seats or usual, args.timer, args.match)
    has_free_seat = len(players) < terms.seats
    head_starts, promised = head_starts_of(args, players, has_free_seat=has_free_seat)
    if not args.headless and not args.plain:
        need_terminal("ciaotui host --headless, or --plain")
    room = Room(factory, terms, players, has_host=not args.headless, pace=settings.pace)
    room.chatter = settings.chatter
    room.promised_head_starts = promised
    if promised:
        names = listing(list(promised))
        room.announce(Phrase("A head start waits for a guest called {names}.", names=names))
    for chair, rungs in zip(room.chairs, head_starts, strict=True):
        chair.head_start = rungs
    resumes = args.resume is not None
    table = _hosted_table(args, factory) if resumes else None
    from ciaotui.features.hosting.server import Server, ServerOptions  # No refusal waits for it.

    options = ServerOptions(
        args.listen, args.port, args.address, args.web_port, args.url, args.no_web, args.network
    )
    try:
        server = Server(room, options, table, resumes=resumes, new_codes=args.new_codes)
    except Unreadable as error:
        raise CiaoError(
            tr("{error} Add --new-codes to go on with new ones.", error=error)
        ) from None

    async def start(app: "LocalApp") -> None:
        if not args.players and not resumes:
            await app.introduce()
            room.chairs[0].player = app.settings.player(app.settings.name)
            room.give_promised_head_start(room.chairs[0])
        await app.sit(room, server.run)

    if args.headless:
        from ciaotui.features.hosting.headless import serve

        serve(room, server)
    elif args.plain:
        from ciaotui.plain.play import play

        play(room, settings, server.run)
    else:
        run_app(args, start)
