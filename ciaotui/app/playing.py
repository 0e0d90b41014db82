"""The home screen, play, resume, replay, tutorial, puzzle and expedition."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from ciaotui import settings as stored
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import in_half_width, printable
from ciaotui.cli.common import (
    game_of,
    named_or_latest,
    path_named,
    player_named,
    print_json,
    rules_of,
    style_named,
    warn,
    warn_of_damage,
)
from ciaotui.cli.screen import run_app
from ciaotui.rules.options import PRESETS
from ciaotui.rules.players import Player, check_table, number_bots, typed_name
from ciaotui.settings import Settings

if TYPE_CHECKING:
    from ciaotui.features.puzzles.daily import Puzzle
    from ciaotui.table.factory import TableFactory
    from ciaotui.table.table import Table
    from ciaotui.tui.local import LocalApp


def settings_for(args: Namespace) -> Settings:
    """A full screen says by itself what is wrong with them."""
    settings, notice = stored.load()
    if notice and (args.plain or args.is_for_programs):
        warn(notice)
    return settings


def factory_for(args: Namespace, settings: Settings) -> "TableFactory":
    from ciaotui.table.factory import TableFactory

    return TableFactory(saves_folder(args.saves), settings.remember, settings.aliases)


def _typed_name() -> str | None:
    from ciaotui.plain.console import read, say

    usual = stored.likely_name()
    while True:
        try:
            typed = read(tr("What is your name? Enter keeps {name}:", name=usual))
            if in_half_width(typed) != "?":
                return typed_name(typed or usual)
            say(tr("Type what the table shall call you, and press Enter."))
        except UsageError as error:
            say(str(error))
        except EOFError:
            return None


def introduced(settings: Settings) -> Settings:
    """In line mode, after asking for a name, once."""
    from ciaotui.plain.console import is_interactive

    if not settings.lacks_name or not is_interactive():
        return settings
    name = _typed_name()
    if not name:
        return settings
    if notice := stored.store(lambda _: {"name": name, "introduced": True}):
        warn(notice)
    return replace(settings, name=name, introduced=True)


def play_plainly(table: "Table", args: Namespace, settings: Settings) -> None:
    from ciaotui.plain.play import play
    from ciaotui.table.room import room_around

    room = room_around(table, factory_for(args, settings))
    room.pace = 0
    room.chatter = settings.chatter
    play(room, settings)


def home(args: Namespace) -> None:
    if args.plain:
        raise UsageError(tr("--plain needs a command, as in: ciaotui play --plain"))
    run_app(args, lambda app: app.home())


def _table_of(named: Sequence[Player], settings: Settings) -> tuple[Player, ...]:
    """One player alone gets a rival, and one bot alone gets you."""
    players = [each if each.bot else settings.player(each.name) for each in named]
    if _lacks_you(named):
        players.insert(0, settings.player(settings.name))
    if len(players) == 1:
        players.append(Player(settings.rival, settings.rival))
    return tuple(players)


def _lacks_you(named: Sequence[Player]) -> bool:
    return len(named) < 2 and all(each.bot for each in named)


def play(args: Namespace) -> None:
    from ciaotui.cli.head_starts import head_starts_of

    settings = settings_for(args)
    rules = rules_of(args)
    named = [player_named(word, args.seed) for word in args.players]
    check_table(number_bots(_table_of(named, settings)))
    head_starts, _ = head_starts_of(args, _table_of(named, settings))

    def table(settings: Settings) -> "Table":
        players = _table_of(named, settings)
        return factory_for(args, settings).new(
            rules, players, seed=args.seed, first_to=args.match, head_starts=head_starts
        )

    async def start(app: "LocalApp") -> None:
        if _lacks_you(named):
            await app.introduce()
        await app.sit_at(table(app.settings))

    if args.plain:
        settings = introduced(settings) if _lacks_you(named) else settings
        play_plainly(table(settings), args, settings)
    else:
        run_app(args, start)


def tutorial(args: Namespace) -> None:
    from ciaotui.features.tutorial.lessons import tutorial_table

    settings = settings_for(args)
    rules = PRESETS[args.rules] if args.rules else settings.rules
    if not args.plain:
        run_app(args, lambda app: app.tutorial(rules))
        return
    settings = introduced(settings)
    table = tutorial_table(saves_folder(args.saves), settings.player(settings.name), rules)
    play_plainly(table, args, settings)


def resume(args: Namespace) -> None:
    from ciaotui.features.expedition.progress import day_of_game
    from ciaotui.log import saves
    from ciaotui.table.factory import Damaged
    from ciaotui.table.words import diverged_copies

    for word in args.bot or ():
        style_named(word)
    folder = saves_folder(args.saves)
    settings = settings_for(args)
    factory = factory_for(args, settings)
    path = path_named(args.file) if args.file else saves.latest_unfinished(folder)
    if not args.file:
        warn_of_damage(folder, path)
    if path is None:
        raise CiaoError(tr("There is no unfinished game in {folder}.", folder=printable(folder)))
    if args.plain:
        table = factory.resume(path, recover=args.recover)
        if others := saves.diverged_copies(path, table.game):
            warn(diverged_copies(others))
        play_plainly(table, args, settings)
        if table.game.finished and (day := day_of_game(table.game)):
            _expedition_plainly(args, settings, day, is_after_a_game=True)
        return
    # At a terminal, the screen offers the valid part.
    with suppress(*([Damaged] if sys.stdin and sys.stdin.isatty() else [])):
        factory.look_at(path, recover=args.recover)
    run_app(args, lambda app: app.resume(path, recover=args.recover, warns_of_damage=not args.file))


def replay(args: Namespace) -> None:
    path, loaded = named_or_latest(args)
    turn = args.turn or 0
    if turn > len(loaded.game.turns):
        raise UsageError(
            tr(
                "There is no turn {turn}: {source} has {total}.",
                turn=turn,
                source=loaded.source,
                total=len(loaded.game.turns),
            )
        )
    if args.plain:
        from ciaotui.plain.replay import replay

        replay(game_of(loaded, args), turn)
        return
    if not args.recover and not (sys.stdin and sys.stdin.isatty()):
        loaded.whole()

    async def start(app: "LocalApp") -> None:
        if game := await app.unpack(loaded, reveal=args.reveal, recover=args.recover):
            await app.replay(game, path, turn)

    run_app(args, start)


def puzzle(args: Namespace) -> None:
    day = args.date or date.today()
    if args.json:
        from ciaotui.features.puzzles.daily import of_the_day

        print_json({"date": day.isoformat(), "puzzles": [p.as_json() for p in of_the_day(day)]})
        return
    if not args.plain:
        run_app(args, lambda app: app.puzzles(day))
        return
    from ciaotui.features.puzzles.plain import solve
    from ciaotui.features.puzzles.practice import practice
    from ciaotui.plain.progress import progress_bar

    def own() -> "list[Puzzle]":
        settings = settings_for(args)
        with progress_bar(tr("Reading your games")) as progress:
            return practice(settings.name, saves_folder(args.saves), settings.aliases, progress)

    solve(day, own)


def _expedition_plainly(
    args: Namespace, settings: Settings, day: date | None, *, is_after_a_game: bool = False
) -> None:
    from ciaotui.features.expedition.expeditions import Expeditions
    from ciaotui.features.expedition.plain import go_on

    expeditions = Expeditions(factory_for(args, settings))
    you = settings.player(settings.name)
    play = partial(play_plainly, args=args, settings=settings)
    go_on(expeditions, day or expeditions.usual_day(), you, play, is_after_a_game=is_after_a_game)


def expedition(args: Namespace) -> None:
    settings = settings_for(args)
    if args.json:
        from ciaotui.features.expedition.expeditions import Expeditions, answers

        print_json(answers(args.date or Expeditions(factory_for(args, settings)).usual_day()))
    elif args.plain:
        _expedition_plainly(args, introduced(settings), args.date)
    else:
        run_app(args, lambda app: app.expedition(args.date))
