"""What the coach says of a person's tells and missions."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from math import ceil, log2
from statistics import median

from ciaotui.auditing.pause import Pause, in_seconds, pause_told
from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Line, Span, fit, joined, line, sentence, width_of
from ciaotui.base.text import alternatives, percent
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach import cases, past_games
from ciaotui.coach.debrief import Debrief
from ciaotui.coach.findings import Assessment, Finding
from ciaotui.coach.missions import MOST_OPEN, Mission, Missions
from ciaotui.rules.options import FACES, NUMBERS, Face, X
from ciaotui.wording import a_face

_KEPT = Span("●", "caught")
_DROPPED = Span("○", "wrongly_doubted")
_MOST_DOTS = 12
_MOST_GAIN = 0.5
"""The turns' gains add up to more than a rival can really get from a very strong tell."""
_BARS = " ▁▂▃▄▅▆▇█"
_STEPS_A_DOUBLING = 2
_COLUMNS = 14
_SHORTEST = 0.5
"""Seconds. With these three, the chart of pauses reaches to a minute."""


def _claims(tell: Finding) -> str:
    if len(tell.tendency.doubts) == len(NUMBERS):
        return tr("a claim")
    return alternatives(list(map(a_face, tell.tendency.doubts)))


def _said_on(rolls: list[Face], claim: Face, name: Span) -> Line:
    if {*rolls} == {*FACES} - {claim}:
        return sentence(
            "Without {face}, {name} still said {claim}", face=a_face(claim), name=name, claim=claim
        )
    faces = alternatives(list(map(a_face, rolls)))
    return sentence("On {rolls}, {name} said {claim}", rolls=faces, name=name, claim=claim)


def _habit(name: Span, tell: Finding) -> Line:
    says = tell.tendency.says
    if tell.habit == "trusts":
        clause = sentence("{name} believed {claims}", name=name, claims=_claims(tell))
    elif tell.habit == "suspects":
        clause = sentence("{name} doubted {claims}", name=name, claims=_claims(tell))
    elif X in says.values():
        clause = sentence("On an X, {name} showed it", name=name)
    else:
        [claim] = set(says.values())
        clause = _said_on(list(says), claim, name)
    if not tell.when:
        return clause
    if tell.when.is_high:
        return sentence("{clause} while behind", clause=clause)
    return sentence("{clause} while ahead", clause=clause)


def told(name: Span, tell: Finding) -> Line:
    return sentence(
        "{habit}: {times} times in {cases}.",
        habit=_habit(name, tell),
        times=tell.times,
        cases=len(tell.cases),
    )


def _gain(tell: Finding) -> str:
    gain = percent(min(_MOST_GAIN, tell.gain))
    return tr("Knowing it adds about {gain} to a rival's chance to win.", gain=gain)


def remedy(tell: Finding) -> str:
    says = tell.tendency.says
    if tell.habit == "trusts":
        return tr(
            "Doubt {claims} now and then, most of all when their pawn is far ahead of yours.",
            claims=_claims(tell),
        )
    if tell.habit == "suspects":
        return tr(
            "Doubt {claims} less often, and least when your own pawn is far along.",
            claims=_claims(tell),
        )
    if list(says) != [X]:
        is_true = tell.habit == "never_lies"
        return (
            tr("On a 1, say a higher number now and then.")
            if is_true
            else tr("When you roll a number, tell the truth more often.")
        )
    if says[X] == X:
        return tr("On an X, lie instead of showing it.")
    others = alternatives([str(each) for each in NUMBERS if each != says[X]])
    return tr("On an X, say {others} too, not just {number}.", others=others, number=says[X])


def task(mission: Mission, bots: Sequence[str | None] = ()) -> str:
    todo = remedy(mission.tell)
    if len(bots) == 2 and any(bot in DOUBTS for bot in bots):
        todo = tr("{remedy} (A simple bot is best beaten in its own way.)", remedy=todo)
    return tr("Your mission: {task}", task=todo)


def _day(at: str) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d}"
    return "?"


def _count_since(mission: Mission) -> Line:
    if not mission.since:
        return line(tr("Since the mission began, it has not come up."))
    times = cases.times(mission.since)
    return sentence(
        "Since the mission began: {times} times in {cases}.", times=times, cases=len(mission.since)
    )


def _dots(mission: Mission) -> list[Line]:
    if not mission.since:
        return []
    dots = [_KEPT if each.did else _DROPPED for each in mission.since[-_MOST_DOTS:]]
    return [
        sentence(
            "Lately: {dots} ({kept} the habit, {dropped} something else)",
            dots=dots,
            kept=_KEPT,
            dropped=_DROPPED,
        )
    ]


def _to_go(mission: Mission) -> str:
    times = tr_n("{count} time", "{count} times", mission.times_to_go)
    if mission.tell.habit == "trusts":
        return tr("To mend it, doubt about {times}.", times=times)
    if mission.tell.habit == "suspects":
        return tr("To mend it, believe about {times}.", times=times)
    return tr("To mend it, say something else about {times}.", times=times)


def _mission_lines(debrief: Debrief, mission: Mission) -> list[Line]:
    habit = told(Span(debrief.store.name), mission.tell)
    if mission is debrief.just_given:
        return [joined([line(habit, style="bold"), _gain(mission.tell)])]
    return [
        joined([habit, _count_since(mission)]),
        *_dots(mission),
        line(_to_go(mission)),
    ]


def _praise(name: Span, mission: Mission) -> Line:
    praise = Span(tr("✓ Mended, well done!"), "wrongly_doubted bold")
    return joined([praise, told(name, mission.tell), _count_since(mission)])


def _no_tell(found: Assessment) -> Line:
    if found.is_hidden:
        said = tr("With the rolls hidden, the coach cannot tell their habits.")
    elif found.games_needed >= past_games.GAMES:
        said = tr("To find a tell, the coach needs longer games.")
    elif found.games_needed:
        said = tr_n(
            "No tell so far. Finding a slight one takes about {count} more game.",
            "No tell so far. Finding a slight one takes about {count} more games.",
            found.games_needed,
        )
    else:
        said = tr("No tell shows in the claims and answers.")
    return line(said, style="dim")


def _telling_pause(name: Span, found: Assessment) -> list[Line]:
    return [pause_told(name, found.pause)] if found.pause and found.pause.is_tell else []


def _news(debrief: Debrief, bots: Sequence[str | None]) -> list[Line]:
    name = Span(debrief.store.name)
    said = [_praise(name, each) for each in debrief.just_mended]
    if current := debrief.missions.current:
        said += [line(task(current, bots), style="accent"), *_mission_lines(debrief, current)]
    if debrief.store.fault:
        said.append(line(tr("{error} Missions are not kept.", error=debrief.store.fault)))
    return said


def _for_later(name: Span, mission: Mission) -> Line:
    return sentence("For later: {habit}", habit=told(name, mission.tell))


def after_a_game(debrief: Debrief, bots: Sequence[str | None]) -> list[Line]:
    """What has just been mended, and how the mission stands."""
    name = Span(debrief.store.name)
    said = _news(debrief, bots)
    if debrief.just_given and debrief.just_given is not debrief.missions.current:
        said.append(_for_later(name, debrief.just_given))
    said = said or [told(name, each) for each in debrief.other_tells[:1]]
    return [*said, *_telling_pause(name, debrief.assessment)] or [_no_tell(debrief.assessment)]


def above_the_evidence(debrief: Debrief) -> list[Line]:
    said = _news(debrief, ())
    return said if said or debrief.other_tells else [_no_tell(debrief.assessment)]


def _chart(times: Sequence[float]) -> str:
    counts = [0] * _COLUMNS
    for seconds in times:
        column = int(_STEPS_A_DOUBLING * log2(max(1, seconds / _SHORTEST)))
        counts[min(_COLUMNS - 1, column)] += 1
    return "".join(_BARS[ceil((len(_BARS) - 1) * count / max(counts))] for count in counts)


def _pause_lines(name: Span, pause: Pause, *, with_charts: bool) -> list[Line]:
    said = [line(pause_told(name, pause), style="bold" if pause.is_tell else "")]
    rows = [(tr("truths"), pause.truths, "ink"), (tr("lies"), pause.lies, "bluff")]
    width = max(width_of(line(label)) for label, *_ in rows) + 2
    for label, times, style in rows if with_charts else ():
        chart = Span(_chart(times), style)
        said.append(line("  ", fit(label, width), chart, "  ", in_seconds(median(times))))
    return said


def below_the_evidence(debrief: Debrief, *, with_charts: bool) -> list[Line]:
    name = Span(debrief.store.name)
    found = debrief.assessment
    said = _pause_lines(name, found.pause, with_charts=with_charts) if found.pause else []
    for mission in debrief.missions.open[1:]:
        said.append(joined([_for_later(name, mission), _count_since(mission)]))
    said += [told(name, each) for each in debrief.other_tells[:MOST_OPEN]]
    earlier = [each for each in debrief.missions.mended if each not in debrief.just_mended]
    return [*said, *(_mended(name, each) for each in earlier), *readability(found.readability)]


def _mended(name: Span, mission: Mission) -> Line:
    habit = _habit(name, mission.tell)
    return sentence("✓ Mended on {day}: {habit}.", day=_day(mission.last_game_at), habit=habit)


def readability(share: float | None) -> list[Line]:
    if not share:
        return []
    figure = tr(
        "Readability: a rival who knew every habit would win {share} of two-player games.",
        share=percent(share),
    )
    return [line(figure, style="dim")]


def in_brief(name: Span, found: Assessment) -> list[Line]:
    """The most valuable tell, and the pause if it is one."""
    tells = [told(name, each) for each in found.tells() if not each.has_ended]
    return [*tells[:1], *_telling_pause(name, found)]


def for_the_records(name: Span, found: Assessment, missions: Missions) -> list[Line]:
    others = missions.unheard_tells(found)
    said = [joined([told(name, each.tell), _count_since(each)]) for each in missions.open]
    said += [joined([told(name, each), _gain(each)]) for each in others[:MOST_OPEN]]
    said += _telling_pause(name, found)
    said = said or [line(name, ": ", _no_tell(found))]
    return [*said, *(_mended(name, each) for each in missions.mended)]
