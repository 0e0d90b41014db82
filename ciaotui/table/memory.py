"""What `reader` carries from one game to the next: only what the table saw."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ciaotui.bots.habits import Habits
from ciaotui.coach import past_games
from ciaotui.coach.seen import habits_in
from ciaotui.rules.players import Player


def recall(
    folder: Path, aliases: Mapping[str, str], players: Sequence[Player]
) -> dict[int, Habits]:
    """By seat, for the people, from their latest finished games in the saves folder."""
    return {
        seat: sum(
            (habits_in(*each) for each in past_games.saved(player.name, folder, aliases)), Habits()
        )
        for seat, player in enumerate(players)
        if not player.bot
    }
