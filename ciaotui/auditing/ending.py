"""What the ending of a game shows, act by act."""

from typing import Literal, NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import pips


class Act(NamedTuple):
    kind: Literal["podium", "guess", "reveal", "close"]
    turn: Turn | None = None
    """The bold claim that is guessed at, and then turned over."""


def ranks(board: Board) -> list[int]:
    """Each seat's rank, from 1. Those who are level on points share one."""
    merits = [(seat in board.winners(), board.scores[seat]) for seat in board.seats]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _daring(turn: Turn) -> tuple[int, int]:
    """How bold a claim was, by what the table saw, so that the choice gives nothing away."""
    board = turn.before
    claim = pips(turn.claim)
    crossing = 6 if board.would_cross(turn.seat, claim) else 0
    victory = 20 if board.would_win(turn.seat, claim) else 0
    return victory + crossing + 2 * claim + board.rungs[turn.seat], turn.number


def boldest_claim(game: Game) -> Turn | None:
    """The boldest believed claim. A person among bots knows their own, and gets a bot's."""
    believed = [t for t in game.turns if t.verdict in ("truth", "bluff") and t.before.doubters()]
    if game.bots.count(None) == 1:
        believed = [turn for turn in believed if game.bots[turn.seat]] or believed
    return max(believed, key=_daring, default=None)


def acts(game: Game) -> tuple[Act, ...]:
    if turn := boldest_claim(game):
        return Act("podium"), Act("guess", turn), Act("reveal", turn), Act("close")
    return Act("podium"), Act("close")
