"""The tutorial in line mode."""

from argparse import Namespace

from ciaotui.base.folders import saves_folder
from ciaotui.command_helpers.common import load_settings
from ciaotui.command_helpers.playing import introduced, play_plainly
from ciaotui.features.tutorial.guidance import tutorial_game
from ciaotui.rules.options import PRESETS


def run(args: Namespace) -> None:
    settings = introduced(load_settings())
    rules = PRESETS.get(args.rules, settings.rules)
    play_plainly(tutorial_game(saves_folder(args.saves), settings.you, rules), args, settings)
