"""The terms and the count of games, which run on from one game to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ciaotui.rules.game import Game
from ciaotui.rules.match import Score, match_of
from ciaotui.rules.options import MAX_SEATS, Rules
from ciaotui.rules.players import Player
from ciaotui.table import limits
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame

if TYPE_CHECKING:
    from ciaotui.coach.missions import Missions


@dataclass(frozen=True)
class Terms:
    rules: Rules
    seats: int = MAX_SEATS
    timer: int | None = None
    first_to: int | None = None
    seed: int | None = None


class Series:
    def __init__(self, factory: GameFactory, terms: Terms) -> None:
        self.factory = factory
        self.terms = terms
        """What has been agreed for the next game."""
        self.first_to = terms.first_to
        """The wins that end the match which the game on the table belongs to."""
        self.game_number = 1
        self.earlier: list[Game] = []
        """The last few games before the one on the table."""
        self.chosen_rival: str | None = None
        self.guests_missions: dict[str, Missions] = {}

    def agree(self, **terms: Any) -> None:
        self.terms = replace(self.terms, **terms)

    def end_match(self, *, begins_another: bool) -> None:
        self.first_to = None
        if not begins_another:
            self.agree(first_to=None)

    def begins_anew(self, score: Score) -> bool:
        """Whether the next game starts the score again, as a match begins or has been won."""
        return not score.goes_on and bool(score.first_to or self.terms.first_to)

    def first_game(self, players: Sequence[Player], head_starts: list[int]) -> LiveGame:
        terms = self.terms
        self.first_to = terms.first_to
        return self.factory.new(
            terms.rules, players, seed=terms.seed, first_to=terms.first_to, head_starts=head_starts
        )

    def next_game(
        self,
        last: LiveGame,
        score: Score,
        players: Sequence[Player],
        head_starts: list[int],
        *,
        first: int,
        is_same_company: bool,
    ) -> LiveGame:
        begins_anew = self.begins_anew(score)
        # A log's wins go by name, so a new name begins a new match there.
        has_same_names = [player.name for player in players] == list(last.game.names)
        is_same_match = score.goes_on or (is_same_company and has_same_names and not begins_anew)
        live = self.factory.after(
            last,
            self.terms.rules,
            players,
            self.terms.first_to,
            first=first,
            head_starts=head_starts,
            is_same_match=is_same_match,
        )
        self.first_to = self.terms.first_to
        self.game_number = 1 if begins_anew else self.game_number + 1
        self.earlier = [*self.earlier, last.game][-limits.KEPT_GAMES :]
        return live

    def game_against(self, style: str, people: Sequence[Player], rules: Rules) -> LiveGame:
        self.chosen_rival = style
        return self.factory.new(rules, [*people, Player(style, style)])

    def take_up(self, live: LiveGame) -> list[int]:
        """Goes on from this table's log. Returns each seat's wins before its game."""
        game = live.game
        match = match_of(game.start)
        earlier = self.factory.match_so_far(live)
        self.terms = Terms(game.rules, timer=self.terms.timer, first_to=match.first_to)
        self.restore(match.game, match.first_to, earlier)
        wins = Score.of([*earlier, game]).wins
        return [count - (seat in game.winners) for seat, count in enumerate(wins)]

    def restore(self, game_number: int, first_to: int | None, earlier: list[Game]) -> None:
        self.game_number = game_number
        self.first_to = first_to
        self.earlier = earlier[-limits.KEPT_GAMES :]
