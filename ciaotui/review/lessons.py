"""The habits that cost a player most, each with its evidence and its price."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

import numpy as np

from ciaotui.bots.habits import Habits, Said
from ciaotui.bots.profile import sound_doubts
from ciaotui.review.readability import Readability, house, readability, strategy_of, trend, weighed
from ciaotui.rules.options import NUMBERS, X
from ciaotui.solver.oracle import usual_outlooks
from ciaotui.solver.replies import narrow_reply

_LEAST_CASES = 4
_SURE = 1.7
"""Standard errors from the equilibrium, below which a habit may well be chance."""
_LEAST_PRICE = 0.015
_MOST_PRICED = 6
_FAIR_DOUBTS = (0.16, 0.4)
"""Between these shares, advice to doubt more or less would only say what they do already."""


class Fault(Enum):
    LIES = auto()
    NEVER_LIES = auto()
    TRUSTS = auto()
    SUSPECTS = auto()


class Lesson(NamedTuple):
    fault: Fault
    numbers: tuple[int, ...]
    """The claims that it is about: one, or all four."""
    times: int
    """How often they did it: lied, told the truth, believed or doubted."""
    cases: int
    sound: float
    """The share of those cases in which the equilibrium lies, or doubts."""
    is_on_x: bool = False
    """Whether most of the lies were told on an X."""
    price: float = 0
    """The share of wins that a rival gains by punishing this alone."""

    @property
    def is_about_claims(self) -> bool:
        return self.fault in (Fault.LIES, Fault.NEVER_LIES)

    @property
    def sureness(self) -> float:
        does_more = self.fault in (Fault.LIES, Fault.SUSPECTS)
        expected = self.cases * (self.sound if does_more else 1 - self.sound)
        return (self.times - expected) / sqrt(max(0.5, self.cases * self.sound * (1 - self.sound)))

    def turns_in(self, game: Habits) -> list[int]:
        """Where it shows."""
        if self.is_about_claims:
            lied = self.fault is Fault.LIES
            return [s.turn for s in _known(game, self.numbers) if (s.face != s.claim) == lied]
        doubted = self.fault is Fault.SUSPECTS
        return [a.turn for a in game.asked if a.claim in self.numbers and a.doubted == doubted]


def _known(habits: Habits, numbers: Sequence[int]) -> list[Said]:
    return [each for each in habits.said if each.claim in numbers and each.face is not None]


def _on_claims(habits: Habits, numbers: tuple[int, ...]) -> Iterator[Lesson]:
    said = _known(habits, numbers)
    if len(said) < _LEAST_CASES:
        return
    outlooks = usual_outlooks([each.board for each in said])
    truths = [
        outlook.meaning(each.claim)[each.claim - 1]
        for each, outlook in zip(said, outlooks, strict=True)
        if isinstance(each.claim, int)
    ]
    sound = 1 - float(np.mean(truths))
    lies = sum(each.face != each.claim for each in said)
    is_on_x = 2 * sum(each.face == X for each in said) > lies
    yield Lesson(Fault.LIES, numbers, lies, len(said), sound, is_on_x)
    yield Lesson(Fault.NEVER_LIES, numbers, len(said) - lies, len(said), sound)


def _on_answers(habits: Habits, numbers: tuple[int, ...]) -> Iterator[Lesson]:
    asked = tuple(each for each in habits.asked if each.claim in numbers)
    if len(asked) < _LEAST_CASES:
        return
    sound = float(sound_doubts(Habits(asked=asked)).mean())
    doubts = sum(each.doubted for each in asked)
    seldom, often = _FAIR_DOUBTS
    if doubts > often * len(asked):
        yield Lesson(Fault.SUSPECTS, numbers, doubts, len(asked), sound)
    if doubts < seldom * len(asked):
        yield Lesson(Fault.TRUSTS, numbers, len(asked) - doubts, len(asked), sound)


def _priced(lesson: Lesson, habits: Habits, unpunished: float) -> Lesson:
    strategy = strategy_of(habits)
    if lesson.is_about_claims:
        reply = narrow_reply(house(), strategy, answering=lesson.numbers)
    else:
        reply = narrow_reply(house(), strategy, saying=lesson.numbers)
    return lesson._replace(price=reply.share - unpunished)


def lessons(games: Sequence[Habits]) -> list[Lesson]:
    """Up to three, the costliest first, and no two about the same fault."""
    habits = sum(weighed(games), Habits())
    # A public log knows only the claims that were doubted, which are no fair sample.
    knows_rolls = all(each.face is not None for each in habits.said)
    found: list[Lesson] = []
    for look in (_on_claims, _on_answers) if knows_rolls else (_on_answers,):
        single = [each for number in NUMBERS for each in look(habits, (number,))]
        found += single
        # One number's habit must not pass for a habit on all four.
        for whole in look(habits, NUMBERS):
            alike = [each for each in single if each.fault is whole.fault]
            if all(whole.sureness > each.sureness for each in alike):
                found.append(whole)
    clear = sorted((each for each in found if each.sureness >= _SURE), key=lambda e: -e.sureness)
    if not clear or not habits.said or not habits.asked:
        return []
    unpunished = narrow_reply(house(), strategy_of(habits)).share
    priced = [_priced(each, habits, unpunished) for each in clear[:_MOST_PRICED]]
    costliest: dict[Fault, Lesson] = {}
    for each in sorted(priced, key=lambda each: -each.price):
        if each.price >= _LEAST_PRICE:
            costliest.setdefault(each.fault, each)
    return list(costliest.values())[:3]


class Assessment(NamedTuple):
    """All that the coach has to say of one player's habits."""

    readability: Readability | None
    lessons: list[Lesson]
    trend: list[float]

    @classmethod
    def of(cls, games: Sequence[Habits]) -> "Assessment":
        """The latest game comes first."""
        found = readability(games)
        return cls(found, lessons(games), trend(games)) if found else cls(None, [], [])

    @classmethod
    def without_trend(cls, games: Sequence[Habits]) -> "Assessment":
        """It is quicker."""
        found = readability(games)
        return cls(found, lessons(games), []) if found else cls(None, [], [])
