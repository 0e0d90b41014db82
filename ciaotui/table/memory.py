"""What `reader` carries from one game to the next: only what the table saw."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ciaotui.bots.habits import Habits
from ciaotui.record import saves
from ciaotui.rules.game import Game
from ciaotui.rules.players import person

GAMES = 20
"""The most games of one person that are remembered."""
_FILES = 200


def habits_in(game: Game, seat: int) -> Habits:
    """Of the seat's own player: turns that a stand-in played for them are left out."""
    habits, own = Habits(), game.start.players[seat].bot
    for turn in game.turns:
        if turn.bots[seat] == own and not (turn.answers and turn.answers[seat] == "timeout"):
            habits.note(turn.seen(), seat)
    return habits


def recall(folder: Path, names: Sequence[str]) -> dict[int, Habits]:
    """By seat, from the latest finished games in the saves folder."""
    seats = {person(name): seat for seat, name in enumerate(names)}
    found: dict[int, list[Habits]] = {seat: [] for seat in seats.values()}
    counted = set()
    for path, reading in islice(saves.readings(saves.files(folder)), _FILES):
        game = reading.game
        if game.finished and not game.start.practice and game.start.id not in counted:
            counted.add(game.start.id or str(path))
            for was, player in enumerate(game.start.players):
                if not player.bot and (seat := seats.get(person(player.name))) is not None:
                    found[seat].append(habits_in(game, was))
    return {seat: sum(habits[:GAMES], Habits()) for seat, habits in found.items() if habits}
