"""People's tells: the habits that a rival gains from, and that chance would hardly explain."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from math import ceil
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from ciaotui.auditing.pause import Pause, pause_in
from ciaotui.bots.tells import Fact, Tendency, When, is_met
from ciaotui.coach import cases as case_stats
from ciaotui.coach.cases import Case
from ciaotui.coach.dilemmas import SLIP, ClaimOrAnswer, dilemma_at
from ciaotui.coach.evidence import Evidence, Sighting
from ciaotui.coach.exploits import exploit_of
from ciaotui.coach.past_games import decisions_in, own_turns
from ciaotui.coach.readability import readability
from ciaotui.rules.game import Game
from ciaotui.rules.options import FACES, NUMBERS, PRESETS, Face, X
from ciaotui.solver.oracle import usual_outlooks
from ciaotui.solver.outlook import Outlook

T = TypeVar("T")

ENOUGH_CHOICES = 100
"""From so many claims and answers on, it means something that no tell shows."""
# These were chosen by `scripts/bench tells`.
_ENDED_BY_CHANCE = 0.001
_LEAST_CHANCE = 0.05
"""Anyone may make any choice so often, and so a single odd one proves nothing."""
_NO_GAIN = 0.001
"""A rival's gain in one turn that is too small to count."""
_LEAST_GAIN = 0.01
_LATEST_GAMES = 3
_NEARLY_AS_STRONG = 0.8
_MOST_WEIGHED = 100
"""Decisions of one game. Only games on very long rules have more."""
_TENTHS = np.linspace(0, 1, 11)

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
    *(Tendency(says={X: claim}) for claim in FACES),
    Tendency(says={1: 1}),
    *(Tendency(says=dict.fromkeys(rolls, claim)) for rolls, claim in _LIES),
    *(
        Tendency(doubts=dict.fromkeys(claims, doubts))
        for claims in _CLAIMS
        for doubts in (False, True)
    ),
]
CONDITIONS = {None: None, When(Fact.BEHIND, True): "behind", When(Fact.BEHIND, False): "ahead"}


def _one_or_all(items: Sequence[T]) -> T | list[T]:
    return items[0] if len(items) == 1 else list(items)


class Finding(NamedTuple):
    """A person's tell. Its tendency has one claim or one answer."""

    tendency: Tendency
    when: When | None
    cases: Sequence[Case]
    """Every time that it could have shown, so these are the logs' own counts."""
    gain: float
    """What knowing it adds to a rival's chance to win a game."""
    has_ended: bool = False

    @property
    def times(self) -> int:
        return case_stats.times(self.cases)

    @property
    def habit(self) -> Literal["lies", "never_lies", "trusts", "suspects"]:
        if self.tendency.doubts:
            return "suspects" if any(self.tendency.doubts.values()) else "trusts"
        is_true = any(roll == claim for roll, claim in self.tendency.says.items())
        return "never_lies" if is_true else "lies"

    def as_json(self) -> dict[str, Any]:
        says, doubts = self.tendency.says, self.tendency.doubts
        claims = list(doubts or {*says.values()})
        tell = {
            "roll": _one_or_all(list(says)) if says else None,
            "claim": _one_or_all(claims),
            "answer": {"suspects": "doubt", "trusts": "believe"}.get(self.habit),
            "when": CONDITIONS[self.when],
            "count": self.times,
            "of": len(self.cases),
        }
        numbers = list(NUMBERS) if self.habit == "never_lies" else claims
        return {"habit": self.habit, "numbers": numbers, "mended": self.has_ended, "tell": tell}


class _Weighed:
    """One claim or answer, and what a rival could make of a habit in its position."""

    def __init__(self, sighting: Sighting, outlook: Outlook) -> None:
        seat, seen = sighting.seat, sighting.seen
        assert seen
        self.sighting = sighting
        self.exploit = exploit_of(outlook, seat)
        safe = dilemma_at(outlook, seat, seen, None, is_exact=False)
        self.shares = {each.choice: each.share for each in safe.options}
        self.chances = {choice: self._harmless_share(seen, choice) for choice in self.shares}
        style = sighting.turn.style_faced_by(seat)
        if style and outlook.board.rules in PRESETS.values():  # Others would have to be solved.
            # What is right against a simple bot is no tell, however often it is done.
            reply = dilemma_at(outlook, seat, seen, style, is_exact=False)
            for at, option in enumerate(reply.options if reply.against else ()):
                if reply.cost_of(at) < SLIP:
                    self.chances[option.choice] = 1

    def _harmless_share(self, seen: Face, choice: ClaimOrAnswer) -> float:
        """Our mix is one equilibrium of many. Another may make this choice far more often."""
        if choice in ("believe", "doubt"):
            tendency = Tendency(doubts={int(seen): choice == "doubt"})
        else:
            tendency = Tendency(says={seen: choice})
        is_harmless = self.exploit.gains(tendency, _TENTHS) <= _NO_GAIN
        if is_harmless.all():
            return 1
        share = self.shares[choice]
        return max(_LEAST_CHANCE, share + (1 - share) * float(_TENTHS[is_harmless].max()))


class _Candidate(NamedTuple):
    tendency: Tendency
    when: When | None
    showing: list[Case]
    """All its cases, or those from before it ended."""
    has_ended: bool


def _before_its_end(cases: list[Case], games: int) -> list[Case]:
    """The cases up to the game with which a tell ended, if one did and has not come back."""
    cases = case_stats.telling(cases)
    if case_stats.times(cases) < case_stats.LEAST_COUNT:
        return []
    for last in range(games - 2, 0, -1):
        before = [each for each in cases if each.game <= last]
        after = cases[len(before) :]
        was = case_stats.strength(before)
        has_changed = case_stats.strength(after) < min(case_stats.LEAST_STRENGTH, was / 2)
        if (
            has_changed
            and case_stats.changed_by_chance(before, after) < _ENDED_BY_CHANCE
            and case_stats.is_a_tell(before)
        ):
            latest = [each for each in after if each.game > games - _LATEST_GAMES]
            is_often = case_stats.times(latest) >= case_stats.LEAST_COUNT
            is_back = is_often and case_stats.strength(latest) > _NEARLY_AS_STRONG * was
            return [] if is_back else before
    return []


class Assessment:
    """All that the coach can say of one person's habits."""

    def __init__(self, games: Sequence[tuple[Game, int]]) -> None:
        """Their games and seats, the latest first. Doubted rolls alone are no fair sample."""
        self._games = [(game, seat) for game, seat in games if not game.has_hidden_rolls]
        self.is_hidden = bool(games) and not self._games
        self.evidence = Evidence(self._games[::-1])
        self._cases_of = cache(self._find_cases)

    @cached_property
    def readability(self) -> float | None:
        return readability([decisions_in(*each) for each in self._games])

    @cached_property
    def pause(self) -> Pause | None:
        turns = (
            turn
            for game, seat in self._games
            for turn in own_turns(game, seat)
            if turn.seat == seat
        )
        return pause_in(turns)

    @property
    def games_needed(self) -> int:
        """How many more like theirs it takes, before no tell means none."""
        choices = len(self.evidence.sightings)
        if not choices:
            return 1
        missing = max(0, ENOUGH_CHOICES - choices)
        return ceil(missing * len(self._games) / choices)

    @cached_property
    def _weighed(self) -> dict[tuple[int, int], _Weighed]:
        """By game and turn. Nothing is given away where nobody can doubt, or everybody must."""
        free = []
        for _, in_one_game in groupby(self.evidence.sightings, lambda each: each.game):
            latest = list(in_one_game)[-_MOST_WEIGHED:]
            free += [
                e for e in latest if e.turn.before.doubters() and not e.answers_a_winning_claim
            ]
        outlooks = usual_outlooks([each.turn.before for each in free])
        return {
            (each.game, each.turn.number): _Weighed(each, outlook)
            for each, outlook in zip(free, outlooks, strict=True)
        }

    def cases(self, tendency: Tendency, when: When | None) -> list[Case]:
        """In the order of their games."""
        asked: dict[Face, ClaimOrAnswer] = {**tendency.says}
        asked |= {
            claim: "doubt" if doubts else "believe" for claim, doubts in tendency.doubts.items()
        }
        cases = [case for part in asked.items() for case in self._cases_of(*part, when)]
        return sorted(cases, key=lambda each: each.game)

    def _find_cases(self, seen: Face, choice: ClaimOrAnswer, when: When | None) -> list[Case]:
        cases = []
        for each in self.evidence.faced_with(seen, when, is_a_claim=choice in FACES):
            weighed = self._weighed.get((each.game, each.turn.number))
            chance = weighed.chances.get(choice, 1) if weighed else 1
            cases.append(Case(seen, each.chosen == choice, chance, each.game))
        return cases

    def _gain(self, candidate: _Candidate) -> float:
        """Summed over the positions of a game, in those games that show it."""
        tendency, when, showing, _ = candidate
        first, last = showing[0].game, showing[-1].game
        positions = [
            each
            for (game, _), each in self._weighed.items()
            if first <= game <= last
            and each.sighting.is_a_claim == bool(tendency.says)
            and is_met(when, each.sighting.turn.before, each.sighting.seat)
        ]
        asked = [(each, each.sighting.asked_by(tendency)) for each in positions]
        cases = [
            Case(X, each.sighting.chosen == choice, each.shares[choice])
            for each, choice in asked
            if choice in each.shares
        ]
        how_often = np.array([0, max(0, case_stats.strength(cases))])
        gain = sum(each.exploit.gains(tendency, how_often)[1] for each in positions)
        return float(gain) / (last - first + 1)

    def _candidate(
        self, tendency: Tendency, when: When | None, cases: list[Case]
    ) -> _Candidate | None:
        before = _before_its_end(cases, len(self._games))
        if not before:
            return _Candidate(tendency, when, cases, False) if case_stats.is_a_tell(cases) else None
        after = [each for each in cases if each.game > before[-1].game]
        ended = case_stats.parts_dropped(before, after)
        showing = case_stats.of_parts(before, ended)
        return (
            _Candidate(case_stats.narrowed(tendency, ended), when, showing, True)
            if showing
            else None
        )

    def tells(self, mended: Sequence[tuple[Tendency, str]] = ()) -> list[Finding]:
        """The open ones, with the most valuable to a rival first, and then those that have ended.

        A tendency that was `mended` by some time is looked for only in the games after that.
        """
        candidates = []
        for tendency in _RULES:
            for when in CONDITIONS:
                if found := self._candidate(
                    tendency, when, self._cases_since(tendency, when, mended)
                ):
                    candidates.append(found)
        candidates.sort(key=lambda each: case_stats.by_chance(each.showing))
        tells: list[Finding] = []
        for each in candidates:
            if any(each.tendency.overlaps(tell.tendency) for tell in tells):
                continue
            if (gain := self._gain(each)) >= _LEAST_GAIN:
                cases = self._cases_since(each.tendency, each.when, mended)
                tells.append(Finding(each.tendency, each.when, cases, gain, each.has_ended))
        return sorted(tells, key=lambda each: (each.has_ended, -each.gain))

    def _cases_since(
        self, tendency: Tendency, when: When | None, mended: Sequence[tuple[Tendency, str]]
    ) -> list[Case]:
        cases = self.cases(tendency, when)
        if times := [at for other, at in mended if other.overlaps(tendency)]:
            games = self.evidence.games
            return [each for each in cases if (games[each.game - 1].start.at or "") > max(times)]
        return cases
