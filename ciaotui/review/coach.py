"""Weighs every decision of a game against the equilibrium, by what the player knew then."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, NUMBERS, Claim, Face, X
from ciaotui.rules.view import View
from ciaotui.solver import tablebase
from ciaotui.solver.arrays import Floats, index
from ciaotui.solver.oracle import Tabled, note_outlooks, oracle_at
from ciaotui.solver.outlook import Outlook, answer_odds
from ciaotui.threads import Progress

SLIP = 0.005
"""A decision that costs less than half a chance in 100 counts as sound."""
_IN_THE_MIX = 1e-6
_LEVEL = 0.001
"""Options whose worths differ by less are as good as each other."""
_TURNING = 0.08
_AT_ONCE = 300

ClaimOrAnswer = Claim | Literal["believe", "doubt"]


class Option(NamedTuple):
    choice: ClaimOrAnswer
    share: float
    """Its part in the equilibrium's mix."""
    worth: float
    """The chance to win that it leaves."""


class Dilemma(NamedTuple):
    """A decision to be made, with all that its player knows."""

    board: Board
    seat: int
    roll: Face | None
    claim: int | None
    """One of these two is None."""
    options: list[Option]
    risks: list[float]
    """For a roll, how often each number is doubted. For a claim, how often it is a lie."""

    @property
    def best(self) -> Option:
        """The one to name, where several are as good."""
        return max(self.options, key=lambda option: option.share)

    def cost_of(self, chosen: int) -> float:
        option = self.options[chosen]
        if option.share >= _IN_THE_MIX:
            return 0
        return max(0, sum(each.share * each.worth for each in self.options) - option.worth)


class Decision(NamedTuple):
    turn: int
    dilemma: Dilemma
    chosen: int
    cost: float

    @property
    def seat(self) -> int:
        return self.dilemma.seat


class Split(NamedTuple):
    """What moved a player's chance between the start and the result."""

    dice: float
    mistakes: float
    others: float
    """Rivals' mistakes, and how sound bluffs and doubts happened to meet."""


def _claim_dilemma(outlook: Outlook, roll: Face) -> Dilemma:
    shares = outlook.claims[index(roll)].tolist()
    worths = outlook.claim_worth()[index(roll)].tolist()
    options = [option for option in map(Option, FACES, shares, worths) if option.worth >= 0]
    risks = (1 - answer_odds(outlook.doubts)[:4, 0]).tolist()
    return Dilemma(outlook.board, outlook.board.mover, roll, None, options, risks)


def _answer_dilemmas(outlook: Outlook, claim: int) -> dict[int, Dilemma]:
    """For each seat that may doubt."""
    faces = outlook.meaning(claim)
    by_answer = (faces @ outlook.after[:, claim - 1].reshape(5, -1)).reshape(
        -1, len(outlook.board.pawns)
    )
    believed, *doubted = by_answer.tolist()
    wishes = outlook.doubts[:, claim - 1].tolist()
    found = {}
    for place, seat in enumerate(outlook.doubters):
        # From the farthest doubter to the nearest, each of whom overrules those before.
        believe = doubt = believed[seat]
        for other in reversed(range(len(wishes))):
            if other == place:
                doubt = doubted[other][seat]
            else:
                believe += wishes[other] * (doubted[other][seat] - believe)
                doubt += wishes[other] * (doubted[other][seat] - doubt)
        wish = wishes[place]
        # To a claim that the equilibrium never makes, its answer only deters. The mix that is
        # shown must agree with the worths beside it.
        if abs(doubt - believe) > _LEVEL:
            wish = 1 if doubt > believe else 0
        options = [Option("believe", 1 - wish, believe), Option("doubt", wish, doubt)]
        risks = [1 - float(faces[claim - 1])]
        found[seat] = Dilemma(outlook.board, seat, None, claim, options, risks)
    return found


def dilemma_in(view: View) -> tuple[Dilemma, bool]:
    """The one that this seat faces now, and whether its figures are exact."""
    assert view.seat is not None
    oracle = oracle_at(view.board)
    outlook = oracle.outlook(view.board)
    if view.claim:
        return _answer_dilemmas(outlook, view.claim)[view.seat], oracle.exact
    assert view.roll
    return _claim_dilemma(outlook, view.roll), oracle.exact


def _decisions(turn: Turn, outlook: Outlook) -> list[Decision]:
    made = []
    if turn.roll is not None:
        made.append((_claim_dilemma(outlook, turn.roll), index(turn.claim)))
    if isinstance(turn.claim, int):
        dilemmas = _answer_dilemmas(outlook, turn.claim)
        made += [(dilemmas[seat], int(doubted)) for seat, doubted in turn.choices().items()]
    return [Decision(turn.number, each, chosen, each.cost_of(chosen)) for each, chosen in made]


def _best(outlook: Outlook) -> dict[str, Any]:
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


def _outlooks(boards: list[Board], endgame: int, progress: Progress) -> tuple[list[Outlook], int]:
    """Of one game's boards, and how many of them, from the first on, are only estimated."""
    oracle = oracle_at(boards[0], progress)
    if oracle.exact:
        return oracle.outlooks(boards), 0
    solved = Tabled(tablebase.solve(tablebase.endgame(reversed(boards), endgame), progress))
    estimated = sum(not solved.has(board) for board in boards)
    outlooks = []
    for first in range(0, estimated, _AT_ONCE):
        outlooks += oracle.outlooks(boards[first : min(estimated, first + _AT_ONCE)])
        progress(len(outlooks) / estimated)
    return outlooks + solved.outlooks(boards[estimated:]), estimated


class Coaching:
    """May take seconds for rules that were never solved, so screens make it in a thread."""

    def __init__(
        self,
        game: Game,
        progress: Progress = lambda _: None,
        endgame: int = tablebase.MAX_POSITIONS,
    ) -> None:
        """An endgame of up to `endgame` positions is solved exactly."""
        boards = [turn.before for turn in game.turns]
        if not game.finished:
            boards.append(game.board)
        self.game = game
        self._outlooks, self._estimated = _outlooks(boards, endgame, progress)
        note_outlooks(self._outlooks)
        self.exact = not self._estimated
        chances = [outlook.chances.clip(0, 1).tolist() for outlook in self._outlooks]
        if winners := game.winners:
            chances.append([(seat in winners) / len(winners) for seat in game.board.seats])
        self.chances: list[list[float]] = chances
        """[turns played, seat]"""
        self.by_turn = [[], *map(_decisions, game.turns, self._outlooks)]

    def is_exact(self, number: int) -> bool:
        return self.exact or number > self._estimated

    def decisions(self, seat: int) -> list[Decision]:
        return [each for turn in self.by_turn for each in turn if each.seat == seat]

    def costliest(self, seats: Sequence[int], most: int = 3) -> list[Decision]:
        slips = [each for seat in seats for each in self.decisions(seat) if each.cost >= SLIP]
        return sorted(slips, key=lambda each: -each.cost)[:most]

    def split(self, seat: int) -> Split:
        dice = sum(
            float(
                outlook.chances_by_roll()[index(turn.roll), seat]
                - self.chances[turn.number - 1][seat]
            )
            for turn, outlook in zip(self.game.turns, self._outlooks, strict=False)
            if turn.roll is not None
        )
        own = -sum(each.cost for each in self.decisions(seat))
        change = self.chances[-1][seat] - self.chances[0][seat]
        return Split(dice, own, change - dice - own)

    def turning_points(self) -> list[int]:
        """The three turns that moved the chances most, in order."""
        swings = np.abs(np.diff(self.chances, axis=0)).max(1, initial=0)
        return sorted(int(at) + 1 for at in np.argsort(-swings)[:3] if swings[at] >= _TURNING)

    def add_to(self, audit: dict[str, Any]) -> None:
        """What `--coach` adds to the JSON of an audit."""
        audit["exact"] = self.exact
        for turn, chances, outlook in zip(
            audit["turns"], self.chances, self._outlooks, strict=False
        ):
            turn.update(win_chance=chances, best=_best(outlook), exact=self.is_exact(turn["turn"]))
