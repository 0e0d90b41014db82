"""Events to the text of a log, one event a line."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, get_args

import orjson

from ciaotui.rules import events as ev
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


def head_for(start: ev.GameStarted) -> dict[str, Any]:
    """The usual game stays version 1, which every release reads."""
    return {"format": "ciaotui", "version": 2 if start.opening else 1}


def document(lines: Iterable[bytes], head: Mapping[str, Any]) -> bytes:
    return line(head)[:-1] + b', "events": [\n' + b",\n".join(lines) + b"\n]}\n"


def in_ascii(text: bytes) -> bytes:
    """The same JSON, in a form that no shell's pipe can garble."""
    return re.sub(
        r"[^\x00-\x7f]+", lambda found: json.dumps(found[0])[1:-1], text.decode()
    ).encode()


def dumps(events: Sequence[ev.Event]) -> bytes:
    start = events[0]
    assert isinstance(start, ev.GameStarted)
    return document((line(as_json(event)) for event in events), head_for(start))
