"""The home screen, play, resume, replay and tutorial: on a screen, or as lines of text."""

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui import settings as stored
from ciaotui.bots.styles import parse_player
from ciaotui.cli.common import game_of, is_unicode, rules_of, warn
from ciaotui.errors import CiaoError, UsageError
from ciaotui.folders import examples, saves_folder
from ciaotui.record import saves
from ciaotui.rules.players import Player, check_table, number_bots
from ciaotui.text import printable

if TYPE_CHECKING:
    from ciaotui.table.opening import Opener
    from ciaotui.table.table import Table
    from ciaotui.ui.app import Start


def need_terminal(instead: str) -> None:
    # Textual draws on standard error, and takes the size from standard output.
    streams = sys.stdin, sys.stdout, sys.stderr
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") == "dumb":
        raise CiaoError(f"This needs a full-screen terminal. Without one, use {instead}.")


def run_app(args: Namespace, start: "Start") -> None:
    from ciaotui.cli.hosting import host_from_home
    from ciaotui.ui.app import LocalApp
    from ciaotui.ui.process import run_to_the_end

    only_ascii = args.ascii or not is_unicode()
    app = LocalApp(saves_folder(args.saves), start, only_ascii=only_ascii, host=host_from_home)
    if farewell := run_to_the_end(app):
        warn(farewell)


def _settings(args: Namespace) -> stored.Settings:
    settings, notice = stored.load()
    if notice and args.plain:
        warn(notice)
    return settings


def _opener(args: Namespace, settings: stored.Settings) -> "Opener":
    from ciaotui.table.opening import Opener

    return Opener(saves_folder(args.saves), settings.remember)


def _check_terminal(args: Namespace) -> None:
    if not args.plain:
        need_terminal(f"ciaotui {args.command or 'play'} --plain")


def _play_plainly(table: "Table", *, guided: bool = False) -> None:
    from ciaotui.ui.plain.play import play

    play(table, guided=guided)


def home(args: Namespace) -> None:
    if args.plain:
        raise UsageError("--plain needs a command, as in: ciaotui play --plain")
    _check_terminal(args)
    run_app(args, lambda app: app.home())


def play(args: Namespace) -> None:
    settings, rules = _settings(args), rules_of(args)
    players = list(map(parse_player, args.players)) or [Player(settings.name)]
    if len(players) == 1:
        alone = players[0]
        players = (
            [Player(settings.name), alone]
            if alone.bot
            else [alone, parse_player(f"bot:{settings.rival}")]
        )
    check_table(number_bots(players))
    _check_terminal(args)
    if args.plain:
        _play_plainly(_opener(args, settings).new(rules, players, seed=args.seed))
    else:
        run_app(args, lambda app: app.sit(app.opener.new(rules, players, seed=args.seed)))


def tutorial(args: Namespace) -> None:
    from ciaotui.table.tutorial import tutorial_table

    _check_terminal(args)
    if args.plain:
        _play_plainly(tutorial_table(saves_folder(args.saves), _settings(args).name), guided=True)
    else:
        run_app(args, lambda app: app.tutorial())


def resume(args: Namespace) -> None:
    from ciaotui.table.opening import Damaged

    folder, opener = saves_folder(args.saves), _opener(args, _settings(args))
    path = Path(args.file) if args.file else saves.latest_unfinished(folder)
    if path is None:
        raise CiaoError(f"There is no unfinished game in {printable(folder)}.")
    if args.plain:
        _play_plainly(opener.resume(path, recover=args.recover))
        return
    try:
        opener.look_at(path, recover=args.recover)
    except Damaged:
        if not sys.stdin or not sys.stdin.isatty():
            raise
    _check_terminal(args)
    run_app(args, lambda app: app.resume(path, recover=args.recover))


def replay(args: Namespace) -> None:
    from ciaotui.record.reader import read

    folder = saves_folder(args.saves)
    if args.file:
        path, reading = Path(args.file), read(args.file)
    elif latest := next(saves.readings([*saves.files(folder), *examples()]), None):
        path, reading = latest
    else:
        raise CiaoError(f"There is no game in {printable(folder)}.")
    turn, turns = args.turn or 0, len(reading.game.turns)
    if turn > turns:
        raise UsageError(f"There is no turn {turn}: {reading.source} has {turns}.")
    if args.plain:
        from ciaotui.ui.plain.replay import replay

        replay(game_of(reading, args), turn)
        return
    if not args.recover and not (sys.stdin and sys.stdin.isatty()):
        reading.whole()
    _check_terminal(args)
    options = {"reveal": args.reveal, "recover": args.recover}
    run_app(
        args, lambda app: app.unpack(reading, lambda game: app.replay(game, path, turn), **options)
    )
