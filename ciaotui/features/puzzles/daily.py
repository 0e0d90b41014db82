"""Five puzzles a day, the same for everyone. They are worked out here, from the date alone."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import count
from math import gcd
from typing import Any, NamedTuple

import numpy as np

from ciaotui.base.language import Phrase
from ciaotui.coach.dilemmas import SLIP, Dilemma, against_known
from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, Rules
from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints
from ciaotui.solver.exact import payoffs
from ciaotui.solver.positions import Positions
from ciaotui.solver.replies import KnownRival, Strategy

LEAST_GAP = 0.05
_LIVELY = (0.15, 0.93)
"""The best choice must leave a game that is still open."""


class Habit(NamedTuple):
    on_x: tuple[float, ...]
    doubts: tuple[float, ...]
    text: Phrase
    best_lie: int
    best_doubt: int
    """The best rule that ignores the position tells the truth, but says `best_lie` on an X. It
    doubts `best_doubt` and no other claim. A test checks that no other such rule wins more."""

    @property
    def strategy(self) -> Strategy:
        return Strategy.blind(np.vstack([np.eye(4), self.on_x]), self.doubts)


HABITS = {
    "novice": Habit(
        (0.25,) * 4,
        (1 / 3,) * 4,
        Phrase(
            "Tells the truth, but on an X says 1, 2, 3 or 4, each as often. Doubts one"
            " claim in three."
        ),
        best_lie=4,
        best_doubt=4,
    ),
    "skeptic": Habit(
        (0.25,) * 4,
        (0.25, 0.25, 0.75, 0.75),
        Phrase(
            "Tells the truth, but on an X says 1, 2, 3 or 4, each as often. Doubts a 1 or"
            " 2 one time in four, and a 3 or 4 three times in four."
        ),
        best_lie=1,
        best_doubt=4,
    ),
    "greedy": Habit(
        (0, 0, 0, 1),
        (0.1, 0.1, 0.5, 0.5),
        Phrase(
            "Tells the truth, but on an X always says 4. Doubts a 1 or 2 one time in ten,"
            " and a 3 or 4 half the time."
        ),
        best_lie=2,
        best_doubt=4,
    ),
    "modest": Habit(
        (0.5, 0.5, 0, 0),
        (0.5, 0.25, 0.25, 0.25),
        Phrase(
            "Tells the truth, but on an X says 1 or 2, each as often. Doubts a 1 half the"
            " time, and other claims one time in four."
        ),
        best_lie=4,
        best_doubt=2,
    ),
}


class Puzzle(NamedTuple):
    rival: str
    habit: Phrase
    dilemma: Dilemma

    def is_solved_by(self, chosen: int) -> bool:
        return self.dilemma.cost_of(chosen) < SLIP

    def as_json(self) -> dict[str, Any]:
        board, seat, roll, claim, *_ = self.dilemma
        return {
            "rival": self.rival,
            "habit": self.habit.message,
            "seat": seat,
            "roll": roll,
            "claim": claim,
            "board": {name: getattr(board, name) for name in ("mover", "pawns", "rungs", "steps")},
            "worth": {choice: round(worth, 4) for choice, worth in self.dilemma.worths.items()},
        }


class Worths(NamedTuple):
    """What each choice is worth against one rival. A choice that is not open is worth -1."""

    claims: Floats
    """[position, face, claim]"""
    answers: Floats
    """[position, claim, believe or doubt]"""


@cache
def _positions() -> Positions:
    return Positions(Rules())


@cache
def _known(rival: str) -> KnownRival:
    return KnownRival(_positions(), HABITS[rival].strategy)


@cache
def worths(rival: str) -> Worths:
    positions = _positions()
    strategy = HABITS[rival].strategy
    reply = _known(rival).reply
    joint = strategy.claims[0, :, :4] * ODDS[:, None]
    meanings = (joint / joint.sum(0))[:, :, None]
    size = len(positions.playable())
    claims = np.full((size, 5, 5), -1.0)
    answers = np.empty((size, 4, 2))
    for layer in positions.layers():
        believed, doubted, admitted = payoffs(positions, layer, reply.after_own)
        said = believed + strategy.doubts.T * (doubted - believed)
        claims[layer.rows, :, :4] = said.transpose(2, 0, 1)
        claims[layer.rows, BLANK, BLANK] = admitted
        believed, doubted, _ = payoffs(positions, layer, reply.after_rivals)
        answers[layer.rows] = 1 - np.array([believed, (meanings * doubted).sum(0)]).T
    # Rounded, so that no machine's last digit picks another puzzle.
    return Worths(claims.round(7), answers.round(7))


@cache
def _reachable() -> Ints:
    """The rows of positions that can come about, with a pawn on the ladder for each player."""
    positions = _positions()
    reached = np.zeros(np.prod(positions.shape), bool)
    reached[positions.place(Board.opening(positions.rules, 2), 1)] = True
    rows = []
    for layer in reversed(positions.layers()):
        live = reached[layer.mirrors] & ~layer.alone
        rows.append(layer.rows[live])
        reached[layer.following[:, live]] = True
    return np.sort(np.concatenate(rows))


class _Pool(NamedTuple):
    is_claim: bool
    is_hard: bool
    """Whether the best rule that ignores the position goes wrong."""


def _candidates(rival: str, pool: _Pool) -> Ints:
    """[puzzle]: its position's row, and its face or claim."""
    habit = HABITS[rival]
    # Each rival has positions of its own, so that no board comes again with another's name on it.
    rows = _reachable()[list(HABITS).index(rival) :: len(HABITS)]
    worth = (worths(rival).claims if pool.is_claim else worths(rival).answers)[rows]
    second, best = np.sort(worth)[..., -2:].transpose(2, 0, 1)
    is_lively = (best > _LIVELY[0]) & (best < _LIVELY[1])
    # Nobody needs to be told to doubt a claim that would win.
    is_lively &= second > 0
    rule = (
        [0, 1, 2, 3, habit.best_lie - 1] if pool.is_claim else np.arange(1, 5) == habit.best_doubt
    )
    usually_best = (worth * is_lively[..., None]).sum(0).argmax(1)
    is_hard = (worth.argmax(2) != rule) & (worth.argmax(2) != usually_best)
    is_clear = best - second > LEAST_GAP + 0.0005
    # A true 3 or 4, or a claim that is never a lie, is no puzzle.
    has_bite = np.array([1, 1, 0, 0, 1] if pool.is_claim else habit.on_x) > 0
    found, cases = np.nonzero(is_lively & is_clear & has_bite & (is_hard == pool.is_hard))
    return np.column_stack([rows[found], cases])


def puzzle_at(rival: str, row: int, case: int, *, is_claim: bool) -> Puzzle:
    board = _positions().board(int(_positions().playable()[row]))
    dilemma = against_known(_known(rival), rival, board, 0 if is_claim else 1, FACES[case])
    assert dilemma
    return Puzzle(rival, HABITS[rival].text, dilemma)


_POOLS = (
    _Pool(is_claim=False, is_hard=False),
    _Pool(is_claim=True, is_hard=False),
    _Pool(is_claim=False, is_hard=True),
    _Pool(is_claim=True, is_hard=True),
    _Pool(is_claim=False, is_hard=True),
)


@cache
def _pool(pool: _Pool) -> dict[str, Ints]:
    """The puzzles of each rival who has enough to last a year, taking turns with the others."""
    found = {rival: _candidates(rival, pool) for rival in HABITS}
    while min(map(len, found.values())) * len(found) < 370 * _POOLS.count(pool):
        del found[min(found, key=lambda rival: len(found[rival]))]
    return found


def _stride(size: int) -> int:
    """It visits every puzzle before any comes again, and neighbours far apart."""
    return next(step for step in count(round(0.618 * size)) if gcd(step, size) == 1)


def of_the_day(day: date) -> Iterator[Puzzle]:
    """A day's five puzzles, from easy to hard."""
    for slot, pool in enumerate(_POOLS):
        by_rival = _pool(pool)
        number = (
            day.toordinal() * _POOLS.count(pool) + _POOLS[:slot].count(pool) + _POOLS.index(pool)
        )
        turn, which = divmod(number, len(by_rival))
        rival, found = list(by_rival.items())[which]
        row, case = found[turn * _stride(len(found)) % len(found)].tolist()
        yield puzzle_at(rival, row, case, is_claim=pool.is_claim)
