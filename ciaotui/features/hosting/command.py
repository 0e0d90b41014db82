"""The command host: the room and the server that its arguments ask for."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.language import Phrase, tr
from ciaotui.base.small_files import Unreadable
from ciaotui.base.text import listing, printable
from ciaotui.command_helpers.common import load_settings, path_named, warn
from ciaotui.command_helpers.game_flags import names_rules, rules_of
from ciaotui.command_helpers.players import head_starts_of, player_named, style_named
from ciaotui.command_helpers.playing import factory_for
from ciaotui.features.hosting.headless import serve
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.features.hosting.server import Server
from ciaotui.log import saves
from ciaotui.plain.console import refusing_to_suspend
from ciaotui.plain.play import play_in_lines
from ciaotui.rules.game import Game
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS
from ciaotui.rules.players import Player, check_names, number_bots
from ciaotui.settings import Settings
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.room import Room
from ciaotui.table.series import Terms

_FROM_THE_LOG = ("seats", "match", "head_start")


def _players(args: Namespace, settings: Settings) -> list[Player]:
    players = list(map(player_named, args.players))
    seats = args.seats or MAX_SEATS
    if args.resume is not None:
        if players or names_rules(args) or any(getattr(args, option) for option in _FROM_THE_LOG):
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


def is_left_open(game: Game) -> bool:
    return guestlist.is_open(guestlist.path_for(game.start))


def _latest_hosted(folder: Path) -> Path | None:
    """A table that crashed between games, or else the latest that is unfinished."""
    latest = saves.latest(folder)
    if latest and latest[1].game.finished and is_left_open(latest[1].game):
        return latest[0]
    unfinished = saves.unfinished(folder)
    return next((path for path, game in unfinished if guestlist.was_hosted(game.start)), None)


def _hosted_game(args: Namespace, factory: GameFactory) -> LiveGame | None:
    """The game to go on with, or None for a table that was cut off in its lobby."""
    if not args.resume and guestlist.has_open_lobby(factory.folder):
        return None
    path = path_named(args.resume) if args.resume else _latest_hosted(factory.folder)
    if not args.resume:
        warn(*saves.damaged_since(factory.folder, path))
    if not path:
        raise CiaoError(
            tr("There is no unfinished hosted game in {folder}.", folder=printable(factory.folder))
        )
    live = replace(factory, is_left_open=is_left_open).resume(path, recover=args.recover)
    warn(*saves.diverged_copies(path, live.game))
    return live


def room_for(args: Namespace, settings: Settings) -> Room:
    if args.no_web and (args.url or args.web_port is not None):
        raise UsageError(tr("--no-web does not go with --web-port or --url."))
    if args.new_codes and args.resume is None:
        raise UsageError(tr("--new-codes goes with --resume."))
    for word in args.bot or ():
        style_named(word)
    players = _players(args, settings)
    factory = factory_for(args, settings)
    usual = min(MAX_SEATS, max(MIN_SEATS, len(players) + 1)) if args.headless else MAX_SEATS
    terms = Terms(rules_of(args), args.seats or usual, args.timer, args.match)
    has_free_seat = len(players) < terms.seats
    head_starts, promised = head_starts_of(args, players, has_free_seat=has_free_seat)
    room = Room(factory, terms, players, hosting=Hosting(has_keyboard=not args.headless))
    room.set_pace(settings.pace, chatter=settings.chatter)
    room.seating.promise(promised)
    if promised:
        names = listing(list(promised))
        room.announce(Phrase("A head start waits for a guest called {names}.", names=names))
    for chair, rungs in zip(room.seating.chairs, head_starts, strict=True):
        chair.head_start = rungs
    return room


def server_for(args: Namespace, room: Room) -> Server:
    resumes = args.resume is not None
    live = _hosted_game(args, room.series.factory) if resumes else None

    options = ServerOptions(
        args.listen, args.port, args.address, args.web_port, args.url, args.no_web, args.network
    )
    try:
        return Server(room, options, args.features, live, resumes=resumes, new_codes=args.new_codes)
    except Unreadable as error:
        raise CiaoError(
            tr("{error} Add --new-codes to go on with new ones.", error=error)
        ) from None


def run(args: Namespace) -> None:
    settings = load_settings()
    room = room_for(args, settings)
    server = server_for(args, room)
    with refusing_to_suspend():
        if args.headless:
            serve(room, server)
        else:
            play_in_lines(room, settings, server.run)
