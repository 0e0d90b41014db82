"""Weighs every decision of a game against the equilibrium, by what the player knew then."""

from typing import Any, NamedTuple

import numpy as np

from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, NUMBERS, Face, X
from ciaotui.solver.arrays import Floats, index
from ciaotui.solver.exact import Progress
from ciaotui.solver.oracle import oracle_for
from ciaotui.solver.outlook import Outlook, answer_odds

SLIP = 0.005
"""A decision that costs less than half a chance in 100 counts as sound."""
_IN_THE_MIX = 1e-6
_TURNING = 0.08


class Option(NamedTuple):
    label: str
    share: float
    """Its part in the equilibrium's mix."""
    worth: float
    """The chance to win that it leaves."""


class Decision(NamedTuple):
    turn: int
    seat: int
    is_claim: bool
    options: list[Option]
    chosen: int
    shift: Floats
    """What a mistake did to each seat's chance; zeros if it was none."""

    @property
    def cost(self) -> float:
        return 0.0 - float(self.shift[self.seat])


class Split(NamedTuple):
    """From a player's chance at the start to their result. The parts add up."""

    start: float
    dice: float
    mistakes: float
    rivals_mistakes: float
    guesses: float


def claim_options(outlook: Outlook, roll: Face) -> list[Option]:
    shares, worths = outlook.claims[index(roll)], outlook.claim_worth()[index(roll)]
    labels = [*(f"say {number}" for number in NUMBERS), "show the X"]
    options = map(Option, labels, shares.tolist(), worths.tolist())
    return [option for option in options if option.worth >= 0]


def answer_options(outlook: Outlook, seat: int, claim: int) -> list[Option]:
    wish = float(outlook.doubts[outlook.doubters.index(seat), claim - 1])
    worths = outlook.chances_by_answer(seat, claim, outlook.meaning(claim))[:, seat]
    return list(map(Option, ("believe", "doubt"), (1 - wish, wish), worths.tolist()))


def _shift(options: list[Option], chances: Floats, seat: int, chosen: int) -> Floats:
    """`chances` is [option, seat]."""
    shift = chances[chosen] - np.array([option.share for option in options]) @ chances
    is_mistake = options[chosen].share < _IN_THE_MIX and shift[seat] < 0
    return np.asarray(shift if is_mistake else np.zeros_like(shift))


def _decisions(turn: Turn, outlook: Outlook) -> list[Decision]:
    found = []
    if turn.roll is not None:
        options, chosen = claim_options(outlook, turn.roll), index(turn.claim)
        chances = outlook.chances_by_claim()[index(turn.roll), : len(options)]
        shift = _shift(options, chances, turn.seat, chosen)
        found.append(Decision(turn.number, turn.seat, True, options, chosen, shift))
    for seat, doubted in turn.choices().items():
        assert isinstance(turn.claim, int)
        options = answer_options(outlook, seat, turn.claim)
        chances = outlook.chances_by_answer(seat, turn.claim, outlook.meaning(turn.claim))
        shift = _shift(options, chances, seat, int(doubted))
        found.append(Decision(turn.number, seat, False, options, int(doubted), shift))
    return found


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
    return best


class Coaching:
    """May take seconds for rules that were never solved, so screens make it in a thread."""

    def __init__(self, game: Game, progress: Progress = lambda _: None) -> None:
        oracle = oracle_for(game.rules, len(game.names), progress)
        self.game, self.exact = game, oracle.exact
        self._outlooks = [oracle.outlook(turn.before) for turn in game.turns]
        now = (
            oracle.chances([game.board])[0] if game.finished else oracle.outlook(game.board).chances
        )
        before = [outlook.chances for outlook in self._outlooks]
        self.chances: list[list[float]] = np.array([*before, now]).clip(0, 1).tolist()
        """[turns played, seat]"""
        self.by_turn = [[], *map(_decisions, game.turns, self._outlooks)]

    def decisions(self, seat: int) -> list[Decision]:
        return [each for turn in self.by_turn for each in turn if each.seat == seat]

    def costliest(self, seat: int) -> list[Decision]:
        slips = [each for each in self.decisions(seat) if each.cost >= SLIP]
        return sorted(slips, key=lambda each: -each.cost)[:3]

    def accuracy(self, seat: int) -> float | None:
        """The share of sound decisions."""
        costs = [each.cost for each in self.decisions(seat)]
        return sum(cost < SLIP for cost in costs) / len(costs) if costs else None

    def split(self, seat: int) -> Split:
        dice = sum(
            float(outlook.chances_by_roll()[index(turn.roll), seat] - outlook.chances[seat])
            for turn, outlook in zip(self.game.turns, self._outlooks, strict=True)
            if turn.roll is not None
        )
        own = -sum(each.cost for each in self.decisions(seat))
        rivals = sum(float(each.shift[seat]) for turn in self.by_turn for each in turn) - own
        start, end = self.chances[0][seat], self.chances[-1][seat]
        return Split(start, dice, own, rivals, end - start - dice - own - rivals)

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
            turn.update(win_chance=chances, best=_best(outlook))
