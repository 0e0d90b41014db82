"""The day's puzzles as lines of text."""

from argparse import Namespace
from contextlib import suppress
from datetime import date

from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import comma
from ciaotui.bots.rivals import rival_name
from ciaotui.coach.advice import figures, label
from ciaotui.command_helpers.common import load_settings, print_json
from ciaotui.features.puzzles import streak
from ciaotui.features.puzzles import words as says
from ciaotui.features.puzzles.daily import Puzzle, of_the_day
from ciaotui.features.puzzles.practice import practice
from ciaotui.plain.console import NOT_A_CHOICE, key_of, read, say
from ciaotui.plain.progress import progress_bar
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
    say(says.solution(dilemma, keys.index(key), words, is_right=is_right))
    say(figures(dilemma))
    return is_right


def _practise(args: Namespace) -> None:
    settings = load_settings()
    with progress_bar(tr("Reading your games")) as progress:
        own = practice(settings.name, saves_folder(args.saves), settings.aliases, progress)
    for number, puzzle in enumerate(own, 1):
        _pose(puzzle, says.title(number, len(own), is_practice=True))
    if not own:
        say(says.NO_PRACTICE)


def run(args: Namespace) -> None:
    day = args.date or date.today()
    if args.json:
        print_json({"date": day.isoformat(), "puzzles": [p.as_json() for p in of_the_day(day)]})
        return
    attempt = streak.Attempt(day, date.today())
    with suppress(EOFError):
        for number, puzzle in enumerate(of_the_day(day), 1):
            if number > len(attempt.marks):
                is_right = _pose(puzzle, says.title(number, streak.A_DAY, is_practice=False))
                if notice := attempt.answer(is_right):
                    say(notice)
        say(says.for_chat(day, attempt.marks, streak.streak(streak.load(), date.today())))
        if key_of(read(tr("p practises your own costliest decisions; Enter stops:"))) == "p":
            _practise(args)
