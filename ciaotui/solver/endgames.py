"""Finds all the positions that can follow from one. Each has its mover in seat 0."""

from collections.abc import Iterable
from functools import cached_property
from math import prod
from typing import NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.outcome import Outcome, board_after
from ciaotui.rules.position import from_mover
from ciaotui.solver.outlook import outcomes_of

MAX_POSITIONS = 20_000


class Standing:
    """A position but for its rungs. The rules are asked once for all that share it."""

    def __init__(self, board: Board, known: "dict[Board, Standing]") -> None:
        self.board = board
        self.is_over = bool(board.winners())
        self._known = known

    @classmethod
    def of(cls, board: Board, known: "dict[Board, Standing]") -> "Standing":
        bare = from_mover(board)._replace(rungs=(0,) * len(board.pawns))
        if bare not in known:
            known[bare] = cls(bare, known)
        return known[bare]

    @cached_property
    def _moves(self) -> list[tuple[Outcome, tuple["Standing", int], tuple["Standing", int]]]:
        """Each outcome, and where it leads if its runner stays on the ladder, or crosses."""

        def after(outcome: Outcome, by: int) -> tuple[Standing, int]:
            board = board_after(self.board, outcome._replace(by=by))
            return Standing.of(board, self._known), board.mover

        ladder = self.board.rules.ladder
        outcomes, _ = outcomes_of(self.board)
        return [(each, after(each, 0), after(each, ladder)) for each in outcomes]

    def following(self, rungs: tuple[int, ...]) -> "Following":
        ladder = self.board.rules.ladder
        positions = []
        movers = []
        for (faller, runner, by), (standing, mover), if_across in self._moves:
            after = list(rungs)
            if faller is not None:
                after[faller] = 0
            if runner is not None:
                after[runner] += by
                if after[runner] >= ladder:
                    after[runner] = 0
                    standing, mover = if_across
            positions.append((standing, tuple(after[mover:] + after[:mover])))
            movers.append(mover)
        return Following(positions, movers)


Position = tuple[Standing, tuple[int, ...]]
"""With the rungs."""


class Following(NamedTuple):
    """The position that follows each of a turn's outcomes."""

    positions: list[Position]
    movers: list[int]
    """The seat that moves next."""


Links = dict[Position, Following]


def board_of(position: Position) -> Board:
    standing, rungs = position
    return standing.board._replace(rungs=rungs)


def ways(board: Board) -> list[int]:
    """How far each player could still go. The sum falls with every turn."""
    return [
        pawns * board.rules.ladder - rung
        for pawns, rung in zip(board.pawns, board.rungs, strict=True)
    ]


def _explore(root: Position, known: Links, most: int) -> Links | None:
    """The positions that `root` adds, unless there would be more than `most` in all."""
    # Most combinations of ways can come about, each with several movers and scoreboards.
    if prod(way + 1 for way in ways(board_of(root))) > most:
        return None
    added: Links = {}
    waiting = [] if root in known else [root]
    seen = {*known, root}
    while waiting:
        standing, rungs = position = waiting.pop()
        following = added[position] = standing.following(rungs)
        for each in following.positions:
            if each not in seen and not each[0].is_over:
                seen.add(each)
                waiting.append(each)
        if len(seen) > most:
            return None
    return added


def endgame(latest_first: Iterable[Board], most: int = MAX_POSITIONS) -> Links:
    """All that can follow from the earliest of a game's boards that has few enough positions."""
    links: Links = {}
    standings: dict[Board, Standing] = {}
    for board in latest_first:
        root = Standing.of(board, standings), from_mover(board).rungs
        added = _explore(root, links, most)
        if added is None:
            break
        links |= added
    return links
