"""The habits that cost a player most, and those that they have mended. All is folded from logs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from ciaotui.bots.habits import Habits
from ciaotui.coach.faults import (
    TENDENCIES,
    Case,
    Fault,
    MadeChoices,
    Tendency,
    decline,
    moves_in,
    rate,
    sound_rate,
    z_score,
)
from ciaotui.coach.readability import Readability, house, readability, strategy_of, weighed
from ciaotui.rules.options import X
from ciaotui.solver.replies import Strategy, played_out

_LEAST_CASES = 4
_SURE = 1.9
"""Standard errors from the equilibrium, below which a habit may well be chance."""
_CHANGED = 3.0
"""Standard errors between before and after. It is high, as every game gives another look."""
_LEAST_GAMES_AFTER = 2
_LEAST_PRICE = 0.015
_MOST_PRICED = 6
_MOST_OPEN = 3
_FAIR_DOUBTS = (0.16, 0.4)
"""Between these shares, advice to doubt more or less would only say what they do already."""


class LessonCount(NamedTuple):
    times: int
    """How often they lied, told the truth, believed or doubted."""
    cases: int
    is_on_x: bool = False
    """Whether most of the lies were told on an X."""
    leaves_out: bool = False
    """Whether moves that were right against a simple bot are missing from these counts."""


class Lesson(NamedTuple):
    habit: Tendency
    evidence: LessonCount
    rate: float
    sound: float
    """How often they showed the habit when they could, and how often the equilibrium would."""
    price: float = 0
    """The share of wins that a rival gains by punishing this alone."""
    mended_ago: int | None = None
    """How many games have been played since the coach saw that it was mended."""

    @property
    def is_open(self) -> bool:
        return self.mended_ago is None

    def turns_in(self, game: Habits) -> list[int]:
        """Where it shows."""
        return _counted(self.habit, moves_in(game))[0]

    def as_json(self) -> dict[str, Any]:
        fault, numbers = self.habit
        return {"habit": fault.value, "numbers": list(numbers), "mended": not self.is_open}


def _counted(habit: Tendency, game: MadeChoices) -> tuple[list[int], int, int]:
    """The turns that the evidence cites, how many they are among, and how many are left out."""
    if habit.fault.is_about_claims:
        about = [each for each in game.claims if each.chosen in habit.numbers]
    else:
        about = [each for each in game.answers if each.seen in habit.numbers]
    if habit.fault is Fault.NEVER_LIES:
        return [each.turn for each in about if each.chosen == each.seen], len(about), 0
    kept = [each for each in about if not habit.was_right(each) or each.chosen == each.seen]
    turns = [each.turn for each in kept if habit.is_shown_by(each.chosen, each.seen)]
    return turns, len(kept), len(about) - len(kept)


def evidence_of(habit: Tendency, games: Sequence[Habits]) -> LessonCount:
    times = cases = left_out = on_x = 0
    for game in games:
        turns, among, missing = _counted(habit, moves_in(game))
        times += len(turns)
        cases += among
        left_out += missing
        on_x += sum(each.face == X for each in game.said if each.turn in turns)
    return LessonCount(times, cases, 2 * on_x > times, left_out > 0)


def _least_rate(habit: Tendency) -> float:
    seldom, often = _FAIR_DOUBTS
    return {Fault.TRUSTS: 1 - seldom, Fault.SUSPECTS: often}.get(habit.fault, 0)


def _is_clear(habit: Tendency, cases: Sequence[Case]) -> bool:
    is_often = rate(cases) > _least_rate(habit)
    return len(cases) >= _LEAST_CASES and is_often and z_score(cases) >= _SURE


def is_nearer_sound(lesson_rate: float, lesson_sound: float, cases: Sequence[Case]) -> bool:
    """Whether these cases have come at least half the way from the habit to the equilibrium."""
    return rate(cases) - sound_rate(cases) <= (lesson_rate - lesson_sound) / 2


class _Stretch(NamedTuple):
    """Games in which a habit was clear, counted from the oldest."""

    habit: Tendency
    first: int
    end: int
    cases: list[Case]
    noticed: int | None = None
    """How many games there were when it was seen to be mended."""


def _clear_stretches(habit: Tendency, by_game: list[list[Case]], first: int) -> list[_Stretch]:
    ends = range(first + 1, len(by_game))
    stretches = (_Stretch(habit, first, end, list(chain(*by_game[first:end]))) for end in ends)
    return [each for each in stretches if _is_clear(habit, each.cases)]


def _mend(stretches: list[_Stretch], by_game: list[list[Case]], played: int) -> _Stretch | None:
    """The likeliest end of the habit, if there is little doubt that it has ended."""
    found = {}
    for habit, first, end, before, _ in stretches:
        after = list(chain(*by_game[end:played]))
        if played - end < _LEAST_GAMES_AFTER or _is_clear(habit, after):
            continue
        if habit.fault is Fault.SUSPECTS and rate(after) > _least_rate(habit):
            continue
        if is_nearer_sound(rate(before), sound_rate(before), after):
            found[decline(before, after)] = _Stretch(habit, first, end, before, played)
    return found[max(found)] if found and max(found) >= _CHANGED else None


def _latest_mend(habit: Tendency, by_game: list[list[Case]]) -> _Stretch | None:
    latest = None
    stretches = _clear_stretches(habit, by_game, 0)
    for played in range(len(by_game) + 1):
        if mend := _mend(stretches, by_game, played):
            latest = mend
            stretches = _clear_stretches(habit, by_game, mend.end)
    return latest


def _still_going(habit: Tendency, by_game: list[list[Case]], mended_at: int) -> _Stretch | None:
    """After a mend, a habit that comes back must be as sure as the mend was."""
    if not mended_at:
        cases = list(chain(*by_game))
        return _Stretch(habit, 0, len(by_game), cases) if _is_clear(habit, cases) else None
    for first in range(mended_at, len(by_game)):
        cases = list(chain(*by_game[first:]))
        if _is_clear(habit, cases) and z_score(cases) >= _CHANGED:
            return _Stretch(habit, first, len(by_game), cases)
    return None


def _clearest(stretches: Sequence[_Stretch]) -> Iterator[_Stretch]:
    """One number's habit must not pass for a habit on all four."""
    seen = set()
    for each in sorted(stretches, key=lambda each: -z_score(each.cases)):
        fault, numbers = each.habit
        if len(numbers) == 1 or fault not in seen:
            yield each
        seen.add(fault)


@lru_cache(maxsize=8)
def _rivals_share(
    style: Habits, saying: tuple[int, ...] = (), answering: tuple[int, ...] = ()
) -> float:
    """Of a rival who plays the equilibrium but for these numbers."""
    solved = house()
    sound = Strategy.sound(solved)
    player = strategy_of(style)
    return played_out(solved.positions, sound, player, saying=saying, answering=answering).share


def _lesson(stretch: _Stretch, games: Sequence[Habits], style: Habits) -> Lesson:
    """`style` is the play that it is priced on."""
    habit, first, end, cases, noticed = stretch
    if habit.fault.is_about_claims:
        punished = _rivals_share(style, answering=habit.numbers)
    else:
        punished = _rivals_share(style, saying=habit.numbers)
    return Lesson(
        habit,
        evidence_of(habit, games[first:end]),
        rate(cases),
        sound_rate(cases),
        punished - _rivals_share(style),
        None if noticed is None else len(games) - noticed,
    )


def _costliest(found: Sequence[Lesson]) -> list[Lesson]:
    """No two about the same fault."""
    by_fault: dict[Fault, Lesson] = {}
    for each in sorted(found, key=lambda each: -each.price):
        if each.price >= _LEAST_PRICE and each.evidence.cases:
            by_fault.setdefault(each.habit.fault, each)
    return list(by_fault.values())


def _style_now(games: Sequence[Habits], mends: Sequence[_Stretch]) -> Habits:
    """Their claims and their answers, each since the latest mend of those."""
    ends: dict[bool, int] = {True: 0, False: 0}
    for each in sorted(mends, key=lambda each: each.end):
        ends[each.habit.fault.is_about_claims] = each.end
    claiming = sum(reversed(games[ends[True] :]), Habits())
    answering = sum(reversed(games[ends[False] :]), Habits())
    return Habits(claiming.said, answering.asked)


@lru_cache(maxsize=16)
def _lessons(games: tuple[Habits, ...]) -> list[Lesson]:
    """The oldest game comes first."""
    cases = {habit: [habit.cases_in(moves_in(game)) for game in games] for habit in TENDENCIES}
    mends = [mend for habit in TENDENCIES if (mend := _latest_mend(habit, cases[habit]))]
    going = []
    for habit in TENDENCIES:
        mended_at = max((each.end for each in mends if each.habit.overlaps(habit)), default=0)
        if stretch := _still_going(habit, cases[habit], mended_at):
            going.append(stretch)
    now = _style_now(games, mends)
    priced = [_lesson(each, games, now) for each in list(_clearest(going))[:_MOST_PRICED]]
    still_open = _costliest(priced)[:_MOST_OPEN]
    lasting = [each for each in mends if not any(each.habit.overlaps(o.habit) for o in going)]
    mended = [
        _lesson(each, games, sum(games[each.first : each.end], Habits()))
        for each in list(_clearest(lasting))[:_MOST_PRICED]
    ]
    return [*still_open, *_costliest(mended)]


def lessons(games: Sequence[Habits]) -> list[Lesson]:
    """Up to three open ones, the costliest first, and then the mended. The latest game is first."""
    return _lessons(tuple(reversed(weighed(games)))) if readability(games) else []


def mission(games: Sequence[Habits]) -> Lesson | None:
    return next((each for each in lessons(games) if each.is_open), None)


class Assessment(NamedTuple):
    """All that the coach has to say of one player's habits."""

    readability: Readability | None
    lessons: list[Lesson]

    @classmethod
    def of(cls, games: Sequence[Habits]) -> "Assessment":
        """The latest game comes first."""
        return cls(readability(games), lessons(games))
