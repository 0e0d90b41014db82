"""Positions that are given rather than played for: their legality, and their text."""

import re

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import in_half_width
from ciaotui.rules.board import Board
from ciaotui.rules.events import Opening
from ciaotui.rules.notation import rules_as_text, rules_from_text
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS, Rules

_SEAT = "[0-9]{1,4}@[0-9]{1,4}"
_TEXT = re.compile(f"(?P<seats>{_SEAT}(,{_SEAT})*)(/(?P<steps>[0-9-]*))?(:(?P<rules>.+))?")


def as_text(board: Board) -> str:
    """A position as text, such as 2@4,2@0/01-1."""
    seats = zip(board.pawns, board.rungs, strict=True)
    ladder = ",".join(f"{pawns}@{rung}" for pawns, rung in seats)
    steps = "".join("-" if seat is None else str(seat) for seat in board.steps)
    return f"{ladder}/{steps}" if steps else ladder


def with_rules(board: Board) -> str:
    """A position that means the same wherever it is pasted, such as 2@4,2@0:quick."""
    return f"{as_text(from_mover(board))}:{rules_as_text(board.rules)}"


def from_text(typed: str, rules: Rules, mover: int = 0) -> Board:
    """`rules` hold unless the text names its own."""
    found = _TEXT.fullmatch("".join(in_half_width(typed).split()).strip("\"'`"))
    if not found:
        raise UsageError(
            tr(
                "Write a position like 2@4,2@0/0101: each seat's pawns left and its rung, then"
                " the seat on each step of the scoreboard."
            )
        )
    if found["rules"]:
        rules = rules_from_text(found["rules"])
    seats = [seat.split("@") for seat in found["seats"].split(",")]
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise UsageError(
            tr("A position has {least} to {most} seats.", least=MIN_SEATS, most=MAX_SEATS)
        )
    pawns = tuple(int(pawns) for pawns, _ in seats)
    rungs = tuple(int(rung) for _, rung in seats)
    steps = tuple(None if step == "-" else int(step) for step in found["steps"] or "")
    return legal(Board(rules, pawns, rungs, steps, mover % len(seats)))


def legal(board: Board) -> Board:
    if fault := fault_in(board):
        raise UsageError(tr("That position is illegal: {fault}.", fault=fault))
    return board


def from_mover(board: Board) -> Board:
    """The same position with the mover in seat 0."""
    rules, pawns, rungs, steps, mover = board
    if not mover:
        return board
    seats = len(pawns)
    owners = tuple([None if seat is None else (seat - mover) % seats for seat in steps])
    return Board(rules, pawns[mover:] + pawns[:mover], rungs[mover:] + rungs[:mover], owners, 0)


def opening_of(board: Board) -> Opening | None:
    """A board as a log's opening, or None for the usual one."""
    if board == Board.opening(board.rules, len(board.pawns), board.mover):
        return None
    return Opening(board.pawns, board.rungs, board.steps)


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
        return tr("someone would have won already")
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
