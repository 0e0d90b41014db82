"""audit, export and stats."""

import shutil
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ciaotui import settings
from ciaotui.audit.counts import as_json
from ciaotui.audit.report import audit_blocks, head_blocks, turn_blocks
from ciaotui.base.blocks import Block, as_text
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import saves_folder, typed_path
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.cli.common import (
    check_reveal,
    game_of,
    named_or_latest,
    paths_named,
    print_json,
    print_text,
    warn,
)
from ciaotui.coach.past_games import seat_of
from ciaotui.log import saves
from ciaotui.log.loading import read_stdin
from ciaotui.log.summary import summaries
from ciaotui.plain.console import is_interactive, key_of, read
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.game import Game
from ciaotui.rules.players import checked_name, known_as, name_key, typed_name

_STANDARD_INPUT = 0


def _game(args: Namespace) -> tuple[Game, Path | int]:
    """With the path or the descriptor that it came from."""
    if args.file == "-":
        loaded = read_stdin()
        check_reveal(loaded.game, Path.cwd(), args)
        return game_of(loaded, args), _STANDARD_INPUT
    path, loaded = named_or_latest(args)
    if not args.file:
        warn(tr("The latest game is {source}.", source=loaded.source))
    return game_of(loaded, args), path


def _print_report(blocks: list[Block], args: Namespace) -> None:
    print_text(as_text(blocks, max(60, shutil.get_terminal_size((160, 24)).columns - 1)), args)


def audit(args: Namespace) -> None:
    game, _ = _game(args)
    found = as_json(game)
    advice: list[Block] = []
    if args.coach:
        from ciaotui.coach.coaching import Coaching
        from ciaotui.coach.histories import Histories
        from ciaotui.coach.lesson_words import coach_blocks

        with progress_bar(tr("Solving")) as progress:
            coaching = Coaching(game, progress)
            if args.json:
                coaching.add_to(found)
            else:
                advice = coach_blocks(coaching, Histories.alone(game))
    if args.json:
        print_json(found)
        return
    turns = turn_blocks(game, game.turns)
    _print_report([*head_blocks(game), *audit_blocks(game), *turns, *advice], args)


def export(args: Namespace) -> None:
    from ciaotui.export import files

    options = files.ExportOptions(
        typed_path(args.output), args.turns, args.public, args.anonymize, args.force
    )
    files.check(options.out.suffix.lower(), options.turns)
    game, source = _game(args)
    with progress_bar(tr("Writing")) as progress:
        files.export(game, options, source, progress)
    warn(tr("Wrote {out}.", out=printable(options.out)))
    for caveat in files.caveats(options.out):
        warn(caveat)


def _settings() -> settings.Settings:
    found, notice = settings.load()
    if notice:
        warn(notice)
    return found


def stats(args: Namespace) -> None:
    from ciaotui.features.records.stats import gather
    from ciaotui.features.records.words import disputes, stats_blocks

    paths = [path for word in args.paths for path in paths_named(word)]
    for path in paths:
        if not path.exists():
            raise CiaoError(tr("{path}: no such file or folder.", path=printable(path)))
    if not paths and saves_folder(args.saves).is_dir():
        paths = [saves_folder(args.saves)]
    aliases = _settings().aliases
    with progress_bar(tr("Reading")) as progress:
        found = gather(paths, progress, aliases)
        report = found.as_json() if args.json else stats_blocks(found, progress)
    for remark in (
        *(tr("Skipped {reason}", reason=reason) for reason in found.skipped.values()),
        *disputes(found),
    ):
        warn(remark)
    if isinstance(report, dict):
        print_json(report)
    else:
        _print_report(report, args)


def _change_settings(update: settings.Update) -> None:
    if notice := settings.change(update):
        warn(notice)


def _undo_renaming(old: str) -> None:
    if not _settings().is_renamed(old):
        raise CiaoError(tr("{name} has not been renamed.", name=old))
    _change_settings(lambda stored: stored.after_undoing(old))
    warn(tr("{name} has their own record again.", name=old))


def _agree_to_join(old: str, new: str) -> None:
    fact = tr("{old} and {new} both have games.", old=old, new=new)
    if not is_interactive():
        raise UsageError(tr("{fact} If they are one person, add --join.", fact=fact))
    with suppress(EOFError):
        if key_of(read(fact, " ", tr("Type y if they are one person:"))) == "y":
            return
    raise UsageError(tr("Nothing was changed."))


def rename(args: Namespace) -> None:
    old = checked_name(args.old)
    if args.undo != (args.new is None):
        raise UsageError(tr("Give OLD and NEW, or --undo and OLD."))
    if args.undo:
        _undo_renaming(old)
        return
    new = typed_name(args.new)
    now = _settings()
    folder = saves_folder(args.saves)
    games = list(summaries(saves.files_below(folder)))

    def has_games(name: str) -> bool:
        return any(seat_of(name, game.players, now.aliases) is not None for game in games)

    if not has_games(old) and name_key(old) != name_key(now.name):
        raise CiaoError(
            tr("Nobody called {name} has a game in {folder}.", name=old, folder=printable(folder))
        )
    now.check_renaming(old, new)
    are_two = name_key(known_as(old, now.aliases)) != name_key(known_as(new, now.aliases))
    joins = are_two and has_games(old) and has_games(new)
    if joins and not args.join:
        _agree_to_join(old, new)
    _change_settings(lambda stored: stored.after_renaming(old, new, joins=joins))
    warn(tr("The records of {old} now count for {new}. No log was changed.", old=old, new=new))
