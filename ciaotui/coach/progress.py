"""Whether a player is getting better: at their mission, and in what they give away."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ciaotui.bots.habits import Habits
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.faults import moves_in
from ciaotui.coach.histories import Histories
from ciaotui.coach.lessons import (
    Assessment,
    Lesson,
    LessonCount,
    evidence_of,
    is_nearer_sound,
    mission,
)
from ciaotui.coach.past_games import GAMES
from ciaotui.rules.game import Game
from ciaotui.rules.options import PRESETS


class MissionCheck(NamedTuple):
    mission: Lesson
    evidence: LessonCount
    """From this game alone."""
    went_well: bool | None
    """None if the game gave no chance to try."""

    @classmethod
    def of(cls, lesson: Lesson, game: Habits) -> "MissionCheck":
        cases = lesson.habit.cases_in(moves_in(game))
        went_well = is_nearer_sound(lesson.rate, lesson.sound, cases) if cases else None
        return cls(lesson, evidence_of(lesson.habit, [game]), went_well)


class Debrief(NamedTuple):
    """What the coach tells one player after a game."""

    given_away: float
    is_exact: bool
    assessment: Assessment
    check: MissionCheck | None

    @classmethod
    def of(cls, coaching: Coaching, histories: Histories, seat: int) -> "Debrief":
        games = histories.habits(seat)
        before = mission(histories.earlier_habits(seat))
        check = MissionCheck.of(before, games[0]) if before else None
        return cls(coaching.given_away(seat), coaching.exact, Assessment.of(games), check)


def _is_comparable(game: Game) -> bool:
    is_usual = len(game.names) == 2 and game.rules in PRESETS.values() and not game.start.opening
    seated = tuple(player.bot for player in game.start.players)
    has_stand_in = any(turn.bots != seated for turn in game.turns)
    return is_usual and game.finished and not has_stand_in and not game.has_hidden_rolls


_coaching_of = lru_cache(maxsize=GAMES)(Coaching)
"""Rivals have their games in common."""


def given_away_over_time(games: Sequence[tuple[Game, int]]) -> list[float]:
    """From a player's games and seats, the latest first, to figures with the oldest first."""
    duels = [(game, seat) for game, seat in reversed(games) if _is_comparable(game)]
    return [_coaching_of(game).given_away(seat) for game, seat in duels]
