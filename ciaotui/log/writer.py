"""Events to the text of a log, one event a line."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, get_args

import orjson

from ciaotui.rules import events as ev
from ciaotui.rules.notes import NO_NOTES, Notes
from ciaotui.rules.options import Rules

LATEST_VERSION = 2
TYPES: dict[type, str] = {
    kind: re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in get_args(ev.Event)
}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Rules):
        return value.as_recorded()
    if not is_dataclass(value):
        return value
    return {
        field.name: _plain(item)
        for field in fields(value)
        if (item := getattr(value, field.name)) is not field.default
        or field.name == "first"  # It has a default in Python, but none in the log.
    }


def as_json(event: ev.Event) -> dict[str, Any]:
    return {"type": TYPES[type(event)], **_plain(event)}


def line(value: Any) -> bytes:
    """JSON on one line, with a space after each comma and colon."""
    spread = orjson.dumps(value, option=orjson.OPT_INDENT_2)
    return re.sub(rb"(,?)\n *", lambda found: b", " if found[1] else b"", spread)


def _notes_json(notes: Notes) -> dict[str, Any]:
    turns = {str(number): notes.on(number) for number in notes.turns}
    return {name: value for name, value in (("title", notes.title), ("turns", turns)) if value}


def head_for(start: ev.GameStarted, notes: Notes = NO_NOTES) -> dict[str, Any]:
    """The usual game stays version 1, which every release reads."""
    head = {"format": "ciaotui", "version": 2 if start.opening else 1}
    return head | {"notes": _notes_json(notes)} if notes.texts else head


def taken_apart(text: str) -> tuple[dict[str, Any], list[bytes]]:
    """A log's head and its events' lines, with all the fields that this version does not know."""
    # Numbers stay as they were written: one that is too large would come back as a float.
    head = json.loads(text, parse_int=orjson.Fragment, parse_float=orjson.Fragment)
    return head, list(map(line, head.pop("events")))


def document(lines: Iterable[bytes], head: Mapping[str, Any]) -> bytes:
    return line(head)[:-1] + b', "events": [\n' + b",\n".join(lines) + b"\n]}\n"


def in_ascii(text: bytes) -> bytes:
    """The same JSON, in a form that no shell's pipe can garble."""
    return re.sub(
        r"[^\x00-\x7f]+", lambda found: json.dumps(found[0])[1:-1], text.decode()
    ).encode()


def dumps(events: Sequence[ev.Event], notes: Notes = NO_NOTES) -> bytes:
    start = events[0]
    assert isinstance(start, ev.GameStarted)
    return document((line(as_json(event)) for event in events), head_for(start, notes))
