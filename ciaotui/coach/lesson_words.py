"""The coach on a player's habits: how readable they are, why, and what to do next."""

from collections.abc import Callable, Sequence
from statistics import mean

from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import Phrase, tr, tr_in, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence, sentence_n, turn_link
from ciaotui.base.text import alternatives, comma
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach.advice import basis, luck_blocks, slip_blocks, total, turning_blocks
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import SLIP
from ciaotui.coach.faults import Fault
from ciaotui.coach.histories import Histories
from ciaotui.coach.lessons import Assessment, Lesson
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.progress import Debrief, MissionCheck, given_away_over_time
from ciaotui.coach.readability import HARD_TO_READ, Readability, is_hidden
from ciaotui.rules.game import Game
from ciaotui.rules.options import NUMBERS

SCALE = Phrase(
    "Imagine a rival who knows all your habits. Readability is how many of 100"
    " two-player house games they would win. 50 is unreadable, and 100 is an open"
    " book."
)
TOO_EARLY = Phrase("There is not enough to go on yet. Play another game.")
_HIDDEN = Phrase("With the rolls hidden, the coach cannot tell their habits.")
_LEVELS = "▁▂▃▄▅▆▇█"
_MOST_LINKS = 8
_COMPARED = 5


def _grade(share: float) -> str:
    if share < HARD_TO_READ:
        return tr("hard to read")
    if share < 0.8:
        return tr("readable")
    if share < 0.92:
        return tr("easy to read")
    return tr("an open book")


def figure(found: Readability) -> Line:
    margin = round(100 * found.margin)
    if found.is_estimated:
        sure = tr_n(
            "(estimated, give or take {margin}, from {count} game)",
            "(estimated, give or take {margin}, from {count} games)",
            found.games,
            margin=margin,
        )
    else:
        sure = tr_n(
            "(give or take {margin}, from {count} game)",
            "(give or take {margin}, from {count} games)",
            found.games,
            margin=margin,
        )
    number = Span(tr("Readability {share}", share=round(100 * found.share)), "bold accent")
    return sentence(
        "{readability}: {grade} {how_sure}.",
        readability=number,
        grade=_grade(found.share),
        how_sure=Span(sure, "dim"),
    )


def plot(costs: Sequence[float]) -> str:
    top = len(_LEVELS) - 1
    return "".join(_LEVELS[round(top * cost / max(*costs, SLIP))] for cost in costs)


def course(costs: Sequence[float]) -> Line:
    """Of what was given away in two games or more, the oldest first."""
    games = min(_COMPARED, len(costs) // 2)
    before = round(100 * mean(costs[:games]))
    lately = round(100 * mean(costs[-games:]))
    said = tr(
        "Chances in 100 given away in a game: {before} at first, {lately} lately.",
        before=before,
        lately=lately,
    )
    praise = [tr("You are getting better.")] if games > 1 and lately < 0.7 * before else []
    return joined([said, Span(plot(costs), "accent"), *praise])


def _number(lesson: Lesson) -> int | None:
    """None where it is about all claims."""
    return lesson.habit.numbers[0] if len(lesson.habit.numbers) == 1 else None


def _subject(lesson: Lesson) -> str:
    if number := _number(lesson):
        return tr_in("claims of one number", "{number}s", number=number)
    return tr("claims")


def _evidence(lesson: Lesson) -> str:
    claims = _subject(lesson)
    match lesson.habit.fault:
        case Fault.LIES:
            return tr_n(
                "Your {claims} were lies {count} time in {cases}.",
                "Your {claims} were lies {count} times in {cases}.",
                lesson.evidence.times,
                claims=claims,
                cases=lesson.evidence.cases,
            )
        case Fault.NEVER_LIES:
            return tr_n(
                "Your {claims} were true {count} time in {cases}.",
                "Your {claims} were true {count} times in {cases}.",
                lesson.evidence.times,
                claims=claims,
                cases=lesson.evidence.cases,
            )
        case Fault.TRUSTS:
            return tr_n(
                "You believed {claims} {count} time in {cases}.",
                "You believed {claims} {count} times in {cases}.",
                lesson.evidence.times,
                claims=claims,
                cases=lesson.evidence.cases,
            )
        case Fault.SUSPECTS:
            return tr_n(
                "You doubted {claims} {count} time in {cases}.",
                "You doubted {claims} {count} times in {cases}.",
                lesson.evidence.times,
                claims=claims,
                cases=lesson.evidence.cases,
            )


def _punishment(lesson: Lesson) -> str:
    claims = _subject(lesson)
    games = round(100 * lesson.price)
    match lesson.habit.fault:
        case Fault.LIES:
            return tr_n(
                "A rival who doubts your {claims} more wins {count} more game in 100.",
                "A rival who doubts your {claims} more wins {count} more games in 100.",
                games,
                claims=claims,
            )
        case Fault.NEVER_LIES:
            return tr_n(
                "A rival who just believes your {claims} wins {count} more game in 100.",
                "A rival who just believes your {claims} wins {count} more games in 100.",
                games,
                claims=claims,
            )
        case Fault.TRUSTS:
            number = _number(lesson)
            claim = a_face(number) if number else tr("a big number")
            return tr_n(
                "A rival who bluffs you with {claim} wins {count} more game in 100.",
                "A rival who bluffs you with {claim} wins {count} more games in 100.",
                games,
                claim=claim,
            )
        case Fault.SUSPECTS:
            return tr_n(
                "A rival who tells the truth and lets you fall wins {count} more game in 100.",
                "A rival who tells the truth and lets you fall wins {count} more games in 100.",
                games,
            )


def remedy(lesson: Lesson) -> str:
    number = _number(lesson)
    # A few games' positions sway the sound rate, which over many is about one in three or four.
    doubts = lesson.sound if lesson.habit.fault is Fault.SUSPECTS else 1 - lesson.sound
    one_in = min(5, max(3, round(1 / max(0.01, doubts))))
    claim = a_face(number) if number else tr("a claim")
    if lesson.habit.fault is Fault.TRUSTS:
        return tr(
            "Doubt {claim} about one time in {one_in}, most of all when their pawn is far"
            " ahead of yours.",
            claim=claim,
            one_in=one_in,
        )
    if lesson.habit.fault is Fault.SUSPECTS:
        return tr(
            "Doubt {claim} only about one time in {one_in}, and least when your own pawn"
            " is far along.",
            claim=claim,
            one_in=one_in,
        )
    if lesson.habit.fault is Fault.NEVER_LIES:
        if number:
            return tr("On an X, say {number} now and then.", number=number)
        return tr("On an X, lie instead of showing it, and make a 1 bigger now and then.")
    if number and lesson.evidence.is_on_x:
        others = alternatives([str(each) for each in NUMBERS if each != number])
        return tr("On an X, say {others} as often as {number}.", others=others, number=number)
    return tr("When you roll a 2, 3 or 4, tell the truth.")


def told(lesson: Lesson) -> Line:
    if not lesson.is_open:
        return _mended(lesson)
    return joined([*_counted(lesson), _punishment(lesson), Span(remedy(lesson), "bold")])


def _mended(lesson: Lesson) -> Line:
    claims = _subject(lesson)
    habits = {
        Fault.LIES: tr("Your {claims} are no longer lies too often.", claims=claims),
        Fault.NEVER_LIES: tr("Your {claims} are no longer sure to be true.", claims=claims),
        Fault.TRUSTS: tr("You no longer believe {claims} too easily.", claims=claims),
        Fault.SUSPECTS: tr("You no longer doubt {claims} too often.", claims=claims),
    }
    return joined(
        [Span(tr("✓ Mended, well done!"), "wrongly_doubted bold"), habits[lesson.habit.fault]]
    )


def _is_simple_duel(bots: Sequence[str | None]) -> bool:
    return len(bots) == 2 and any(bot in DOUBTS for bot in bots)


def mission_text(lesson: Lesson, bots: Sequence[str | None]) -> str:
    if _is_simple_duel(bots):
        return tr("{remedy} (A simple bot is best beaten in its own way.)", remedy=remedy(lesson))
    return remedy(lesson)


def _counted(lesson: Lesson) -> list[Part]:
    note = (
        [Span(tr("(Moves that suited a simple bot do not count.)"), "dim")]
        if lesson.evidence.leaves_out
        else []
    )
    return [_evidence(lesson), *note]


def _checked(check: MissionCheck) -> Line:
    if check.went_well is None and check.evidence.leaves_out:
        return line(tr("Your moves suited this bot, so your mission can wait."), style="dim")
    if check.went_well is None:
        return line(tr("This game gave you no chance to try your mission."), style="dim")
    verdict = (
        tr("Your mission went well!") if check.went_well else tr("Your mission needs more work.")
    )
    this_game = check.mission._replace(evidence=check.evidence)
    return joined([verdict, *_counted(this_game)] if check.evidence.cases else [verdict])


def _no_lesson(found: Readability) -> str:
    if found.share < HARD_TO_READ:
        return tr("No habit of yours stands out. Keep mixing it up.")
    return tr(
        "No one habit stands out yet. Vary your lies on an X, and doubt about one claim in three."
    )


def _given_away(debrief: Debrief) -> Line:
    if debrief.given_away < SLIP:
        return line(tr("You gave nothing away in this game."))
    lost = Span(total(debrief.given_away), "bold accent")
    if debrief.is_exact:
        return sentence("You gave away {chances} in this game.", chances=lost)
    return sentence("You gave away roughly {chances} in this game.", chances=lost)


def debriefing(debrief: Debrief, bots: Sequence[str | None]) -> list[Line]:
    """For the end of a game: its one number, how the mission went, and the next one."""
    found, lessons = debrief.assessment
    check = debrief.check
    said = [_given_away(debrief)]
    if praised := [_mended(each) for each in lessons if each.mended_ago == 0]:
        said.append(praised[0])
    elif check:
        said.append(_checked(check))
    first = next((each for each in lessons if each.is_open), None)
    if not first:
        if _is_simple_duel(bots):
            return said  # General advice would speak against the best reply to this rival.
        return [*said, line(_no_lesson(found) if found else TOO_EARLY, style="dim")]
    is_new = not check or check.mission.habit != first.habit
    task = sentence("Your mission: {task}", task=Span(mission_text(first, bots), "bold"))
    return [*said, joined([_evidence(first), task]) if is_new else task]


def player_blocks(
    name: Span, games: Sequence[tuple[Game, int]], *, with_links: bool = False
) -> list[Block]:
    """From their games and seats, the latest first. Links lead to the turns of that one."""
    habits = [decisions_in(*each) for each in games]
    found, lessons = Assessment.of(habits)
    head = line(line(name, style="bold"), ": ")
    if not found:
        is_unknown = any(map(is_hidden, habits))
        return paragraphs([line(head, _HIDDEN if is_unknown else TOO_EARLY)])
    said = [line(head, figure(found))]
    if len(games) > 1 and len(costs := given_away_over_time(games)) > 1:
        said.append(course(costs))
    if not any(each.is_open for each in lessons):
        said.append(line(_no_lesson(found)))
    for number, lesson in enumerate(lessons, 1):
        if not lesson.is_open:
            said.append(told(lesson))
            continue
        links = _links(lesson.turns_in(habits[0])) if with_links else []
        said.append(joined([Span(f"{number}.", "accent"), told(lesson), *links]))
    return paragraphs(said)


def _links(turns: Sequence[int]) -> list[Line]:
    turns = turns[:_MOST_LINKS]
    if not turns:
        return []
    links = joined((turn_link(turn, str(turn)) for turn in turns), comma())
    return [sentence_n("See turn {turns}.", "See turns {turns}.", len(turns), turns=links)]


def seat_blocks(histories: Histories, seat: int) -> list[Block]:
    name = Wording(histories.game.start.players).name(seat)
    return player_blocks(name, histories.games(seat), with_links=True)


def habit_blocks(
    histories: Histories, progress: Callable[[float], None] = lambda _: None
) -> list[Block]:
    if not histories.seats:
        return []
    blocks: list[Block] = [Heading(tr("How readable?"))]
    for done, seat in enumerate(histories.seats, 1):
        blocks += seat_blocks(histories, seat)
        progress(done / len(histories.seats))
    return blocks + paragraphs([line(SCALE, style="dim")])


def coach_blocks(coaching: Coaching, histories: Histories) -> list[Block]:
    seats = coaching.game.board.seats
    return [
        Heading(tr("The coach ({basis})", basis=basis(coaching.exact))),
        *habit_blocks(histories)[1:],
        *slip_blocks(coaching),
        *turning_blocks(coaching),
        *luck_blocks(coaching, seats),
    ]
