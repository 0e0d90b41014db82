"""Reads a log and replays every event through the rules."""

import os
import stat
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from ciaotui.base.errors import IllegalMove, LogError, UsageError, cause
from ciaotui.base.language import tr, tr_n
from ciaotui.base.text import as_clause, comma, printable
from ciaotui.log import schema, writer
from ciaotui.log.decode import MAX_BYTES, decode, holds_json, text_of
from ciaotui.log.text.reading import is_a_game_as_text, read_text
from ciaotui.rules import events as ev
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game
from ciaotui.rules.notes import NO_NOTES, TITLE, Notes, most_at, on_one_line
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player, check_table, logged_name_key
from ciaotui.rules.referee import decide

_KINDS = {name: kind for kind, name in writer.TYPES.items()}


class Loaded(NamedTuple):
    game: Game
    """All of the game, or its valid part if there is `damage`."""
    source: str
    damage: str | None = None
    text: str | None = None
    """The JSON as found, if the file is nothing but a whole log."""
    is_typed: bool = False
    """Whether it is a game as text."""

    @property
    def valid_part(self) -> str:
        events = len(self.game.events)
        turns = len(self.game.turns)
        return comma().join(
            [
                tr_n("{count} event", "{count} events", events),
                tr_n("{count} turn", "{count} turns", turns),
            ]
        )

    @property
    def complaint(self) -> str:
        if self.is_typed:
            return f"{self.source}: {self.damage}."
        advice = tr(
            "Add --recover to use the valid part ({valid_part}).", valid_part=self.valid_part
        )
        return f"{self.source}: {self.damage}. {advice}"

    def whole(self) -> Game:
        if self.damage:
            raise LogError(self.complaint)
        return self.game


def read(path: str | os.PathLike[str]) -> Loaded:
    source = printable(path)
    try:
        if stat.S_ISDIR(Path(path).stat().st_mode):
            raise LogError(tr("{source}: it is a folder, not a log.", source=source))
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LogError(
            tr("{source}: cannot read it: {why}.", source=source, why=cause(error))
        ) from None
    return parse(data, source)


def read_stdin() -> Loaded:
    return parse(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", tr("standard input"))


def parse(data: bytes, source: str) -> Loaded:
    try:
        whole = text_of(data)
        if not holds_json(whole) and is_a_game_as_text(whole):
            typed, slip = read_text(whole)
            return Loaded(typed, source, slip, is_typed=True)
        document, text, broken = decode(whole)
        log, malformed = _validate(document)
        game, illegal, unsettled = _replay(log.events)
    except LogError as error:
        raise LogError(f"{source}: {error}.") from None
    # Each stage sees only what the one before let through, so the last fault is the earliest.
    damage = illegal or malformed or broken or unsettled
    if game is None:
        raise LogError(f"{source}: {damage}.")
    game.notes = _notes(log.notes, len(game.turns))
    return Loaded(game, source, damage, None if damage else text)


def _notes(model: schema.Notes | None, turns: int) -> Notes:
    """A note that cannot be shown is no reason to refuse a log, and stays in its file."""
    if not model:
        return NO_NOTES
    by_key = model.turns or {}
    found = {TITLE: model.title} | {n: by_key.get(str(n)) for n in range(1, turns + 1)}
    texts = {
        place: on_one_line(text or "")[: most_at(place)].rstrip() for place, text in found.items()
    }
    return Notes({place: text for place, text in texts.items() if text})


def _at(number: int, fault: object) -> str:
    return tr("event {number}: {fault}", number=number, fault=fault)


def _drop_opening_of_version_1(document: dict[str, Any]) -> None:
    """To the first releases it is an unknown field, and all must read a log alike."""
    match document:
        case {"version": 1 | "1", "events": [dict(start), *_]}:
            start.pop("opening", None)


def _opening(model: schema.Opening | None, rules: Rules, seats: int) -> ev.Opening | None:
    if not model:
        return None
    opening = ev.Opening(**dict(model))
    usual = Board.opening(rules, seats)
    return None if opening == ev.Opening(usual.pawns, usual.rungs, usual.steps) else opening


def _validate(document: Any) -> tuple[schema.Log, str | None]:
    if not isinstance(document, dict) or document.get("format") != "ciaotui":
        raise LogError(tr("it is not a ciaotui log"))
    _drop_opening_of_version_1(document)
    try:
        return schema.Log.model_validate(document), None
    except ValidationError as refusal:
        error = refusal.errors(include_url=False)[0]
    place = error["loc"]
    value = error["input"]
    if place == ("version",) and isinstance(value, int) and value > writer.LATEST_VERSION:
        version = str(value)[:20]
        raise LogError(
            tr("it is a version {version} log; a newer ciaotui is needed", version=version)
        )
    problem = error["msg"].removeprefix("Value error, ").replace("Input should", "must")
    problem = tr("is missing") if error["type"] == "missing" else as_clause(problem)
    if len(place) == 1:
        raise LogError(f'"{place[0]}" {problem}')
    index = int(place[1])
    number = index + 1
    field = printable(".".join(map(str, place[3:]))[:40])
    if error["type"] == "union_tag_invalid":
        kind = printable(str(value["type"])[:40])
        raise LogError(
            tr(
                'event {number}: the type "{kind}" is unknown; a newer ciaotui is needed',
                number=number,
                kind=kind,
            )
        )
    if error["type"] == "extra_forbidden" or (field == "rules.reward" and isinstance(value, str)):
        raise LogError(
            tr(
                'event {number}: the rule in "{field}" is unknown; a newer ciaotui is needed',
                number=number,
                field=field,
            )
        )
    fault = f'"{field}": {problem}' if field else tr("it is not an event with a type")
    valid = schema.Log.model_validate({**document, "events": document["events"][:index]})
    return valid, _at(index + 1, fault)


def _start(model: schema.GameStarted) -> ev.GameStarted:
    players = tuple(Player(**dict(player)) for player in model.players)
    check_table(players, logged_name_key)  # A log may have names that only look alike.
    rules = Rules(**dict(model.rules))
    return ev.GameStarted(
        rules=rules,
        players=players,
        first=model.first,
        opening=_opening(model.opening, rules, len(players)),
        id=model.id,
        practice=bool(model.practice),
        forked_from=ev.Fork(**dict(model.forked_from)) if model.forked_from else None,
        match=ev.Match(**dict(model.match)) if model.match else None,
        at=model.at,
        scripted_turns=model.scripted_turns or 0,
    )


def _event(model: schema.Event) -> ev.Event:
    fields = vars(model).copy()
    event: ev.Event = _KINDS[fields.pop("type")](**fields)
    return event


def _replay(models: Sequence[schema.Event]) -> tuple[Game | None, str | None, str | None]:
    """The valid part, its first illegal event, and whether it stops in the middle of a move."""
    if not models:
        return None, None, tr("it has no events")
    if not isinstance(models[0], schema.GameStarted):
        return None, tr("event 1: a log must begin with game_started"), None
    try:
        game = Game(_start(models[0]))
    except (UsageError, IllegalMove) as error:
        return None, _at(1, as_clause(str(error))), None
    events = [game.start, *map(_event, models[1:])]
    index = 1
    while index < len(events):
        move = events[index]
        state = game.state
        if not isinstance(move, ev.Move):
            return (
                game,
                _at(index + 1, tr("the rules give no {type} here", type=models[index].type)),
                None,
            )
        if isinstance(move, ev.Doubted) and state.roll is None:
            # A public log tells the face in the next event. Any stand-in fails there just as well.
            told = events[index + 1] if index + 1 < len(events) else None
            state = state._replace(roll=told.face if isinstance(told, ev.Revealed) else 1)
        try:
            expected = decide(state, move)
        except IllegalMove as error:
            return game, _at(index + 1, error), None
        found = events[index : index + len(expected)]
        if found != expected:
            for number, (event, due) in enumerate(zip(found, expected, strict=False), index + 1):
                if event != due:
                    return game, _at(number, _mismatch(event, due)), None
            return game, None, _at(len(events) + 1, tr("it is cut off in the middle of a move"))
        game.apply(expected)
        index += len(expected)
    return game, None, None


def _mismatch(found: ev.Event, due: ev.Event) -> str:
    if type(found) is not type(due):
        return tr(
            "the rules give {due} here, not {found}",
            due=writer.TYPES[type(due)],
            found=writer.TYPES[type(found)],
        )
    if isinstance(due, ev.Revealed):
        return tr("the revealed face is not the one that was rolled")
    ours = writer.as_json(due)
    theirs = writer.as_json(found)
    field = next(each for each in (*ours, *theirs) if ours.get(each) != theirs.get(each))
    kind = ours["type"]
    says, gives = (writer.line(side.get(field)).decode() for side in (theirs, ours))
    return tr(
        '{kind} has "{field}": {says}, but the rules give {gives}',
        kind=kind,
        field=field,
        says=says,
        gives=gives,
    )
