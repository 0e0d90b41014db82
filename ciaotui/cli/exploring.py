"""explore."""

from argparse import Namespace

from ciaotui.cli.common import print_json, rules_of, warn
from ciaotui.cli.playing import opener_for, play_plainly, settings_for
from ciaotui.cli.screen import run_app
from ciaotui.plain import explore as lines
from ciaotui.review.explore import style_to_assume
from ciaotui.rules.board import Board
from ciaotui.rules.position import from_text
from ciaotui.words.explore import NO_STYLE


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
        play_plainly(opener_for(args, settings).practice(board, 0, you, against), args, settings)
