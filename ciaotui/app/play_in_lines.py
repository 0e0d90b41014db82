"""The command play, in line mode."""

from argparse import Namespace

from ciaotui.app.new_game import NewGame
from ciaotui.command_helpers.common import load_settings
from ciaotui.command_helpers.playing import factory_for, introduced, play_plainly


def play(args: Namespace) -> None:
    settings = load_settings()
    game = NewGame(args, settings)
    if game.lacks_you:
        settings = introduced(settings)
    play_plainly(game.begin(factory_for(args, settings), settings), args, settings)
