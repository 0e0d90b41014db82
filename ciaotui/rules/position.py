"""Positions that are given rather than played for: their legality, and their text."""

from ciaotui.language import tr
from ciaotui.rules.board import Board


def as_text(board: Board) -> str:
    """Such as 2@4,2@0/01-1."""
    seats = zip(board.pawns, board.rungs, strict=True)
    ladder = ",".join(f"{pawns}@{rung}" for pawns, rung in seats)
    steps = "".join("-" if seat is None else str(seat) for seat in board.steps)
    return f"{ladder}/{steps}" if steps else ladder


def fault_in(board: Board) -> str | None:
    """Why it is illegal, as a clause."""
    for owner in board.steps:
        if owner is not None and owner not in board.seats:
            return tr("there is no seat {seat}", seat=owner)
    for seat in board.seats:
        if fault := _fault_of(board, seat):
            return fault
    if board.steps[-1:] == (None,):
        return tr("the scoreboard ends in a gap")
    if None in board.steps and all(board.pawns):
        return tr("the scoreboard has a gap, though everyone has a pawn to move")
    if board.winners():
        return tr("the game is already over")
    if not board.pawns[board.mover]:
        return tr("seat {seat} is to move, but has no pawn to move", seat=board.mover)
    return None


def _fault_of(board: Board, seat: int) -> str | None:
    rules = board.rules
    rung = board.rungs[seat]
    if rung >= rules.ladder:
        return tr(
            "seat {seat} is on rung {rung}, but the last is {last}",
            seat=seat,
            rung=rung,
            last=rules.ladder - 1,
        )
    if rung and not board.pawns[seat]:
        return tr("seat {seat} is on a rung, but has no pawn to move", seat=seat)
    if board.fallen(seat) < 0:
        return tr(
            "seat {seat} has more pawns than the {pawns} of the rules", seat=seat, pawns=rules.pawns
        )
    return None
