"""The habits that the coach looks for, and the turns that gave a player the chance to show one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ciaotui.bots.habits import Asked, Habits, Said
from ciaotui.coach.dilemmas import SLIP, ClaimOrAnswer, against_style
from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, NUMBERS, PRESETS, Face, X
from ciaotui.solver.arrays import index
from ciaotui.solver.oracle import usual_outlooks
from ciaotui.solver.outlook import Outlook


class Fault(StrEnum):
    LIES = auto()
    NEVER_LIES = auto()
    TRUSTS = auto()
    SUSPECTS = auto()

    @property
    def is_about_claims(self) -> bool:
        return self in (Fault.LIES, Fault.NEVER_LIES)


class MadeChoice(NamedTuple):
    """One decision of a player's."""

    turn: int
    seen: Face
    """Their roll, or the claim that they answered."""
    chosen: ClaimOrAnswer
    is_behind: bool
    mix: dict[ClaimOrAnswer, float]
    """The equilibrium's."""
    best_replies: list[ClaimOrAnswer]
    """To a simple bot. Empty against any other rival."""


class MadeChoices(NamedTuple):
    """Of one game."""

    claims: list[MadeChoice]
    answers: list[MadeChoice]


def _is_behind(board: Board, seat: int) -> bool:
    ways = [board.across(each) * board.rules.ladder + board.rungs[each] for each in board.seats]
    return ways[seat] < max(ways)


def _best_replies(board: Board, seat: int, seen: Face, style: str | None) -> list[ClaimOrAnswer]:
    is_usual = board.rules in PRESETS.values()  # Any other game would have to be solved first.
    dilemma = against_style(style, board, seat, seen) if is_usual else None
    if not dilemma:
        return []
    return [each.choice for at, each in enumerate(dilemma.options) if dilemma.cost_of(at) < SLIP]


def _claim(said: Said, outlook: Outlook) -> MadeChoice:
    turn, board, roll, claim, against = said
    assert roll
    mix: dict[ClaimOrAnswer, float] = dict(
        zip(FACES, outlook.claims[index(roll)].tolist(), strict=True)
    )
    replies = _best_replies(board, board.mover, roll, against)
    return MadeChoice(turn, roll, claim, _is_behind(board, board.mover), mix, replies)


def _answer(asked: Asked, outlook: Outlook) -> MadeChoice:
    turn, board, seat, claim, doubted, against = asked
    doubt_chance = float(outlook.doubts[outlook.doubters.index(seat), claim - 1])
    mix: dict[ClaimOrAnswer, float] = {"believe": 1 - doubt_chance, "doubt": doubt_chance}
    replies = _best_replies(board, seat, claim, against)
    return MadeChoice(
        turn, claim, "doubt" if doubted else "believe", _is_behind(board, seat), mix, replies
    )


@lru_cache(maxsize=128)
def moves_in(game: Habits) -> MadeChoices:
    """A claim that nobody could doubt shows no habit."""
    said = [each for each in game.said if each.face and each.board.doubters()]
    claims = map(_claim, said, usual_outlooks([each.board for each in said]))
    answers = map(_answer, game.asked, usual_outlooks([each.board for each in game.asked]))
    return MadeChoices(list(claims), list(answers))


class Case(NamedTuple):
    """A chance to show a habit."""

    turn: int
    did: bool
    sound: float
    """How often the equilibrium does it there."""
    kind: tuple[object, ...]
    """Only cases of one kind are compared, so that neither the dice nor a head start bend that."""


class Tendency(NamedTuple):
    fault: Fault
    numbers: tuple[int, ...]
    """The claims that it is about: one, or all four."""

    def overlaps(self, other: "Tendency") -> bool:
        return self.fault is other.fault and bool({*self.numbers} & {*other.numbers})

    def is_shown_by(self, choice: ClaimOrAnswer, seen: Face) -> bool:
        if not self.fault.is_about_claims:
            return (choice == "doubt") == (self.fault is Fault.SUSPECTS)
        is_lie = choice in self.numbers and choice != seen
        return is_lie == (self.fault is Fault.LIES)

    def was_right(self, choice: MadeChoice) -> bool:
        """Whether the habit was a best reply there, so that no lesson may speak against it."""
        return any(self.is_shown_by(each, choice.seen) for each in choice.best_replies)

    def _chances_in(self, game: MadeChoices) -> list[MadeChoice]:
        if self.fault.is_about_claims:
            return [each for each in game.claims if (each.seen,) != self.numbers]
        return [each for each in game.answers if each.seen in self.numbers]

    def cases_in(self, game: MadeChoices) -> list[Case]:
        cases = []
        for each in self._chances_in(game):
            if self.was_right(each):
                continue
            shares = each.mix.items()
            sound = sum([share for choice, share in shares if self.is_shown_by(choice, each.seen)])
            situation = each.seen == X if self.fault.is_about_claims else each.seen
            did = self.is_shown_by(each.chosen, each.seen)
            cases.append(Case(each.turn, did, sound, (situation, each.is_behind)))
        return cases


TENDENCIES = [Tendency(fault, numbers) for fault in Fault for numbers in [*zip(NUMBERS), NUMBERS]]


def rate(cases: Sequence[Case]) -> float:
    return sum([each.did for each in cases]) / max(1, len(cases))


def sound_rate(cases: Sequence[Case]) -> float:
    return sum([each.sound for each in cases]) / max(1, len(cases))


def z_score(cases: Sequence[Case]) -> float:
    """By how many standard errors they did it more often than the equilibrium would."""
    sound = sound_rate(cases)
    variance = len(cases) * sound * (1 - sound)
    return len(cases) * (rate(cases) - sound) / sqrt(max(0.5, variance))


def _by_kind(cases: Iterable[Case]) -> Counter[tuple[object, ...]]:
    return Counter([each.kind for each in cases])


def decline(before: Sequence[Case], after: Sequence[Case]) -> float:
    """By how many standard errors they did it less often afterwards (Mantel and Haenszel)."""
    both = [*before, *after]
    earlier = _by_kind(before)
    done = _by_kind(each for each in both if each.did)
    excess = float(sum([each.did for each in before]))
    variance = 0.0
    for kind, count in _by_kind(both).items():
        share = done[kind] / count
        excess -= earlier[kind] * share
        variance += (
            earlier[kind] * (count - earlier[kind]) * share * (1 - share) / max(1, count - 1)
        )
    return excess / sqrt(max(0.5, variance))
