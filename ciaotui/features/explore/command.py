"""explore."""

from argparse import Namespace

from ciaotui.app.playing import factory_for, play_plainly, settings_for
from ciaotui.cli.common import print_json, rules_of, warn
from ciaotui.cli.screen import run_app
from ciaotui.features.explore import plain as lines
from ciaotui.features.explore.exploration import style_to_assume
from ciaotui.features.explore.words import NO_STYLE
from ciaotui.rules.board import Board
from ciaotui.rules.position import from_text


def explore(args: Namespace) -> None:
    rules = rules_of(args)
    board = Board.opening(rules, 2) if args.position is None else from_text(args.position, rules)
    against = None if args.against is None else style_to_assume(args.against, board)
    if args.json:
        found = lines.explored(board, against)
        if against and not found.against:
            warn(str(NO_STYLE))
        print_json(found.as_json())
    elif not args.plain:
        run_app(args, lambda app: app.explore(board, against))
    elif chosen := lines.explore(board, against):
        board, against = chosen
        settings = settings_for(args)
        you = settings.player(settings.name)
        play_plainly(factory_for(args, settings).practice(board, 0, you, against), args, settings)
