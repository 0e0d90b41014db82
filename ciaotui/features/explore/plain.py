"""The analysis board as lines of text."""

from argparse import Namespace
from contextlib import suppress

from ciaotui.base.blocks import grid_lines
from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.command_helpers.common import load_settings, print_json, warn
from ciaotui.command_helpers.playing import factory_for, play_plainly
from ciaotui.features.explore import words as says
from ciaotui.features.explore.exploration import Exploration, position_named, style_to_assume
from ciaotui.plain.console import is_interactive, key_of, read, say
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.board import Board
from ciaotui.rules.position import from_text, with_rules
from ciaotui.wording import Wording


def _explored(board: Board, against: str | None) -> Exploration:
    with progress_bar(tr("Solving")) as progress:
        return Exploration.of(board, against, progress)


def _tell(board: Board, against: str | None) -> None:
    found = _explored(board, against)
    words = Wording(says.players_of(len(board.pawns)))
    say(with_rules(board))
    for seat in board.seats:
        say(words.position(board, seat))
    if against and not found.against:
        say(says.NO_STYLE)
    names = list(map(words.name, board.seats))
    say(says.chances(found, names))
    for row in grid_lines(says.worths(found, names, board.doubters()), 100):
        say(row)
    say(says.LEGEND)


def _browse(board: Board, against: str | None) -> tuple[Board, str | None] | None:
    """Returns the position and the rival, if the person wants to play on from there."""
    _tell(board, against)
    question = tr("Type a position or a rival; p plays on from here, and Enter stops:")
    with suppress(EOFError):
        while is_interactive() and key_of(typed := read(question)) not in ("", "q"):
            if key_of(typed) == "p":
                return board, against
            try:
                if typed[0].isalpha():
                    against = style_to_assume(typed, board)
                else:
                    board = from_text(typed, board.rules)
                _tell(board, against)
            except UsageError as error:
                say(str(error))
    return None


def run(args: Namespace) -> None:
    board, against = position_named(args)
    if args.json:
        found = _explored(board, against)
        if against and not found.against:
            warn(str(says.NO_STYLE))
        print_json(found.as_json())
    elif chosen := _browse(board, against):
        board, against = chosen
        settings = load_settings()
        table = factory_for(args, settings).practice(board, 0, settings.you, against)
        play_plainly(table, args, settings)
