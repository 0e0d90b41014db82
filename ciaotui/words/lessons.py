"""The coach on a player's habits: how readable they are, why, and what to do next."""

from collections.abc import Callable, Sequence

from ciaotui.bots.habits import Habits
from ciaotui.bots.styles import SOLVING, STYLES
from ciaotui.language import Phrase, tr, tr_in, tr_n
from ciaotui.review.coach import Coaching
from ciaotui.review.histories import Histories
from ciaotui.review.lessons import Assessment, Fault, Lesson
from ciaotui.review.readability import HARD_TO_READ, Readability
from ciaotui.rules.options import NUMBERS
from ciaotui.text import alternatives, comma
from ciaotui.words.advice import basis, luck_blocks, slip_blocks, turning_blocks
from ciaotui.words.blocks import Block, Heading, paragraphs
from ciaotui.words.lines import Line, Span, joined, line, sentence, sentence_n, turn_link
from ciaotui.words.turns import Wording, a_face

SCALE = Phrase(
    "Imagine a rival who knows all your habits. Readability is how many of 100"
    " two-player house games they would win. 50 is unreadable, and 100 is an open"
    " book."
)
TOO_EARLY = Phrase("There is not enough to go on yet. Play another game.")
_LEVELS = "▁▂▃▄▅▆▇█"
_MOST_LINKS = 8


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


def plot(shares: Sequence[float]) -> str:
    top = len(_LEVELS) - 1
    return "".join(_LEVELS[round((share - 0.5) * 2 * top)] for share in shares)


def course(shares: Sequence[float]) -> Line:
    """Of two figures or more."""
    change = shares[-1] - shares[0]
    before = round(100 * shares[0])
    lately = round(100 * shares[-1])
    if abs(change) < 0.05:
        said = tr(
            "About the same as before: {before} then, {lately} lately, over a few games each.",
            before=before,
            lately=lately,
        )
    elif change > 0:
        said = tr(
            "Getting easier to read: {before} then, {lately} lately, over a few games each.",
            before=before,
            lately=lately,
        )
    else:
        said = tr(
            "Getting harder to read: {before} then, {lately} lately, over a few games each.",
            before=before,
            lately=lately,
        )
    return joined([Span(plot(shares), "accent"), said])


def _number(lesson: Lesson) -> int | None:
    """None where it is about all claims."""
    return lesson.numbers[0] if len(lesson.numbers) == 1 else None


def _subject(lesson: Lesson) -> str:
    if number := _number(lesson):
        return tr_in("claims of one number", "{number}s", number=number)
    return tr("claims")


def _evidence(lesson: Lesson) -> str:
    claims = _subject(lesson)
    match lesson.fault:
        case Fault.LIES:
            return tr_n(
                "Your {claims} were lies {count} time in {cases}.",
                "Your {claims} were lies {count} times in {cases}.",
                lesson.times,
                claims=claims,
                cases=lesson.cases,
            )
        case Fault.NEVER_LIES:
            return tr_n(
                "Your {claims} were true {count} time in {cases}.",
                "Your {claims} were true {count} times in {cases}.",
                lesson.times,
                claims=claims,
                cases=lesson.cases,
            )
        case Fault.TRUSTS:
            return tr_n(
                "You believed {claims} {count} time in {cases}.",
                "You believed {claims} {count} times in {cases}.",
                lesson.times,
                claims=claims,
                cases=lesson.cases,
            )
        case Fault.SUSPECTS:
            return tr_n(
                "You doubted {claims} {count} time in {cases}.",
                "You doubted {claims} {count} times in {cases}.",
                lesson.times,
                claims=claims,
                cases=lesson.cases,
            )


def _punishment(lesson: Lesson) -> str:
    claims = _subject(lesson)
    games = round(100 * lesson.price)
    match lesson.fault:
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
    one_in = min(5, max(3, round(1 / max(0.01, lesson.sound))))
    claim = a_face(number) if number else tr("a claim")
    if lesson.fault is Fault.TRUSTS:
        return tr(
            "Doubt {claim} about one time in {one_in}, most of all when their pawn is far"
            " ahead of yours.",
            claim=claim,
            one_in=one_in,
        )
    if lesson.fault is Fault.SUSPECTS:
        return tr(
            "Doubt {claim} only about one time in {one_in}, and least when your own pawn"
            " is far along.",
            claim=claim,
            one_in=one_in,
        )
    if lesson.fault is Fault.NEVER_LIES:
        if number:
            return tr("On an X, say {number} now and then.", number=number)
        return tr("On an X, lie instead of showing it, and make a 1 bigger now and then.")
    if number and lesson.is_on_x:
        others = alternatives([str(each) for each in NUMBERS if each != number])
        return tr("On an X, say {others} as often as {number}.", others=others, number=number)
    return tr("When you roll a 2, 3 or 4, tell the truth.")


def told(lesson: Lesson) -> Line:
    return joined([_evidence(lesson), _punishment(lesson), Span(remedy(lesson), "bold")])


def _no_lesson(found: Readability) -> str:
    if found.share < HARD_TO_READ:
        return tr("No habit of yours stands out. Keep mixing it up.")
    return tr(
        "No one habit stands out yet. Vary your lies on an X, and doubt about one claim in three."
    )


def one_lesson(assessment: Assessment, bots: Sequence[str | None]) -> list[Line]:
    """For the end of a game: the figure, and what matters most."""
    found = assessment.readability
    if not found:
        return [line(tr("The coach needs to see more of you first."), style="dim")]
    if not assessment.lessons:
        return [figure(found), line(_no_lesson(found))]
    lesson = told(assessment.lessons[0])
    if any(bot in STYLES and bot not in SOLVING for bot in bots):
        lesson = joined([tr("What works on a simple bot can fail on people."), lesson])
    return [figure(found), lesson]


def assessment_blocks(
    name: Span, assessment: Assessment, game: Habits | None = None
) -> list[Block]:
    """With `game`, each lesson links to the turns of it that show the habit."""
    found = assessment.readability
    if not found:
        return paragraphs([line(line(name, style="bold"), ": ", TOO_EARLY)])
    said = [line(line(name, style="bold"), ": ", figure(found))]
    if len(assessment.trend) > 1:
        said.append(course(assessment.trend))
    for number, lesson in enumerate(assessment.lessons, 1):
        said.append(line(Span(f"{number}. ", "accent"), told(lesson)))
        if turns := lesson.turns_in(game)[:_MOST_LINKS] if game else []:
            links = joined((turn_link(turn, str(turn)) for turn in turns), comma())
            said[-1] += line(
                " ", sentence_n("See turn {turns}.", "See turns {turns}.", len(turns), turns=links)
            )
    return paragraphs(said if assessment.lessons else [*said, _no_lesson(found)])


def player_blocks(histories: Histories, seat: int) -> list[Block]:
    games = histories.habits(seat)
    name = Wording(histories.game.start.players).name(seat)
    return assessment_blocks(name, Assessment.of(games), games[0])


def habit_blocks(
    histories: Histories, progress: Callable[[float], None] = lambda _: None
) -> list[Block]:
    if not histories.seats:
        return []
    blocks: list[Block] = [Heading(tr("How readable?"))]
    for done, seat in enumerate(histories.seats, 1):
        blocks += player_blocks(histories, seat)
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
