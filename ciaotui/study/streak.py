"""Which puzzles were answered on which day. No log has this, so it has a file of its own."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import orjson

from ciaotui.errors import SaveError, cause
from ciaotui.folders import config_folder, make_folder, write_whole

VERSION = 1
A_DAY = 5
Days = dict[str, list[bool]]
"""By ISO date: whether each answer so far was right."""


def _path() -> Path:
    return config_folder() / "puzzles.json"


def _stored() -> Days | None:
    """None if there is a file that this version cannot read."""
    try:
        stored = orjson.loads(_path().read_bytes())
        if stored["version"] == VERSION:
            return {day: list(map(bool, marks))[:A_DAY] for day, marks in stored["days"].items()}
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        pass
    return None


def load() -> Days:
    return _stored() or {}


def note(day: date, marks: list[bool]) -> None:
    """Only today's count. A file that cannot be read is set aside, not lost."""
    if day != date.today():
        return
    days = _stored()
    if days is None:
        with suppress(OSError):
            _path().replace(_path().with_suffix(".unread"))
    document = {"version": VERSION, "days": (days or {}) | {day.isoformat(): marks}}
    try:
        make_folder(config_folder())
        write_whole(_path(), orjson.dumps(document), durable=False)
    except OSError as error:
        raise SaveError(f"Cannot keep your streak: {cause(error)}.") from None


def streak(days: Days, today: date) -> int:
    """Days in a row with all five answered. It lasts until a whole day has been missed."""

    def is_done(ago: int) -> bool:
        return len(days.get((today - timedelta(ago)).isoformat(), [])) == A_DAY

    latest = 0 if is_done(0) else 1
    return next(ago for ago in count(latest) if not is_done(ago)) - latest
