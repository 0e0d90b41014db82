"""A tell that someone has been shown. It stays until they mend it or set it aside."""

from collections.abc import Sequence
from math import ceil, log
from typing import Any, Literal, NamedTuple

from ciaotui.coach import cases as case_stats
from ciaotui.coach.cases import Case
from ciaotui.coach.findings import Assessment, Finding
from ciaotui.rules.game import Game
from ciaotui.rules.options import Face

MOST_OPEN = 3
# These were chosen by `scripts/bench tells`.
_ENOUGH_EVIDENCE = log(200)
_SURE_ENOUGH = 0.0005
"""The coach looks after every game, and a false mission would end in false praise."""
_STRONGEST = 0.8
_WEAKEST = 0.25


def _began(game: Game) -> str:
    return game.start.at or ""


def _key(game: Game) -> str:
    return game.start.id or game.fingerprint() or ""


class Mission(NamedTuple):
    tell: Finding
    """As it was shown."""
    given_at: str
    last_game_at: str
    """When the latest game that it has counted began. Once it is mended, no more are counted."""
    counted: Sequence[str]
    """The games of that same second, by `_key`."""
    since: Sequence[Case] = ()
    outcome: Literal["open", "mended", "set_aside"] = "open"

    @property
    def _strength(self) -> float:
        """Its strength, marked down: a tell is found when it shows most, a weak one above all."""
        shown = max(0, case_stats.strength(self.tell.cases))
        return max(_WEAKEST, _STRONGEST * shown**2)

    def _change(self) -> tuple[float, list[Case]]:
        """Page's cumulative sum: the evidence of a change, and the cases that it rests on.

        Each case adds the log of how much likelier sound play makes it than the habit does.
        """
        evidence = 0.0
        run: list[Case] = []
        for case in case_stats.telling(self.since):
            with_habit = case.chance + self._strength * (1 - case.chance)
            evidence += log(case.chance / with_habit) if case.did else -log(1 - self._strength)
            run.append(case)
            if evidence <= 0:
                evidence = 0
                run = []
        return evidence, run

    @property
    def times_to_go(self) -> int:
        """How often they must still do otherwise, where it matters, with no relapse."""
        evidence, _ = self._change()
        return max(1, ceil((_ENOUGH_EVIDENCE - evidence) / -log(1 - self._strength)))

    def _for_parts(self, parts: set[Face]) -> "Mission":
        tendency = case_stats.narrowed(self.tell.tendency, parts)
        tell = self.tell._replace(
            tendency=tendency, cases=case_stats.of_parts(self.tell.cases, parts)
        )
        return self._replace(tell=tell, since=case_stats.of_parts(self.since, parts))

    def judged(self, assessment: Assessment) -> list["Mission"]:
        """With the games since. If only a part of the habit is mended, the rest stays open."""
        games = assessment.evidence.games
        new = {
            number
            for number, game in enumerate(games, 1)
            if _began(game) >= self.last_game_at and _key(game) not in self.counted
        }
        if self.outcome != "open" or not new:
            return [self]
        cases = assessment.cases(self.tell.tendency, self.tell.when)
        since = [*self.since, *(each for each in cases if each.game in new)]
        mission = self._replace(since=since).having_counted(games)
        evidence, run = mission._change()
        kept = case_stats.parts_kept(self.tell.cases, run)
        dropped = case_stats.parts_dropped(self.tell.cases, run)
        if evidence < _ENOUGH_EVIDENCE or not dropped:
            return [mission]
        mended = mission._for_parts(dropped)._replace(outcome="mended")
        return [mended, mission._for_parts(kept)] if kept else [mended]

    def having_counted(self, games: Sequence[Game]) -> "Mission":
        latest = max(map(_began, games))
        counted = [_key(game) for game in games if _began(game) == latest]
        return self._replace(last_game_at=latest, counted=counted)


class Missions(NamedTuple):
    """One person's, in the order in which they were given."""

    all: Sequence[Mission] = ()

    @property
    def open(self) -> list[Mission]:
        return [each for each in self.all if each.outcome == "open"]

    @property
    def mended(self) -> list[Mission]:
        return [each for each in self.all if each.outcome == "mended"]

    @property
    def set_aside(self) -> list[Mission]:
        return [each for each in self.all if each.outcome == "set_aside"]

    @property
    def current(self) -> Mission | None:
        return next(iter(self.open), None)

    def judged(self, assessment: Assessment) -> "Missions":
        return Missions([part for each in self.all for part in each.judged(assessment)])

    def other_tells(self, assessment: Assessment) -> list[Finding]:
        """Those of `Assessment.tells` that no open mission is about."""
        tells = assessment.tells([(each.tell.tendency, each.last_game_at) for each in self.mended])
        return [tell for tell in tells if not _is_covered(tell, self.open)]

    def unheard_tells(self, assessment: Assessment) -> list[Finding]:
        """Those that still show, and that the player has neither as a mission nor set aside."""
        tells = self.other_tells(assessment)
        return [t for t in tells if not t.has_ended and not _is_covered(t, self.set_aside)]

    def next_mission(self, assessment: Assessment, now: str) -> Mission | None:
        """One at most, so that nobody is told all their faults at once."""
        for tell in self.unheard_tells(assessment) if len(self.open) < MOST_OPEN else ():
            if case_stats.by_chance(tell.cases) < _SURE_ENOUGH:
                return Mission(tell, now, "", ()).having_counted(assessment.evidence.games)
        return None

    def setting_aside(self) -> "Missions":
        """Without the current one, which is not given again."""
        current = self.current
        return Missions(
            [each._replace(outcome="set_aside") if each is current else each for each in self.all]
        )

    def as_json(self, assessment: Assessment) -> list[dict[str, Any]]:
        tells = self.other_tells(assessment)
        for each in (*self.open, *self.mended):
            cases = [*each.tell.cases, *each.since]
            tells.append(each.tell._replace(cases=cases, has_ended=each.outcome == "mended"))
        tells.sort(key=lambda each: (each.has_ended, -each.gain))
        return [each.as_json() for each in tells]


def _is_covered(tell: Finding, missions: Sequence[Mission]) -> bool:
    return any(tell.tendency.overlaps(each.tell.tendency) for each in missions)
