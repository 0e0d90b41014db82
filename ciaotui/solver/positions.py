"""Every position of a two-player game, as arrays.

A position is a scoreboard and each player's *way*: pawns left × ladder − rung. The two ways sum
to less after every turn, so positions of one sum, a layer, depend on lower layers alone.
Player 0 is the one about to move.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.solver.arrays import Floats, Ints, rewards

Steps = tuple[int | None, ...]
UPHELD = 4
CAUGHT = 8
"""Where those rows of `Layer.following` begin. Admitting an X is being caught for no reward."""
_WON = 0
_LOST = 1
"""Two scoreboards stand for all those with a winner."""


class Layer(NamedTuple):
    """Positions of one layer and the places they lead to, all as indexes into a table of values."""

    places: Ints
    rows: Ints
    """The layer's rows among the playable positions."""
    mirrors: Ints
    """The same positions, as seen by the player who has just moved."""
    alone: np.ndarray
    """Whether the other player has no pawn to move, so that the mover goes again."""
    unopposed: Ints
    """Which of these positions have the other player out, and so nobody to doubt."""
    following: Ints
    """[way to end the turn, position]: believed and upheld by claim, and caught by reward."""


def _swap(steps: Steps) -> Steps:
    return tuple(None if seat is None else 1 - seat for seat in steps)


class Positions:
    """A table of values has `shape`, and holds the chance of the player who has just moved."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._boards: list[Steps] = [(), (), ()]
        self._numbers: dict[Steps, int] = {(): 2}
        links = [[_WON] * 4 + [_LOST], [_LOST] * 4 + [_WON]]
        while len(links) < len(self._boards):
            links.append(self._links(self._boards[len(links)]))
        self._cross, self._cross_other, _, self._drop_other, self._swapped = np.array(links).T
        self.ways = rules.pawns * rules.ladder + 1
        self.shape = (len(self._boards), self.ways, self.ways)
        self._layers: list[Layer] = []
        self.playable = cache(self._playable)
        self.if_doubted = CAUGHT + rewards(rules)
        """[face, claim]: a row of `Layer.following`."""
        self.if_doubted[range(4), range(4)] = range(UPHELD, CAUGHT)
        self._across = np.array([[steps.count(seat) for steps in self._boards] for seat in (0, 1)])

    def _number(self, steps: Steps) -> int:
        for seat in (0, 1):
            if steps.count(seat) >= self.rules.goal:
                return (_WON, _LOST)[seat]
        if steps not in self._numbers:
            self._numbers[steps] = len(self._boards)
            self._boards.append(steps)
        return self._numbers[steps]

    def _links(self, steps: Steps) -> list[int]:
        playing = Board(self.rules, (1, 1), (0, 0), steps, 0)
        spent = playing._replace(pawns=(0, 0))
        crossed = [playing.cross(seat).steps for seat in (0, 1)]
        dropped = [spent.fall(seat).steps if seat in steps else steps for seat in (0, 1)]
        return [self._number(each) for each in (*crossed, *dropped, _swap(steps))]

    def has(self, board: Board) -> bool:
        """A few legal scoreboards can arise in no game."""
        return board.steps in self._numbers

    def place(self, board: Board, seat: int) -> int:
        """The index of an unfinished board, with `seat` as player 0."""
        ladder = self.rules.ladder
        other = 1 - seat
        number = self._numbers[_swap(board.steps) if seat else board.steps]
        way = board.pawns[seat] * ladder - board.rungs[seat]
        return (
            (number * self.ways + way) * self.ways
            + board.pawns[other] * ladder
            - board.rungs[other]
        )

    def row_of(self, board: Board) -> int:
        """A board's row among the playable positions."""
        return int(self.playable().searchsorted(self.place(board, board.mover)))

    def endings(self) -> Floats:
        """A flat table of values with only the ends of the game filled in."""
        values = np.full(self.shape, np.nan)
        values[_WON] = 1
        values[_LOST] = 0
        for steps, number in self._numbers.items():
            winners = Board(self.rules, (0, 0), (0, 0), steps, 0).winners()
            values[number, 0, 0] = (0 in winners) / len(winners)
        return values.reshape(-1)

    def _playable(self) -> Ints:
        """The index of every position with a move to make, in rising order."""
        way = np.arange(self.ways)
        room = (self.rules.pawns - self._across)[:, :, None] * self.rules.ladder
        mover = (way <= room[0]) & (way > 0)
        other = way <= room[1]
        # Only a player without pawns to move leaves a gap on the scoreboard.
        other[[None in steps for steps in self._boards], 1:] = False
        mover[[_WON, _LOST]] = False
        return np.flatnonzero(mover[:, :, None] & other[:, None, :])

    def layers(self) -> list[Layer]:
        """The layers, from the end of the game to its start."""
        if not self._layers:
            places = self.playable()
            sums = (places // self.ways % self.ways + places % self.ways).astype(np.int16)
            order = sums.argsort(kind="stable")
            parts = np.split(order, np.flatnonzero(np.diff(sums[order])) + 1)
            self._layers = [self._layer(places[rows], rows) for rows in parts]
        return self._layers

    def standing(self, places: Ints, seat: int) -> tuple[Ints, Ints, Ints]:
        """One player's pawns left, rung, and pawns across."""
        scoreboards, *ways = np.unravel_index(places, self.shape)
        pawns = -(-ways[seat] // self.rules.ladder)
        return pawns, pawns * self.rules.ladder - ways[seat], self._across[seat, scoreboards]

    def board(self, place: int) -> Board:
        pawns, rungs, _ = np.array([self.standing(np.array(place), seat) for seat in (0, 1)]).T
        steps = self._boards[place // self.ways**2]
        return Board(self.rules, tuple(pawns.tolist()), tuple(rungs.tolist()), steps, 0)

    def _layer(self, places: Ints, rows: Ints) -> Layer:
        ladder = self.rules.ladder
        ways = self.ways
        board, mover, other = np.unravel_index(places, self.shape)

        def at(board: Ints, mover: Ints, other: Ints) -> Ints:
            return (board * ways + mover) * ways + other

        # The way that is left once the pawn on the ladder is gone, by falling or by crossing.
        mover_next = (mover - 1) // ladder * ladder
        other_next = (other - 1).clip(0) // ladder * ladder
        by = np.arange(5)[:, None]
        ahead = np.maximum(mover - by[1:], mover_next)
        crosses = ahead == mover_next
        believed = at(np.where(crosses, self._cross[board], board), ahead, other)

        alone = other == 0
        staked = np.where(alone, self._drop_other[board], board)
        upheld = at(np.where(crosses, self._cross[staked], staked), ahead, other_next)

        rewarded = np.maximum(other - by, other_next)
        crosses = (rewarded == other_next) & ~alone
        caught = at(np.where(crosses, self._cross_other[board], board), mover_next, rewarded)
        mirrors = at(self._swapped[board], other, mover)
        unopposed = np.flatnonzero(alone & (self._across[1, board] == 0))
        following = np.concatenate([believed, upheld, caught])
        return Layer(places, rows, mirrors, alone, unopposed, following)
