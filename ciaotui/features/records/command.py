"""The commands stats and rename."""

from argparse import Namespace
from contextlib import suppress

from ciaotui import settings
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.coach.past_games import seat_of
from ciaotui.command_helpers.common import (
    load_settings,
    paths_named,
    print_json,
    print_report,
    warn,
)
from ciaotui.features.records.stats import gather
from ciaotui.features.records.words import disputes, stats_blocks
from ciaotui.log import saves
from ciaotui.log.summary import summaries
from ciaotui.plain.console import is_interactive, key_of, read
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.players import checked_name, known_as, name_key, typed_name


def stats(args: Namespace) -> None:

    paths = [path for word in args.paths for path in paths_named(word)]
    for path in paths:
        if not path.exists():
            raise CiaoError(tr("{path}: no such file or folder.", path=printable(path)))
    if not paths and saves_folder(args.saves).is_dir():
        paths = [saves_folder(args.saves)]
    aliases = load_settings().aliases
    with progress_bar(tr("Reading")) as progress:
        found = gather(paths, progress, aliases)
        report = found.as_json() if args.json else stats_blocks(found, progress)
    warn(*(tr("Skipped {reason}", reason=reason) for reason in found.skipped.values()))
    warn(*disputes(found))
    if isinstance(report, dict):
        print_json(report)
    else:
        print_report(report, args)


def _change_settings(update: settings.Update) -> None:
    if notice := settings.change(update):
        warn(notice)


def _undo_renaming(old: str) -> None:
    if not load_settings().is_renamed(old):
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
    now = load_settings()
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
