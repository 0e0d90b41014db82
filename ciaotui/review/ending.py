"""What the ending of a game shows, act by act."""

from typing import Literal, NamedTuple

from ciaotui.review.audit import tallies
from ciaotui.review.awards import Won, awards
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import pips

_BOLD_CLAIMS = 3


class Act(NamedTuple):
    kind: Literal["podium", "guess", "reveal", "awards", "close"]
    turn: Turn | None = None
    """The bold claim that is guessed at, and then turned over."""
    awards: tuple[Won, ...] = ()


def ranks(board: Board) -> list[int]:
    """For each seat, from 1. Equals share a rank."""
    merits = [
        (seat in board.winners(), board.scores[seat], board.steps_of(seat)[-1:], board.rungs[seat])
        for seat in board.seats
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _daring(turn: Turn) -> tuple[int, int]:
    """By what the table saw, so that it gives no answer away."""
    board = turn.before
    claim = pips(turn.claim)
    crossing = 6 if board.would_cross(turn.seat, claim) else 0
    victory = 20 if board.would_win(turn.seat, claim) else 0
    return victory + crossing + 2 * claim + board.rungs[turn.seat], turn.number


def bold_claims(game: Game) -> list[Turn]:
    """The boldest that were believed, with a truth and a lie among them where there is one."""
    believed = [t for t in game.turns if t.verdict in ("truth", "bluff") and t.before.doubters()]
    believed.sort(key=_daring, reverse=True)
    of_each_kind = {turn.lie: turn for turn in reversed(believed)}
    chosen = {turn.number: turn for turn in (*of_each_kind.values(), *believed)}
    return sorted(list(chosen.values())[:_BOLD_CLAIMS], key=lambda turn: turn.number)


def acts(game: Game) -> tuple[Act, ...]:
    played = [Act("podium")]
    for turn in bold_claims(game):
        played += [Act("guess", turn), Act("reveal", turn)]
    if won := awards(tallies(game)):
        played.append(Act("awards", awards=won))
    return (*played, Act("close"))
