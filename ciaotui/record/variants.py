"""Games made from another: its public side, a nameless copy, or its first turns."""

from collections.abc import Iterable
from dataclasses import replace

from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player


def _rebuild(start: ev.GameStarted, events: Iterable[ev.Event]) -> Game:
    moves: list[list[ev.Event]] = []
    for event in events:
        if isinstance(event, ev.Move):
            moves.append([])
        moves[-1].append(event)
    game = Game(start)
    for move in moves:
        game.apply(move)
    return game


def public(game: Game) -> Game:
    """Only what the table saw."""
    events = (replace(e, face=None) if isinstance(e, ev.Rolled) else e for e in game.events[1:])
    return _rebuild(game.start, events)


def shareable(game: Game, *, reveal: bool = False) -> Game:
    """An unfinished game keeps its secrets unless they are asked for."""
    return game if game.finished or reveal else public(game)


def for_guests(game: Game) -> Game:
    """While a hosted game goes on, even the answers that did not count stay unseen."""
    if game.finished:
        return game
    events = public(game).events[1:]
    return _rebuild(
        game.start, (replace(e, answers=None) if isinstance(e, ev.Doubted) else e for e in events)
    )


def anonymous(game: Game) -> Game:
    players = tuple(
        Player(f"Player {seat}", player.bot) for seat, player in enumerate(game.start.players, 1)
    )
    events = (replace(e, at=None) if isinstance(e, ev.Move) else e for e in game.events[1:])
    return _rebuild(replace(game.start, players=players, at=None), events)


def until(game: Game, start: ev.GameStarted, turn: int, *, claimed: bool) -> Game:
    """The game up to the roll of `turn`, or its claim, under a new `start`."""
    events: list[ev.Event] = []
    rolls = 0
    for event in game.events[1:]:
        if isinstance(event, ev.SeatChanged):
            continue
        events.append(event)
        rolls += isinstance(event, ev.Rolled)
        if rolls == turn and isinstance(event, ev.Claimed if claimed else ev.Rolled):
            break
    return _rebuild(start, events)
