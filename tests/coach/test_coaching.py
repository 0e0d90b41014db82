"""What the coach says, checked against the games and the figures that it rests on."""

import re
from functools import cache

import pytest

from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import plain
from ciaotui.coach.advice import judgement, luck_and_skill
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.faults import Fault, Tendency
from ciaotui.coach.lesson_words import course, figure, told
from ciaotui.coach.lessons import Lesson, LessonCount, lessons
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.readability import Readability
from ciaotui.table.bot_games import bot_games
from tests.bots.people import Person
from tests.helpers import HOUSE, NAMES, random_game

EVIDENCE = re.compile(r"(were lies|were true|believed|doubted)\D*?(?:\ds )?(\d+) times? in (\d+)")


def counted(games, lesson):
    """From the logs: how often each thing that a lesson can say happened, and out of how many."""
    turns = [turn for game in games for turn in game.turns if turn.claim in lesson.habit.numbers]
    lies = [turn.lie for turn in turns if turn.seat == 0]
    doubts = [turn.doubter == 0 for turn in turns if 0 in turn.choices()]
    return {
        "were lies": (lies.count(True), len(lies)),
        "were true": (lies.count(False), len(lies)),
        "doubted": (doubts.count(True), len(doubts)),
        "believed": (doubts.count(False), len(doubts)),
    }


def test_a_lessons_evidence_is_what_the_logs_hold():
    kinds = set()
    for name in ("fours", "honest", "twos"):
        games = list(bot_games([Person(name, 1), "expert"], HOUSE, 5, 1))
        for lesson in lessons([decisions_in(game, 0) for game in games]):
            kind, times, cases = EVIDENCE.search(plain(told(lesson))).groups()
            assert (int(times), int(cases)) == counted(games, lesson)[kind]
            kinds.add(kind)
    assert kinds >= {"were lies", "believed", "doubted"}


@pytest.mark.parametrize(
    ("fault", "evidence", "rival", "remedy"),
    [
        (Fault.LIES, "4s were lies 7 times in 9", "doubts your 4s more", "tell the truth"),
        (Fault.NEVER_LIES, "4s were true 7 times in 9", "just believes your 4s", "say 4 now"),
        (Fault.TRUSTS, "believed 4s 7 times in 9", "bluffs you with a 4", "Doubt a 4 about"),
        (Fault.SUSPECTS, "doubted 4s 7 times in 9", "tells the truth", "Doubt a 4 only"),
    ],
)
def test_each_fault_has_its_own_evidence_punishment_and_remedy(fault, evidence, rival, remedy):
    text = plain(told(Lesson(Tendency(fault, (4,)), LessonCount(7, 9), 0.8, 0.25, price=0.06)))
    assert evidence in text
    assert rival in text
    assert "wins 6 more games in 100" in text
    assert remedy in text


@pytest.mark.parametrize(
    ("share", "grade"),
    [(0.55, "hard to read"), (0.7, "readable"), (0.85, "easy to read"), (0.95, "an open book")],
)
def test_a_readability_is_graded_by_its_figure(share, grade):
    text = plain(figure(Readability(share, 0.04, 3, is_estimated=False)))
    assert f"Readability {round(100 * share)}: {grade} (give or take 4, from 3 games)" in text


def test_giving_away_less_is_getting_better():
    falling = plain(course([0.4, 0.4, 0.2, 0.1]))
    assert "40 at first, 15 lately. ██▅▃ You are getting better." in falling
    assert "better" not in plain(course([0.1, 0.2, 0.4, 0.4]))


@cache
def coachings():
    return [Coaching(random_game(seed, NAMES[:2], HOUSE)) for seed in range(30)]


def decisions():
    return [each for coaching in coachings() for turn in coaching.by_turn for each in turn]


def test_only_a_decision_that_cost_something_is_said_to():
    words = Wording(coachings()[0].game.start.players)
    for decision in decisions():
        text = plain(judgement(words, decision))
        assert ("cost" in text) == decision.is_costly
        if decision.is_costly:
            assert f"{NAMES[decision.seat]} {max(1, round(100 * decision.cost))} chance" in text


def test_kind_dice_are_those_that_raised_the_chance_to_win():
    for coaching in coachings():
        text = plain(luck_and_skill(coaching, Wording(coaching.game.start.players), 0))
        dice = coaching.split(0).dice
        assert ("kind to" in text) == (dice >= 0.1)
        assert ("hard on" in text) == (dice <= -0.1)
