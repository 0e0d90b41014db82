"""The changes that the analysis board can make to a position. The result may be illegal."""

from ciaotui.rules.board import Board, put


def on_rung(board: Board, seat: int, rung: int) -> Board:
    """The far side is a rung too: there the pawn crosses."""
    if not board.pawns[seat]:
        return board
    if rung >= board.rules.ladder:
        return _with_mover(board.cross(seat))
    return board._replace(rungs=put(board.rungs, seat, max(0, rung)))


def with_pawns(board: Board, seat: int, more: int) -> Board:
    pawns = max(0, board.pawns[seat] + min(more, board.fallen(seat)))
    rungs = board.rungs if pawns else put(board.rungs, seat, 0)
    return _with_mover(board._replace(pawns=put(board.pawns, seat, pawns), rungs=rungs))


def uncrossed(board: Board, seat: int) -> Board:
    """Its highest pawn comes back from the scoreboard, and those above it move down."""
    if not board.across(seat):
        return board
    at = board.steps_of(seat)[-1] - 1
    steps = tuple(each for each in board.steps[:at] + board.steps[at + 1 :] if each is not None)
    return board._replace(pawns=put(board.pawns, seat, board.pawns[seat] + 1), steps=steps)


def with_seats(board: Board, seats: int) -> Board:
    """New seats are at the start, with all their pawns."""
    pawns = (*board.pawns, *[board.rules.pawns] * seats)[:seats]
    rungs = (*board.rungs, *[0] * seats)[:seats]
    steps = board.steps
    if seats < len(board.pawns):
        steps = tuple(each for each in steps if each is not None and each < seats)
    return _with_mover(Board(board.rules, pawns, rungs, steps, board.mover % seats))


def _with_mover(board: Board) -> Board:
    return board if board.pawns[board.mover] else board.passed_on(board.mover)
