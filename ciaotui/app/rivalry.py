"""One person's record against each rival, from the summaries of their games."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ciaotui.bots.styles import STYLES
from ciaotui.coach.past_games import seat_of
from ciaotui.log.summary import SaveSummary, first_to_finish


class Duels(NamedTuple):
    won: int = 0
    lost: int = 0


def against_rivals(
    name: str, games: Iterable[SaveSummary], aliases: Mapping[str, str]
) -> dict[str, Duels]:
    """Of even two-player games alone."""
    record = dict.fromkeys(STYLES, Duels())
    for game in first_to_finish(games):
        is_even_duel = len(game.players) == 2 and not game.has_opening
        seat = seat_of(name, game.players, aliases) if is_even_duel else None
        if seat is not None and (style := game.players[1 - seat].bot) in record:
            won, lost = record[style]
            record[style] = Duels(won + 1, lost) if seat in game.winners else Duels(won, lost + 1)
    return record


def next_to_beat(record: Mapping[str, Duels]) -> str | None:
    return next((style for style, tally in record.items() if not tally.won), None)
