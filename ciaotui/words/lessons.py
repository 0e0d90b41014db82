"""The coach on a player's habits: how readable they are, why, and what to do next."""

from collections.abc import Callable, Sequence

from ciaotui.bots.habits import Habits
from ciaotui.bots.styles import SOLVING, STYLES
from ciaotui.review.coach import Coaching
from ciaotui.review.histories import Histories
from ciaotui.review.lessons import Assessment, Fault, Lesson, lessons
from ciaotui.review.readability import HARD_TO_READ, Readability, readability
from ciaotui.rules.options import NUMBERS
from ciaotui.text import alternatives, plural
from ciaotui.words.advice import basis, luck_blocks, slip_blocks, turning_blocks
from ciaotui.words.blocks import Block, Heading, paragraphs
from ciaotui.words.lines import Line, Span, joined, line, turn_link
from ciaotui.words.turns import Wording

SCALE = (
    "Imagine a rival who knows all your habits. Readability is how many of 100 two-player house"
    " games they would win. 50 is unreadable, and 100 is an open book."
)
TOO_EARLY = "There is not enough to go on yet. Play another game."
_AGAINST_LEARNERS = "What works on a simple bot can fail on people. "
_LEVELS = "▁▂▃▄▅▆▇█"
_MOST_LINKS = 8


def _grade(share: float) -> str:
    if share < HARD_TO_READ:
        return "hard to read"
    return "readable" if share < 0.8 else "easy to read" if share < 0.92 else "an open book"


def figure(found: Readability) -> Line:
    sure = f"give or take {round(100 * found.margin)}, from {plural(found.games, 'game')}"
    return line(
        Span(f"Readability {round(100 * found.share)}", "bold accent"),
        f": {_grade(found.share)} ",
        Span(f"({'estimated, ' if found.is_estimated else ''}{sure})", "dim"),
        ".",
    )


def plot(shares: Sequence[float]) -> str:
    top = len(_LEVELS) - 1
    return "".join(_LEVELS[round((share - 0.5) * 2 * top)] for share in shares)


def course(shares: Sequence[float]) -> Line:
    """Of two figures or more."""
    change = shares[-1] - shares[0]
    if abs(change) < 0.05:
        said = "About the same as before"
    else:
        said = "Getting easier to read" if change > 0 else "Getting harder to read"
    ends = f"{round(100 * shares[0])} then, {round(100 * shares[-1])} lately"
    return line(Span(plot(shares), "accent"), f" {said}: {ends}, over a few games each.")


def _subject(lesson: Lesson) -> str:
    return f"{lesson.numbers[0]}s" if len(lesson.numbers) == 1 else "claims"


def _evidence(lesson: Lesson) -> str:
    count = f"{plural(lesson.times, 'time')} in {lesson.cases}"
    return {
        Fault.LIES: f"Your {_subject(lesson)} were lies {count}.",
        Fault.NEVER_LIES: f"Your {_subject(lesson)} were true {count}.",
        Fault.TRUSTS: f"You believed {_subject(lesson)} {count}.",
        Fault.SUSPECTS: f"You doubted {_subject(lesson)} {count}.",
    }[lesson.fault]


def _punishment(lesson: Lesson) -> str:
    number = f"a {lesson.numbers[0]}" if len(lesson.numbers) == 1 else "a big number"
    way = {
        Fault.LIES: f"doubts your {_subject(lesson)} more",
        Fault.NEVER_LIES: f"just believes your {_subject(lesson)}",
        Fault.TRUSTS: f"bluffs you with {number}",
        Fault.SUSPECTS: "tells the truth and lets you fall",
    }[lesson.fault]
    return f"A rival who {way} wins {round(100 * lesson.price)} more games in 100."


def remedy(lesson: Lesson) -> str:
    number = lesson.numbers[0] if len(lesson.numbers) == 1 else None
    # A few games' positions sway the sound rate, which over many is about one in three or four.
    one_in = min(5, max(3, round(1 / max(0.01, lesson.sound))))
    what = f"a {number}" if number else "a claim"
    how_often = f"about one time in {one_in}"
    if lesson.fault is Fault.TRUSTS:
        return f"Doubt {what} {how_often}, most of all when their pawn is far ahead of yours."
    if lesson.fault is Fault.SUSPECTS:
        return f"Doubt {what} only {how_often}, and least when your own pawn is far along."
    if lesson.fault is Fault.NEVER_LIES:
        if number:
            return f"On an X, say {number} now and then."
        return "On an X, lie instead of showing it, and make a 1 bigger now and then."
    if number and lesson.is_on_x:
        others = [str(each) for each in NUMBERS if each != number]
        return f"On an X, say {alternatives(others)} as often as {number}."
    return "When you roll a 2, 3 or 4, tell the truth."


def told(lesson: Lesson) -> Line:
    return line(f"{_evidence(lesson)} {_punishment(lesson)} ", Span(remedy(lesson), "bold"))


def _no_lesson(found: Readability) -> str:
    if found.share < HARD_TO_READ:
        return "No habit of yours stands out. Keep mixing it up."
    return (
        "No one habit stands out yet. Vary your lies on an X, and doubt about one claim in three."
    )


def one_lesson(games: Sequence[Habits], bots: Sequence[str | None]) -> tuple[Line, Line]:
    """For the end of a game: the figure, and what matters most."""
    found = readability(games)
    if not found:
        return line("No readability yet."), line(TOO_EARLY)
    costliest = lessons(games)[:1]
    if not costliest:
        return figure(found), line(_no_lesson(found))
    never_learns = any(bot in STYLES and bot not in SOLVING for bot in bots)
    return figure(found), line(_AGAINST_LEARNERS if never_learns else "", told(costliest[0]))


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
            links = joined((turn_link(turn, str(turn)) for turn in turns), ", ")
            said[-1] += line(" See turn " if len(turns) == 1 else " See turns ", links, ".")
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
    blocks: list[Block] = [Heading("How readable?")]
    for done, seat in enumerate(histories.seats, 1):
        blocks += player_blocks(histories, seat)
        progress(done / len(histories.seats))
    return blocks + paragraphs([line(SCALE, style="dim")])


def coach_blocks(coaching: Coaching, histories: Histories) -> list[Block]:
    seats = coaching.game.board.seats
    return [
        Heading(f"The coach ({basis(coaching.exact)})"),
        *habit_blocks(histories)[1:],
        *slip_blocks(coaching),
        *turning_blocks(coaching),
        *luck_blocks(coaching, seats),
    ]
