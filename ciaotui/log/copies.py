"""Games made from another, without its notes: its public side, a nameless copy, or a part."""

import re
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.notation import rules_as_text
from ciaotui.rules.players import name_key, nameless

_DERIVED = "text-"


def derived_id(game: Game, date: str) -> str:
    """For a typed game, so that it is the same game each time. It rests on no hidden roll."""
    seen = [(turn.claim, turn.doubter, turn.seen().shown) for turn in game.turns]
    facts = list(map(name_key, game.names)), date, rules_as_text(game.rules), game.start.first, seen
    return _DERIVED + sha256(ascii(facts).encode()).hexdigest()[:16]


def has_derived_id(game: Game) -> bool:
    return (game.start.id or "").startswith(_DERIVED)


def _rebuild(start: ev.GameStarted, events: Iterable[ev.Event]) -> Game:
    return Game.of([start, *events])


def _untimed(event: ev.Event) -> ev.Event:
    return replace(event, took=None) if isinstance(event, ev.Claimed | ev.Admitted) else event


def public(game: Game) -> Game:
    """A copy that holds only what the table saw. Until the end, a pause could give a roll away."""
    events = (replace(e, face=None) if isinstance(e, ev.Rolled) else e for e in game.events[1:])
    return _rebuild(game.start, events if game.finished else map(_untimed, events))


def shareable(game: Game, *, reveal: bool = False) -> Game:
    """An unfinished game keeps its secrets unless they are asked for."""
    return game if game.finished or reveal else public(game)


def for_guests(game: Game) -> Game:
    """While a hosted game goes on, guesses and the answers that did not count stay unseen."""
    if game.finished:
        return game
    return Game.of(map(_as_seen, public(game).events))


def _as_seen(event: ev.Event) -> ev.Event:
    if isinstance(event, ev.Doubted):
        return replace(event, answers=None, guesses=None)
    return replace(event, guesses=None) if isinstance(event, ev.Believed) else event


def begins(game: Game, part: Game) -> bool:
    """Whether `part` is a beginning of `game`, or all of it. Names and times may differ."""
    if game.has_hidden_rolls or part.has_hidden_rolls:
        game = public(game)
        part = public(part)
    moves = anonymous(part).events[1:]
    return anonymous(game).events[1 : len(moves) + 1] == moves


def _anonymous_match(match: ev.Match | None) -> ev.Match | None:
    """A random id stays. Any other may tell something, such as a date."""
    if not match or re.fullmatch("[0-9a-f]+", match.id):
        return match
    return replace(match, id=sha256(match.id.encode()).hexdigest()[:16])


def anonymous(game: Game) -> Game:
    match = _anonymous_match(game.start.match)
    players = nameless(game.start.players)
    events = (replace(e, at=None) if isinstance(e, ev.Move) else e for e in game.events[1:])
    # An id that was derived from the names could confirm a guess at them.
    game_id = None if has_derived_id(game) else game.start.id
    start = replace(game.start, players=players, match=match, at=None, id=game_id)
    return _rebuild(start, map(_untimed, events))


def before(game: Game, start: ev.GameStarted, turn: int) -> Game:
    """The game's turns before this one, under a new `start`."""
    events: list[ev.Event] = []
    rolls = 0
    for event in game.events[1:]:
        rolls += isinstance(event, ev.Rolled)
        if rolls == turn:
            break
        if not isinstance(event, ev.SeatChanged):
            events.append(_untimed(event))
    return _rebuild(start, events)
