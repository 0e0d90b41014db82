"""The day's puzzles as lines of text."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from ciaotui.base.language import tr
from ciaotui.base.text import comma
from ciaotui.bots.rivals import rival_name
from ciaotui.coach.advice import figures, label
from ciaotui.features.puzzles import streak
from ciaotui.features.puzzles import words as says
from ciaotui.features.puzzles.daily import Puzzle, of_the_day
from ciaotui.plain.console import NOT_A_CHOICE, key_of, read, say
from ciaotui.rules.words import six_lines


def _pose(puzzle: Puzzle, title: str) -> bool:
    """Returns whether the answer was right."""
    dilemma = puzzle.dilemma
    words = says.wording_for(dilemma, puzzle.rival)
    say(
        tr(
            "{title}, against {rival}. {habit}",
            title=title,
            rival=rival_name(puzzle.rival),
            habit=puzzle.habit,
        )
    )
    for seat in dilemma.board.seats:
        say(words.position(dilemma.board, seat))
    keys = [str(option.choice)[0].lower() for option in dilemma.options]
    offer = comma().join(
        f"{key}: {label(o.choice)}" for key, o in zip(keys, dilemma.options, strict=True)
    )
    while (key := key_of(read(says.question(dilemma, words), f" ({offer}):"))) not in keys:
        if key == "q":
            raise EOFError
        say("\n".join(six_lines(dilemma.board.rules)) if key == "?" else NOT_A_CHOICE)
    is_right = puzzle.is_solved_by(keys.index(key))
    say(says.solution(dilemma, keys.index(key), is_right=is_right))
    say(figures(dilemma))
    return is_right


def solve(day: date, practice: Callable[[], list[Puzzle]]) -> None:
    attempt = streak.Attempt(day, date.today())
    with suppress(EOFError):
        for number, puzzle in enumerate(of_the_day(day), 1):
            if number > len(attempt.marks):
                is_right = _pose(puzzle, says.title(number, streak.A_DAY, is_practice=False))
                if notice := attempt.answer(is_right):
                    say(notice)
        say(says.for_chat(day, attempt.marks, streak.streak(streak.load(), date.today())))
        if key_of(read(tr("p practises your own costliest decisions; Enter stops:"))) == "p":
            own = practice()
            for number, puzzle in enumerate(own, 1):
                _pose(puzzle, says.title(number, len(own), is_practice=True))
            if not own:
                say(says.NO_PRACTICE)
