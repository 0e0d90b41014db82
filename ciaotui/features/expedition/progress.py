"""How far an expedition has come, folded from its logs and from the guesses made."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ciaotui.bots.strangers import LEVELS, TELLS, Tells, draw, name_of, tells_of
from ciaotui.bots.tells import Tell
from ciaotui.log.summary import SaveSummary, first_to_finish
from ciaotui.rules.game import Game
from ciaotui.rules.match import match_of

LIVES = 3
WINS = 2
YOU = 0
STRANGER = 1
"""The two seats of an expedition's game."""


class TellGuess(NamedTuple):
    tell: str
    games: int
    """How many had been played against this stranger by then."""


TellGuesses = Mapping[str, Sequence[TellGuess]]
"""The guesses at each stranger's tells, by the id of the first match against it."""


def match_id(day: date, number: int, unique: str) -> str:
    """It is all that marks a game as an expedition's. The numbers rise in the order of play."""
    return f"expedition-{day}-{number}-{unique}"


def day_of(match: str | None) -> date | None:
    found = re.fullmatch(r"expedition-(.{10})-\d+-\w+", match or "")
    with suppress(ValueError):
        return date.fromisoformat(found[1]) if found else None
    return None


def day_of_game(game: Game) -> date | None:
    return day_of(match_of(game.start).id)


def _place_in_order(game: SaveSummary) -> tuple[int, str, int]:
    match = game.match or ""
    return int(match.split("-")[-2]), match, game.game


def _drawn(day: date, kinds: Sequence[Sequence[Tells]]) -> list[str]:
    """A stranger of each of these kinds. No two share a name or a tell."""
    chosen: list[str] = []
    numbers = (draw(100_000, day, attempt) for attempt in count())
    while len(chosen) < len(kinds):
        style = f"stranger-{next(numbers)}"
        is_new = not any(
            name_of(style) == name_of(other) or set(tells_of(style)) & set(tells_of(other))
            for other in chosen
        )
        if tells_of(style) in kinds[len(chosen)] and is_new:
            chosen.append(style)
    return chosen


def strangers_on(day: date) -> list[str]:
    """From easy to hard. Odd and even days share out the tells, so none comes two days running."""
    number = day.toordinal()
    plain = (*LEVELS[0], *LEVELS[1])
    todays = set(TELLS[number % 2 :: 2])
    claims, doubts, pairs = ([e for e in level if todays.issuperset(e)] for level in LEVELS[2:])
    first = plain[3 * number % len(plain)]
    return _drawn(day, [[first], claims, doubts, [*claims, *doubts], pairs])


class MatchScore(NamedTuple):
    """Against one stranger."""

    wins: int
    losses: int
    """These two are of the match that is being played, or that was won."""
    lost_matches: int

    @property
    def is_won(self) -> bool:
        return self.wins >= WINS and self.wins > self.losses


@dataclass(frozen=True)
class Meeting:
    """All that has happened with one stranger."""

    stranger: str
    games: Sequence[SaveSummary]
    """The finished ones, in order."""
    guesses: Sequence[TellGuess]
    naming_counts: bool
    """Whether a rightly named tell counts as a win."""

    @property
    def name(self) -> str:
        return name_of(self.stranger)

    @property
    def tells(self) -> Tells:
        return tells_of(self.stranger)

    @property
    def has_won_by_naming(self) -> bool:
        return self.naming_counts and len(self.named) == len(self.tells)

    @cached_property
    def score(self) -> MatchScore:
        named_after = self.guesses[-1].games if self.has_won_by_naming else len(self.games) + 1
        wins = losses = lost_matches = 0
        for played, game in enumerate(self.games, 1):
            wins += YOU in game.winners
            losses += STRANGER in game.winners
            if losses >= WINS and losses > wins + (played > named_after):
                wins = losses = 0
                lost_matches += 1
        return MatchScore(wins + self.has_won_by_naming, losses, lost_matches)

    @property
    def is_beaten(self) -> bool:
        return self.score.is_won

    def was_guessed(self, tell: Tell) -> bool:
        return any(guess.tell == tell.id for guess in self.guesses)

    @property
    def named(self) -> list[Tell]:
        return list(filter(self.was_guessed, self.tells))

    @property
    def known(self) -> list[Tell]:
        return list(self.tells) if self.is_beaten else self.named

    @property
    def sought(self) -> Tell | None:
        """The tell to be named next."""
        return next((tell for tell in self.tells if tell not in self.known), None)

    @property
    def may_guess(self) -> bool:
        """It takes a game to begin with, and another after each wrong guess."""
        right = [tell.id for tell in self.tells]
        wrong_at = [guess.games for guess in self.guesses if guess.tell not in right]
        return self.sought is not None and len(self.games) > max(wrong_at, default=0)


@dataclass(frozen=True)
class Expedition:
    day: date
    meetings: Sequence[Meeting]
    unfinished: Sequence[SaveSummary]
    """Games that were left in the middle."""

    @classmethod
    def on(cls, day: date, summaries: Iterable[SaveSummary], guesses: TellGuesses) -> "Expedition":
        own = [game for game in summaries if day_of(game.match) == day]
        finished = sorted(first_to_finish(own), key=_place_in_order)
        # One that release 1.2 began, which played matches, keeps its strangers and its rules.
        is_earlier = any(game.first_to for game in own)
        meetings = []
        for stranger in _drawn(day, LEVELS) if is_earlier else strangers_on(day):
            games = [game for game in finished if game.players[-1].bot == stranger]
            made = guesses.get(games[0].match or "", ()) if games else ()
            meetings.append(Meeting(stranger, games, made, naming_counts=not is_earlier))
        ended = {game.id for game in finished}
        return cls(day, meetings, [game for game in own if game.id not in ended])

    @property
    def beaten(self) -> int:
        """How many strangers in a row, from the first."""
        standing = (at for at, meeting in enumerate(self.meetings) if not meeting.is_beaten)
        return next(standing, len(self.meetings))

    @property
    def lives(self) -> int:
        return max(0, LIVES - sum(meeting.score.lost_matches for meeting in self.meetings))

    @property
    def is_won(self) -> bool:
        return self.beaten == len(self.meetings)

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.lives

    @property
    def games(self) -> list[SaveSummary]:
        return [game for meeting in self.meetings for game in meeting.games]

    @property
    def is_under_way(self) -> bool:
        return bool(self.games or self.unfinished) and not self.is_over

    @property
    def met(self) -> Sequence[Meeting]:
        """The last is the one who stands in the way, if anyone does."""
        return self.meetings[: self.beaten + 1]

    @property
    def latest(self) -> Meeting | None:
        """The last stranger that a game was finished against."""
        return next((meeting for meeting in reversed(self.met) if meeting.games), None)
