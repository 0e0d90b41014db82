"""Which puzzles were answered on which day. No log has this, so it has a file of its own."""

from datetime import date, timedelta
from itertools import count
from pathlib import Path

from ciaotui.base import small_files
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import config_folder
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, line
from ciaotui.base.small_files import Document, Unreadable
from ciaotui.base.text import comma

VERSION = 1
A_DAY = 5
Days = dict[str, list[bool]]
"""Whether each answer so far was right, by ISO date."""


def _path() -> Path:
    return config_folder() / "puzzles.json"


def _days_in(stored: Document) -> Days:
    """A day that makes no sense costs that day alone."""
    days = stored.get("days", {})
    if stored.get("version", VERSION) != VERSION:
        raise Unreadable(_path(), tr("a newer ciaotui is needed"))
    if not isinstance(days, dict):
        raise Unreadable(_path(), tr('its "{name}" is not valid', name="days"))
    return {
        day: [bool(mark) for mark in marks[:A_DAY]]
        for day, marks in days.items()
        if isinstance(marks, list)
    }


def load() -> Days:
    """A file that cannot be read is named when an answer is to be kept."""
    try:
        return _days_in(small_files.read(_path()))
    except Unreadable:
        return {}


class Attempt:
    """A try at one day's puzzles. It counts if they were today's when they were set."""

    def __init__(self, day: date, today: date) -> None:
        self.day = day
        self.marks = load().get(day.isoformat(), [])
        self._counts = day == today

    def answer(self, is_right: bool) -> str | None:
        """Returns a notice if it could not be kept."""
        self.marks.append(is_right)
        if not self._counts:
            return None
        try:
            small_files.change(_path(), self._added_to)
        except CiaoError as error:
            return tr("{error} Your streak is not kept.", error=error)
        return None

    def _added_to(self, stored: Document) -> Document:
        """Where another window has answered a puzzle first, that answer stands."""
        day = self.day.isoformat()
        earlier = _days_in(stored).get(day, [])
        marks = earlier + self.marks[len(earlier) :]
        self.marks = marks[: len(self.marks)]
        return stored | {"version": VERSION, "days": stored.get("days", {}) | {day: marks}}


def streak(days: Days, today: date) -> int:
    """Days in a row with all five answered. It lasts until a whole day has been missed."""

    def is_done(ago: int) -> bool:
        return len(days.get((today - timedelta(ago)).isoformat(), [])) == A_DAY

    latest = 0 if is_done(0) else 1
    return next(ago for ago in count(latest) if not is_done(ago)) - latest


def status() -> Line:
    """Today's answers and the streak, in a few words."""
    days = load()
    done = len(days.get(date.today().isoformat(), []))
    answered = Span(f"{done}/{A_DAY}", "dim" if done == A_DAY else "accent")
    if run := streak(days, date.today()):
        return line(answered, Span(comma() + tr("streak {days}", days=run), "dim"))
    return [answered]
