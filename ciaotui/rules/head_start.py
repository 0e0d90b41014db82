"""A head start is a number of rungs. Each whole ladder of it is a pawn already across."""

from collections.abc import Sequence

from ciaotui.rules.board import Board
from ciaotui.rules.events import GameStarted, Opening
from ciaotui.rules.options import Rules


def most_rungs(rules: Rules) -> int:
    return rules.goal * rules.ladder - 1


def board_with(rules: Rules, head_starts: Sequence[int], first: int = 0) -> Board:
    pawns = []
    rungs = []
    steps: list[int] = []
    for seat, head_start in enumerate(head_starts):
        across, rung = divmod(head_start, rules.ladder)
        pawns.append(rules.pawns - across)
        rungs.append(rung)
        steps += [seat] * across
    return Board(rules, tuple(pawns), tuple(rungs), tuple(steps), first)


def opening_with(rules: Rules, head_starts: Sequence[int]) -> Opening | None:
    if not any(head_starts):
        return None
    board = board_with(rules, head_starts)
    return Opening(board.pawns, board.rungs, board.steps)


def head_starts_in(start: GameStarted) -> tuple[int, ...]:
    """Each seat's head start. All are 0 in an opening that no head starts give."""
    level = (0,) * len(start.players)
    opening = start.opening
    if not opening:
        return level
    ladder = start.rules.ladder
    found = tuple(
        opening.steps.count(seat) * ladder + rung for seat, rung in enumerate(opening.rungs)
    )
    return found if opening_with(start.rules, found) == opening else level


def was_helped(start: GameStarted, seat: int) -> bool:
    """Whether the records mark this seat's win. From any other opening, they mark every win."""
    head_starts = head_starts_in(start)
    if not any(head_starts):
        return start.opening is not None
    return head_starts[seat] > min(head_starts)
