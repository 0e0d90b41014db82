"""The command resume, in line mode."""

from argparse import Namespace

from ciaotui.command_helpers.common import load_settings, warn
from ciaotui.command_helpers.logs import path_to_resume
from ciaotui.command_helpers.playing import factory_for, play_plainly
from ciaotui.log import saves


def resume(args: Namespace) -> None:
    settings = load_settings()
    path = path_to_resume(args)
    table = factory_for(args, settings).resume(path, recover=args.recover)
    warn(*saves.diverged_copies(path, table.game))
    play_plainly(table, args, settings)
    for feature in args.features:
        if feature.after_resume:
            feature.after_resume(args, table.game)
