"""Games in a row at one table, and who has won how many."""

from collections.abc import Sequence
from typing import NamedTuple

from ciaotui.rules.events import GameStarted, Match
from ciaotui.rules.game import Game


def match_of(start: GameStarted) -> Match:
    """A game that names no match is the first of its own."""
    return start.match or Match(start.id or "", 1, None)


class Score(NamedTuple):
    wins: tuple[int, ...]
    """Each seat's wins. A shared win counts for each."""
    first_to: int | None
    game: int
    """The number of the latest game, over or not."""

    @classmethod
    def of(cls, games: Sequence[Game]) -> "Score":
        """Wins go by name, so that none passes to whoever takes a seat over."""
        match = match_of(games[-1].start)
        winners = [game.names[seat] for game in games for seat in game.winners]
        return cls(tuple(map(winners.count, games[-1].names)), match.first_to, match.game)

    @property
    def champion(self) -> int | None:
        """Whoever has won the match. A tie plays on."""
        most = max(self.wins)
        if self.first_to and most >= self.first_to and self.wins.count(most) == 1:
            return self.wins.index(most)
        return None

    @property
    def is_single_game(self) -> bool:
        return not self.first_to and self.game == 1

    @property
    def goes_on(self) -> bool:
        return self.first_to is not None and self.champion is None
