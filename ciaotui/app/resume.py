"""Finds the game to resume, and resumes it in line mode."""

from argparse import Namespace
from pathlib import Path

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.cli.common import load_settings, path_named, warn
from ciaotui.cli.players import style_named
from ciaotui.cli.playing import factory_for, play_plainly
from ciaotui.log import saves


def path_to_resume(args: Namespace) -> Path:
    for word in args.bot or ():
        style_named(word)
    if args.file:
        return path_named(args.file)
    folder = saves_folder(args.saves)
    path = saves.latest_unfinished(folder)
    warn(*saves.damaged_since(folder, path))
    if not path:
        raise CiaoError(tr("There is no unfinished game in {folder}.", folder=printable(folder)))
    return path


def resume(args: Namespace) -> None:
    settings = load_settings()
    path = path_to_resume(args)
    table = factory_for(args, settings).resume(path, recover=args.recover)
    warn(*saves.diverged_copies(path, table.game))
    play_plainly(table, args, settings)
    for feature in args.features:
        if feature.after_resume:
            feature.after_resume(args, table.game)
