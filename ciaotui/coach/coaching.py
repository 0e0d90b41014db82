"""Weighs every decision of a game by what the player knew then."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ciaotui.base.threads import Progress
from ciaotui.bots.strangers import is_stranger
from ciaotui.coach.dilemmas import ClaimOrAnswer, Dilemma, dilemma_at
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, NUMBERS, Face, X
from ciaotui.solver import endgames, tablebase
from ciaotui.solver.analysis import with_errors
from ciaotui.solver.arrays import Floats, index
from ciaotui.solver.oracle import Tabled, note_outlooks, oracle_at
from ciaotui.solver.outlook import Outlook, answer_odds

_AT_ONCE = 300
_STILL_COSTLY = 0.012
_ENDGAME = 2000
"""Positions at the end of a game for three or more that are solved exactly."""


class Decision(NamedTuple):
    turn: int
    dilemma: Dilemma
    chosen: int
    cost: float
    is_costly: bool
    """Whether the coach calls it a mistake."""

    @property
    def seat(self) -> int:
        return self.dilemma.seat

    @property
    def choice(self) -> ClaimOrAnswer:
        return self.dilemma.options[self.chosen].choice

    def as_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "chosen": str(self.choice),
            "against": self.dilemma.against,
            "worth": self.dilemma.worths,
            "cost": self.cost,
            "costly": self.is_costly,
        }


def decisions_of(turn: Turn, outlook: Outlook, *, is_exact: bool) -> list[Decision]:
    made: list[tuple[int, Face, int]] = []
    if turn.roll is not None:
        made.append((turn.seat, turn.roll, index(turn.claim)))
    if isinstance(turn.claim, int):
        made += [(seat, turn.claim, int(doubted)) for seat, doubted in turn.choices().items()]
    decisions = []
    for seat, seen, chosen in made:
        if is_stranger(turn.bots[seat]):
            continue  # Its costliest decisions would be its tell.
        dilemma = dilemma_at(outlook, seat, seen, turn.style_faced_by(seat), is_exact=is_exact)
        cost = dilemma.cost_of(chosen)
        decisions.append(Decision(turn.number, dilemma, chosen, cost, dilemma.is_costly(chosen)))
    return decisions


def _allowing_for_errors(decision: Decision, outlooks: list[Outlook]) -> Decision:
    """A small error can tip a turn into another equilibrium, so a mistake must outlast errors."""
    dilemma = decision.dilemma
    if dilemma.can_only_be_worse(decision.chosen):
        return decision
    seen = dilemma.claim or dilemma.roll
    assert seen
    others = (
        dilemma_at(each, dilemma.seat, seen, dilemma.against, is_exact=False) for each in outlooks
    )
    excuses = sum(other.cost_of(decision.chosen) < _STILL_COSTLY for other in others)
    return decision._replace(is_costly=decision.is_costly and excuses <= 1)


def mixes_as_json(outlook: Outlook) -> dict[str, Any]:
    def mix(labels: tuple[Face, ...], shares: Floats) -> dict[str, float]:
        return dict(zip(map(str, labels), shares.tolist(), strict=True))

    odds = answer_odds(outlook.doubts)[:4]
    best: dict[str, Any] = {
        "claim": {
            str(face): {claim: share for claim, share in mix(FACES, row).items() if share > 0}
            for face, row in zip((*NUMBERS, X), outlook.claims, strict=True)
        },
        "doubt": mix(NUMBERS, (1 - odds[:, 0]).clip(0, 1)),
    }
    if len(outlook.board.pawns) > 2:
        by_seat = np.zeros((len(outlook.board.pawns), 4))
        by_seat[outlook.doubters] = odds[:, 1:].T
        best["doubt_by_seat"] = [mix(NUMBERS, row) for row in by_seat]
        by_seat[outlook.doubters] = outlook.doubts
        best["would_doubt"] = [mix(NUMBERS, row) for row in by_seat]
    return best


def outlooks_of(boards: list[Board], endgame: int, progress: Progress) -> tuple[list[Outlook], int]:
    """The outlooks of one game's boards, and how many of the first are only estimated."""
    oracle = oracle_at(boards[0], progress)
    if oracle.exact:
        return oracle.outlooks(boards), 0
    solved = Tabled(tablebase.solve(endgames.endgame(reversed(boards), endgame), progress))
    estimated = sum(not solved.has(board) for board in boards)
    outlooks = []
    for first in range(0, estimated, _AT_ONCE):
        outlooks += oracle.outlooks(boards[first : min(estimated, first + _AT_ONCE)])
        progress(len(outlooks) / estimated)
    return outlooks + solved.outlooks(boards[estimated:]), estimated


class Coaching:
    """A game, weighed. New rules may take seconds to solve, so screens make it in a thread."""

    def __init__(self, game: Game, progress: Progress = lambda _: None) -> None:
        boards = [turn.before for turn in game.turns]
        if not game.finished:
            boards.append(game.board)
        self.game = game
        self.outlooks, self._estimated = outlooks_of(boards, _ENDGAME, progress)
        note_outlooks(self.outlooks)
        self.exact = not self._estimated
        chances = [outlook.chances.clip(0, 1).tolist() for outlook in self.outlooks]
        if winners := game.winners:
            chances.append([(seat in winners) / len(winners) for seat in game.board.seats])
        self.chances: list[list[float]] = chances
        """[turns played, seat]"""
        self.by_turn: list[list[Decision]] = [[]]
        for turn, outlook in zip(game.turns, self.outlooks, strict=False):
            is_set = turn.number <= game.start.scripted_turns
            self.by_turn.append(
                [] if is_set else decisions_of(turn, outlook, is_exact=self.is_exact(turn.number))
            )

        self._check_mistakes()

    def _check_mistakes(self) -> None:
        estimated = self.by_turn[1 : self._estimated + 1]
        numbers = sorted({each.turn for made in estimated for each in made if each.is_costly})
        tried = with_errors([self.outlooks[number - 1] for number in numbers])
        for number, outlooks in zip(numbers, tried, strict=True):
            self.by_turn[number] = [
                _allowing_for_errors(each, outlooks) for each in self.by_turn[number]
            ]

    @cached_property
    def plain_chances(self) -> list[list[float]]:
        """The chances without the solved endgame, which would tell that the end is near."""
        if self.exact:
            return self.chances
        game = self.game
        boards = [game.first_board, *(turn.after for turn in game.turns)]
        return list(oracle_at(game.first_board).chances(boards).tolist())

    def is_exact(self, number: int) -> bool:
        return self.exact or number > self._estimated

    def decisions(self, seat: int) -> list[Decision]:
        return [each for turn in self.by_turn for each in turn if each.seat == seat]

    def given_away(self, seat: int) -> float:
        """The costs of all of a seat's decisions, in chances to win."""
        return sum(each.cost for each in self.decisions(seat))

    def mistakes(self, seats: Sequence[int]) -> list[Decision]:
        """The costliest first."""
        found = [each for seat in seats for each in self.decisions(seat) if each.is_costly]
        return sorted(found, key=lambda each: -each.cost)

    @cached_property
    def turning_point(self) -> int | None:
        """The largest swing to the winner, or else to anyone."""
        winners = self.game.winners or self.game.board.seats

        def gain(number: int) -> float:
            before, after = self.chances[number - 1 : number + 1]
            return max(after[seat] - before[seat] for seat in winners)

        return max(range(1, len(self.chances)), key=gain, default=None)

    def add_to(self, audit: dict[str, Any]) -> None:
        """What `--coach` adds to the JSON of an audit."""
        audit["exact"] = self.exact
        for turn, chances, outlook in zip(
            audit["turns"], self.chances, self.outlooks, strict=False
        ):
            number = turn["turn"]
            turn["win_chance"] = chances
            turn["best"] = mixes_as_json(outlook)
            turn["exact"] = self.is_exact(number)
            turn["decisions"] = [each.as_json() for each in self.by_turn[number]]
        for seat, player in enumerate(audit["players"]):
            player["given_away"] = self.given_away(seat)
