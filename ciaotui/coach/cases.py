"""The times that a habit could have shown, and what can be told from them.

docs/method.md has the reasoning, and `scripts/bench tells` is what the limits were chosen by.
"""

from collections.abc import Collection, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from ciaotui.bots.tells import Tendency
from ciaotui.rules.options import Face

LEAST_COUNT = 4
LEAST_STRENGTH = 1 / 3
_BY_CHANCE = 0.004
"""How seldom sound play must show a tell as clearly. It is low, as many are looked for."""


class Case(NamedTuple):
    part: Face
    """The roll or the claim that it is about."""
    did: bool
    chance: float
    """How often one can do it there and give a rival nothing. At 1, the case tells nothing."""
    game: int = 0
    """Its number in the evidence."""


def telling(cases: Sequence[Case]) -> list[Case]:
    return [each for each in cases if each.chance < 1]


def times(cases: Sequence[Case]) -> int:
    return sum([each.did for each in cases])


def strength(cases: Sequence[Case]) -> float:
    """How far they have gone from sound play, at 0, to doing it every time, at 1."""
    cases = telling(cases)
    expected = sum([each.chance for each in cases])
    return (times(cases) - expected) / (len(cases) - expected) if cases else 0


def by_chance(cases: Sequence[Case]) -> float:
    """How often sound play would do it as many times, or more."""
    cases = telling(cases)
    odds = np.ones(1)
    for each in cases:
        odds = np.convolve(odds, [1 - each.chance, each.chance])
    return float(odds[times(cases) :].sum())


def is_a_tell(cases: Sequence[Case]) -> bool:
    is_often = times(telling(cases)) >= LEAST_COUNT
    return is_often and strength(cases) >= LEAST_STRENGTH and by_chance(cases) < _BY_CHANCE


def changed_by_chance(before: Sequence[Case], after: Sequence[Case]) -> float:
    """Fisher's exact test: how often someone who never changed would do it as seldom afterwards."""
    lately = times(after)
    done = lately + times(before)
    total = len(before) + len(after)
    ways = sum(comb(done, n) * comb(total - done, len(after) - n) for n in range(lately + 1))
    return ways / comb(total, len(after))


def of_parts(cases: Sequence[Case], parts: Collection[Face]) -> list[Case]:
    return [each for each in cases if each.part in parts]


def narrowed(tendency: Tendency, parts: Collection[Face]) -> Tendency:
    says = {roll: claim for roll, claim in tendency.says.items() if roll in parts}
    doubts = {claim: doubts for claim, doubts in tendency.doubts.items() if claim in parts}
    return Tendency(says, doubts)


def parts_kept(before: Sequence[Case], after: Sequence[Case]) -> set[Face]:
    """Those parts of a habit that showed before, and are not seen to have halved since."""
    kept = set()
    for part in {each.part for each in before}:
        was = strength(of_parts(before, [part]))
        lately = telling(of_parts(after, [part]))
        if was >= LEAST_STRENGTH and (not lately or strength(lately) >= was / 2):
            kept.add(part)
    return kept


def parts_dropped(before: Sequence[Case], after: Sequence[Case]) -> set[Face]:
    """Those that have been done otherwise since, and are not kept."""
    return {each.part for each in telling(after) if not each.did} - parts_kept(before, after)
