"""People's tells: the habits in their evidence that chance would hardly explain."""

from collections.abc import Sequence
from functools import cached_property
from math import comb
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from ciaotui.bots.tells import Fact, Rule, When
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import SLIP, ClaimOrAnswer, dilemma_at
from ciaotui.coach.evidence import Evidence, Sighting
from ciaotui.coach.histories import Histories
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.readability import readability
from ciaotui.coach.tell_worth import rivals_gain
from ciaotui.rules.game import Game
from ciaotui.rules.options import FACES, NUMBERS, PRESETS, Face, X
from ciaotui.solver.oracle import usual_outlooks
from ciaotui.solver.outlook import Outlook

T = TypeVar("T")

ENOUGH_CHOICES = 100
"""From so many claims and answers on, it means something that no tell shows."""
_LEAST_COUNT = 4
_LEAST_STRENGTH = 1 / 3
_BY_CHANCE = 0.01
"""How seldom safe play must show a tell as clearly. It is low, as many are looked for."""
_CHANGED_BY_CHANCE = 0.001
_LEAST_CHANCE = 0.05
"""Another equilibrium may make a choice that ours never does."""
_LEAST_GAIN = 0.02
_LATEST_GAMES = 3
_MOST_OPEN = 3

_LIES: list[tuple[tuple[Face, ...], int]] = [
    *(((1,), claim) for claim in (2, 3, 4)),
    *(((2,), claim) for claim in (3, 4)),
    ((3,), 4),
    ((1, 2), 3),
    ((1, 2), 4),
    ((1, 2, 3), 4),
    ((1, 2, 3, X), 4),
]
_CLAIMS = [(1,), (2,), (3,), (4,), (1, 2), (3, 4), NUMBERS]
_RULES = [
    *(Rule(says={X: claim}) for claim in FACES),
    Rule(says={1: 1}),
    *(Rule(says=dict.fromkeys(rolls, claim)) for rolls, claim in _LIES),
    *(Rule(doubts=dict.fromkeys(claims, doubts)) for claims in _CLAIMS for doubts in (False, True)),
]
_CONDITIONS = {None: None, When(Fact.BEHIND, True): "behind", When(Fact.BEHIND, False): "ahead"}


def _one_or_all(items: Sequence[T]) -> T | list[T]:
    return items[0] if len(items) == 1 else list(items)


class Finding(NamedTuple):
    """A person's tell. Its rule has one claim or one answer."""

    rule: Rule
    when: When | None
    times: int
    cases: int
    """These two are the logs' own counts."""
    gain: float
    """The share of wins that it gives a rival who knows it."""
    is_mended: bool

    @property
    def habit(self) -> Literal["lies", "never_lies", "trusts", "suspects"]:
        if self.rule.doubts:
            return "suspects" if any(self.rule.doubts.values()) else "trusts"
        is_true = any(roll == claim for roll, claim in self.rule.says.items())
        return "never_lies" if is_true else "lies"

    def as_json(self) -> dict[str, Any]:
        says, doubts = self.rule.says, self.rule.doubts
        claims = list(doubts or {*says.values()})
        tell = {
            "roll": _one_or_all(list(says)) if says else None,
            "claim": _one_or_all(claims),
            "answer": {"suspects": "doubt", "trusts": "believe"}.get(self.habit),
            "when": _CONDITIONS[self.when],
            "count": self.times,
            "of": self.cases,
        }
        numbers = list(NUMBERS) if self.habit == "never_lies" else claims
        return {"habit": self.habit, "numbers": numbers, "mended": self.is_mended, "tell": tell}


class _Case(NamedTuple):
    game: int
    did: bool
    chance: float
    """How often sound play does it there."""


class _Candidate(NamedTuple):
    rule: Rule
    when: When | None
    cases: list[_Case]
    """Those that show it: all, or those from before it was mended."""
    is_mended: bool


def _sound_chances(sighting: Sighting, outlook: Outlook) -> dict[ClaimOrAnswer, float]:
    """Safe play's mix. What is right against a simple bot is no tell, however often it is done."""
    seat, seen, board = sighting.seat, sighting.seen, outlook.board
    assert seen
    safe = dilemma_at(outlook, seat, seen, None, is_exact=False)
    chances = {each.choice: max(_LEAST_CHANCE, each.share) for each in safe.options}
    style = sighting.turn.style_faced_by(seat)
    if style and board.rules in PRESETS.values():  # Other rules would have to be solved first.
        reply = dilemma_at(outlook, seat, seen, style, is_exact=False)
        for at, option in enumerate(reply.options if reply.against else ()):
            if reply.cost_of(at) < SLIP:
                chances[option.choice] = 1
    return chances


def _times(cases: Sequence[_Case]) -> int:
    return sum([each.did for each in cases])


def _strength(cases: Sequence[_Case]) -> float:
    """How far they have gone from sound play, at 0, to doing it every time, at 1."""
    expected = sum([each.chance for each in cases])
    return (_times(cases) - expected) / max(1e-9, len(cases) - expected)


def _by_chance(cases: Sequence[_Case]) -> float:
    """How often sound play would do it as many times, or more."""
    odds = np.ones(1)
    for each in cases:
        odds = np.convolve(odds, [1 - each.chance, each.chance])
    return float(odds[_times(cases) :].sum())


def _is_a_tell(cases: Sequence[_Case]) -> bool:
    is_often = _times(cases) >= _LEAST_COUNT
    return is_often and _strength(cases) >= _LEAST_STRENGTH and _by_chance(cases) < _BY_CHANCE


def _changed_by_chance(before: Sequence[_Case], after: Sequence[_Case]) -> float:
    """Fisher's exact test: how often someone who never changed would do it as seldom afterwards."""
    lately = _times(after)
    done = lately + _times(before)
    total = len(before) + len(after)
    ways = sum(comb(done, n) * comb(total - done, len(after) - n) for n in range(lately + 1))
    return ways / comb(total, len(after))


def _before_mending(cases: list[_Case], games: int) -> list[_Case]:
    """The cases up to the game with which a tell ended, if one did and has not come back."""
    # Where sound play always does it too, there is nothing to mend.
    free = [each for each in cases if each.chance < 1]
    for last in range(games - 2, 0, -1):
        before = [each for each in free if each.game <= last]
        after = free[len(before) :]
        has_changed = _strength(after) < min(_LEAST_STRENGTH, _strength(before) / 2)
        if (
            has_changed
            and _changed_by_chance(before, after) < _CHANGED_BY_CHANCE
            and _is_a_tell(before)
        ):
            latest = [each for each in after if each.game > games - _LATEST_GAMES]
            is_back = _times(latest) >= _LEAST_COUNT and _strength(latest) > 0.8 * _strength(before)
            return [] if is_back else before
    return []


class Assessment:
    """All that the coach can say of one person's habits."""

    def __init__(self, games: Sequence[tuple[Game, int]]) -> None:
        """Their games and seats, the latest first. Doubted rolls alone are no fair sample."""
        self._games = [(game, seat) for game, seat in games if not game.has_hidden_rolls]
        self.is_hidden = bool(games) and not self._games
        self.evidence = Evidence(self._games[::-1])

    @cached_property
    def readability(self) -> float | None:
        return readability([decisions_in(*each) for each in self._games])

    @property
    def games_needed(self) -> int:
        """How many more like theirs it takes, before no tell means none."""
        choices = len(self.evidence.sightings)
        if not choices:
            return 1
        return max(0, -((choices - ENOUGH_CHOICES) * len(self._games) // choices))

    @cached_property
    def _chances(self) -> dict[tuple[int, int], dict[ClaimOrAnswer, float]]:
        """By game and turn. Nothing is given away where nobody can doubt, or everybody must."""
        sightings = self.evidence.sightings
        free = [e for e in sightings if e.turn.before.doubters() and not e.answers_a_winning_claim]
        outlooks = usual_outlooks([each.turn.before for each in free])
        return {
            (each.game, each.turn.number): _sound_chances(each, outlook)
            for each, outlook in zip(free, outlooks, strict=True)
        }

    def _cases(self, rule: Rule, when: When | None) -> list[_Case]:
        cases = []
        for each in self.evidence.cases(rule, when):
            chances = self._chances.get((each.game, each.turn.number), {})
            if (asked := each.asked_by(rule)) in chances:
                cases.append(_Case(each.game, each.chosen == asked, chances[asked]))
        return cases

    def _candidates(self) -> list[_Candidate]:
        """Every tell that shows or was mended, the clearest first."""
        found = []
        for rule in _RULES:
            for when in _CONDITIONS:
                cases = self._cases(rule, when)
                if before := _before_mending(cases, len(self._games)):
                    found.append(_Candidate(rule, when, before, is_mended=True))
                elif _is_a_tell(cases):
                    found.append(_Candidate(rule, when, cases, is_mended=False))
        return sorted(found, key=lambda each: _by_chance(each.cases))

    @cached_property
    def tells(self) -> list[Finding]:
        """The open ones, with the most valuable to a rival first, and then the mended ones."""
        found: list[Finding] = []
        for rule, when, cases, is_mended in self._candidates():
            if any(rule.overlaps(each.rule) for each in found):
                continue
            times = len(self.evidence.showing(rule, when))
            total = len(self.evidence.cases(rule, when))
            gain = rivals_gain(rule, when, round(_strength(cases), 2))
            if gain >= _LEAST_GAIN:
                found.append(Finding(rule, when, times, total, gain, is_mended))
        found.sort(key=lambda each: -each.gain)
        still_open = [each for each in found if not each.is_mended]
        return [*still_open[:_MOST_OPEN], *(each for each in found if each.is_mended)]

    @property
    def mission(self) -> Finding | None:
        return next((each for each in self.tells if not each.is_mended), None)


class Debrief(NamedTuple):
    """What the coach has for one player after a game."""

    assessment: Assessment
    just_mended: list[Finding]
    readability: float | None
    """The assessment's, worked out beforehand so that no screen waits for it."""
    given_away: float
    is_exact: bool


def debriefs(histories: Histories) -> dict[int, Debrief]:
    coaching = Coaching(histories.game)
    found = {}
    for seat in histories.seats:
        now = Assessment(histories.games(seat))
        mended = [each for each in now.tells if each.is_mended]
        earlier = Assessment(histories.earlier_games(seat)).tells if mended else []
        known = [each.rule for each in earlier if each.is_mended]
        just_mended = [each for each in mended if not any(map(each.rule.overlaps, known))]
        given_away = coaching.given_away(seat)
        found[seat] = Debrief(now, just_mended, now.readability, given_away, coaching.exact)
    return found
