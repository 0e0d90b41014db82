"""What `reader` carries from one game to the next: only what the table saw."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ciaotui.bots.habits import Habits
from ciaotui.lines import Line, Span, line
from ciaotui.record import saves
from ciaotui.review.wording import Wording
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


def noticed(game: Game) -> list[Line]:
    """What `reader` has to say of the people that it played, once the game is over."""
    words, people = Wording(game.names), [seat for seat, bot in enumerate(game.bots) if not bot]
    return [
        line(Span("reader noticed: ", "dim"), words.name(seat), f" {remark}.")
        for seat in (people if "reader" in game.bots else [])
        for remark in habits_in(game, seat).remarks() or ["showed no habit to punish"]
    ]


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
