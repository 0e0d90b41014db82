"""A person's earlier games, found by their name, and their decisions in each."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from ciaotui.bots.habits import Asked, Habits, Said
from ciaotui.bots.strangers import has_stranger
from ciaotui.log import saves
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.players import Player, known_as, name_key

GAMES = 20
"""The most that count: people change."""


def seat_of(name: str, players: Sequence[Player], aliases: Mapping[str, str]) -> int | None:
    wanted = name_key(known_as(name, aliases))
    for seat, player in enumerate(players):
        if not player.bot and name_key(known_as(player.name, aliases)) == wanted:
            return seat
    return None


def shows_habits(players: Sequence[Player]) -> bool:
    """Whether such a game counts. Against a stranger, the most regular play may be the best."""
    return not has_stranger(players)


def among(
    name: str, games: Iterable[Game], aliases: Mapping[str, str], most: int = GAMES
) -> list[tuple[Game, int]]:
    """The first few of these games that they played in, each with their seat."""
    usual = (game for game in games if shows_habits(game.start.players))
    found = ((game, seat_of(name, game.start.players, aliases)) for game in usual)
    return list(islice(((game, seat) for game, seat in found if seat is not None), most))


def saved(
    name: str, folder: Path, aliases: Mapping[str, str], most: int = GAMES
) -> list[tuple[Game, int]]:
    """The latest first."""
    games = saves.finished(folder, lambda each: seat_of(name, each.players, aliases) is not None)
    return among(name, games, aliases, most)


def own_turns(game: Game, seat: int) -> list[Turn]:
    """Without those that a stand-in, a timer or the tutorial played for them."""
    return [
        turn
        for turn in game.turns[game.start.scripted_turns :]
        if turn.bots[seat] == game.start.players[seat].bot
        and not (turn.answers and turn.answers[seat] == "timeout")
    ]


def habits_in(game: Game, seat: int) -> Habits:
    """A seat's moves, as the table saw them."""
    return Habits.seen_in(map(Turn.seen, own_turns(game, seat)), seat)


def decisions_in(game: Game, seat: int) -> Habits:
    """A seat's moves, with all that the log knows."""
    said = []
    asked = []
    for turn in own_turns(game, seat):
        if turn.seat == seat:
            said.append(Said(turn.number, turn.before, turn.roll, turn.claim))
        elif isinstance(turn.claim, int) and seat in (choices := turn.choices()):
            asked.append(Asked(turn.number, turn.before, seat, turn.claim, choices[seat]))
    return Habits(tuple(said), tuple(asked))
