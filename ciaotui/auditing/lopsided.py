"""Who could do with a head start."""

from collections.abc import Sequence

from ciaotui.rules.game import Game


def _has_lost(game: Game, name: str) -> bool:
    return name in game.names and game.names.index(name) not in game.winners


def is_outplayed(games: Sequence[Game], seat: int) -> bool:
    """Whether a seat has just lost without one crossing, or more often in a row than is usual."""
    game = games[-1]
    board = game.board
    if seat in game.winners:
        return False
    if not board.across(seat) and max(map(board.across, board.seats)) >= 2:
        return True
    run = len(game.names) + 1
    return len(games) >= run and all(_has_lost(each, game.names[seat]) for each in games[-run:])
