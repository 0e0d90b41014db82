"""One person's record against each rival, from the summaries of their games."""

import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ciaotui.base.text import listing
from ciaotui.bots.rivals import shown_names
from ciaotui.bots.styles import STYLES
from ciaotui.coach.past_games import seat_of
from ciaotui.log import saves
from ciaotui.log.summary import SaveSummary, first_to_finish, quick_summary, seemingly_unfinished
from ciaotui.settings import Settings

_FILES_AT_ONCE = 25


class Duels(NamedTuple):
    won: int = 0
    lost: int = 0


def against_rivals(
    name: str, games: Iterable[SaveSummary], aliases: Mapping[str, str]
) -> dict[str, Duels]:
    """Someone's wins and losses against each style, in even two-player games."""
    record = dict.fromkeys(STYLES, Duels())
    for game in first_to_finish(games):
        is_even_duel = len(game.players) == 2 and not game.has_opening
        seat = seat_of(name, game.players, aliases) if is_even_duel else None
        if seat is not None and (style := game.players[1 - seat].bot) in record:
            won, lost = record[style]
            record[style] = Duels(won + 1, lost) if seat in game.winners else Duels(won, lost + 1)
    return record


class HomeRecord(NamedTuple):
    record: Mapping[str, Duels]
    to_beat: str | None
    unfinished: str
    """The players of a game that waits."""


def standing(folder: Path, settings: Settings) -> HomeRecord:
    games = []
    for count, path in enumerate(saves.files(folder), 1):
        if count % _FILES_AT_ONCE == 0:
            time.sleep(0.001)  # Lets the screen's thread have Python for a while.
        if game := quick_summary(path):
            games.append(game)
    record = against_rivals(settings.name, games, settings.aliases)
    to_beat = next((style for style, duels in record.items() if not duels.won), None)
    unfinished = next(seemingly_unfinished(games), None)
    return HomeRecord(
        record, to_beat, listing(shown_names(unfinished.players) if unfinished else ())
    )
