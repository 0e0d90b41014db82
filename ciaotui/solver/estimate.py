"""Win chances where solving is out of reach: a small network, fitted by `scripts/fit_estimate.py`.

Every seat goes through the same layers, which see that seat, its rivals and its left neighbour.
A softmax over the seats gives the chances.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.solver.arrays import Floats

WEIGHTS = Path(__file__).with_name("estimate.npz")
Weights = dict[str, Floats]


def _packed(*numbers: float) -> bytes:
    """Bytes are joined many times faster than arrays."""
    return np.array(numbers, np.float64).tobytes()


@lru_cache(maxsize=4096)
def _pawn_features(rules: Rules, pawns: int, rung: int, across: int) -> bytes:
    needed = rules.goal - across
    left = rules.ladder - rung
    spare = pawns - needed
    way = min(needed, pawns) * rules.ladder - rung
    return _packed(
        *(needed == count for count in (1, 2, 3)),
        *(spare == count for count in (0, 1, 2)),
        *(pawns > 0 and left <= count for count in (1, 2, 3, 4, 8)),
        needed == 1 and pawns > 0 and left <= 4,
        spare < 0,
        pawns == 0,
        pawns == 0 and across == 0,
        pawns == 1,
        pawns / 4,
        (pawns / 4) ** 0.5,
        spare / 4,
        across / 2,
        rung / 8,
        rung / rules.ladder,
        left / 8 if pawns else 0,
        way / 20,
        (way / 10) ** 0.5,
        rules.ladder / 10,
        rules.reward == "claim",
        rules.admit_x,
    )


@lru_cache(maxsize=4096)
def _score_features(steps: tuple[int | None, ...], seats: int) -> list[bytes]:
    board = Board(Rules(), (0,) * seats, (0,) * seats, steps, 0)
    rows: list[bytes] = []
    for seat, score in enumerate(board.scores):
        lead = score - max(other for at, other in enumerate(board.scores) if at != seat)
        top = max(board.steps_of(seat), default=0)
        holds_top = top > 0 and top == len(steps)
        may_lead = lead + board.free_step >= 0
        row = (score / 8, lead / 6, lead > 0, lead == 0, may_lead, holds_top, top / 6)
        rows.append(_packed(*row, board.free_step / 6, 2 / seats))
    return rows


@lru_cache(maxsize=512)
def _order_features(moving: tuple[bool, ...], mover: int) -> list[bytes]:
    seats = len(moving)
    queue = [seat % seats for seat in range(mover, mover + seats) if moving[seat % seats]]
    waits = [queue.index(seat) if seat in queue else -1 for seat in range(seats)]
    return [
        _packed(wait == 0, wait == 1, wait / 3, len(queue) / 4, len(queue) == 1) for wait in waits
    ]


def features(boards: Sequence[Board]) -> Floats:
    """[board, seat, feature], for unfinished boards of one table size."""
    parts: list[bytes] = []
    for rules, pawns, rungs, steps, mover in boards:
        scores = _score_features(steps, len(pawns))
        order = _order_features(tuple(map(bool, pawns)), mover)
        for seat, left in enumerate(pawns):
            parts += (
                _pawn_features(rules, left, rungs[seat], steps.count(seat)),
                scores[seat],
                order[seat],
            )
    return np.frombuffer(b"".join(parts)).reshape(len(boards), len(boards[0].pawns), -1)


def with_rivals(hidden: Floats) -> Floats:
    """Each seat's numbers, beside the mean of its rivals' and those of the seat to its left."""
    rivals = (hidden.sum(1, keepdims=True) - hidden) / (hidden.shape[1] - 1)
    return np.concatenate([hidden, rivals, np.roll(hidden, -1, 1)], 2)


def forward(weights: Weights, inputs: Floats) -> tuple[Floats, list[Floats]]:
    """The chances [board, seat], and each layer's input for whoever fits the weights."""

    def dense(name: str, given: Floats) -> Floats:
        taken.append(given)
        flat = given.reshape(-1, given.shape[2]) @ weights[name] + weights[f"{name}_bias"]
        return flat.reshape(*given.shape[:2], -1)

    taken: list[Floats] = []
    first = np.maximum(dense("first", inputs), 0)
    second = np.maximum(dense("second", with_rivals(first)), 0)
    third = np.maximum(dense("third", second), 0)
    logits = dense("last", third)[:, :, 0]
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), taken


@cache
def fitted() -> Weights:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float64) for name in stored.files}
