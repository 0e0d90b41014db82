"""Whose habits the coach may speak of, and from which games. Your habits are yours."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.coach import past_games
from ciaotui.rules.game import Game

if TYPE_CHECKING:
    from ciaotui.coach.missions import Missions


def people_in(game: Game) -> list[int]:
    return [seat for seat, player in enumerate(game.start.players) if not player.bot]


@dataclass(frozen=True)
class Histories:
    game: Game
    seats: Sequence[int]
    """The first is the one that the coach opens on."""
    earlier: Sequence[Game] = ()
    """This table's other games, in order. They are all that is known of a guest."""
    local_seats: Collection[int] = ()
    """The seats of people at this machine, whose games are in `folder`."""
    folder: Path | None = None
    aliases: Mapping[str, str] = field(default_factory=dict)
    guests_missions: "dict[str, Missions]" = field(default_factory=dict)
    """By `name_key`. They last as long as the table does."""

    @classmethod
    def alone(cls, game: Game) -> "Histories":
        """The histories that know this game and no other. Where only bots play, they are theirs."""
        return cls(game, people_in(game) or game.board.seats)

    def earlier_games(self, seat: int) -> list[tuple[Game, int]]:
        start = self.game.start
        name = start.players[seat].name
        if start.players[seat].bot:
            past = []
        elif self.folder and seat in self.local_seats:
            past = past_games.saved(name, self.folder, self.aliases, past_games.GAMES + 1)
        else:
            past = past_games.among(name, reversed(self.earlier), {})
        before = [
            (game, was)
            for game, was in past
            if game.start != start and (game.start.at or "") <= (start.at or "")
        ]
        return before[: past_games.GAMES]

    def games(self, seat: int) -> list[tuple[Game, int]]:
        """A player's games with their seat in each: this one, then the earlier ones."""
        return [(self.game, seat), *self.earlier_games(seat)][: past_games.GAMES]
