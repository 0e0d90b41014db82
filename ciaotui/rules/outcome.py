"""What a turn does to the pawns."""

from typing import NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.options import Claim, Face


class Outcome(NamedTuple):
    faller: int | None
    runner: int | None
    by: int


def outcome(board: Board, claim: Claim, doubter: int | None, face: Face | None) -> Outcome:
    """The face matters only to a doubted claim."""
    mover = board.mover
    if not isinstance(claim, int):
        return Outcome(mover, None, 0)
    if doubter is None or face == claim:
        return Outcome(doubter, mover, claim)
    assert face is not None
    reward = board.rules.reward_for(face, claim) if board.pawns[doubter] else 0
    return Outcome(mover, doubter if reward else None, reward)


def board_after(board: Board, result: Outcome) -> Board:
    """The board at the start of the next turn."""
    faller, runner, by = result
    after = board if faller is None else board.fall(faller)
    if runner is not None:
        after = after.cross(runner) if after.would_cross(runner, by) else after.advance(runner, by)
    return after.passed_on(board.mover)
