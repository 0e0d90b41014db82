"""Lets a click count only for what the person aimed at."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen

DOUBLE_CLICK = 0.5
"""Seconds: the usual setting of desktops."""


class Clickable:
    """A widget that draws several things to click on."""

    def click_action(self, place: Offset) -> str:
        """`place` is within its content. Where there is nothing, this is empty."""
        raise NotImplementedError


def target_at(screen: Screen[Any], place: Offset) -> Hashable:
    """Is equal for any two places of one button, option or row."""
    try:
        widget, _ = screen.get_widget_at(*place)
    except NoWidget:
        return None
    if isinstance(widget, Clickable):
        return widget, widget.click_action(place - widget.content_region.offset) or place
    marks = screen.get_style_at(*place).meta
    return widget, marks.get("option"), marks.get("step"), marks.get("row")


class _Click(NamedTuple):
    target: Hashable
    place: Offset
    at: float


class ClickFilter:
    def __init__(self) -> None:
        self._pressed: Hashable = None
        self._latest = _Click(None, Offset(), float("-inf"))

    def note_press(self, target: Hashable) -> None:
        """None for a press that does not count."""
        self._pressed = target

    def admits_release(self, target: Hashable, place: Offset, at: float) -> bool:
        """Not if the mouse slid off, or a double click's first half put something else there."""
        latest = self._latest
        is_double = place == latest.place and at - latest.at < DOUBLE_CLICK
        pressed = self._pressed
        self._pressed = None
        if pressed is None or target != pressed or (is_double and target != latest.target):
            return False
        self._latest = _Click(target, place, at)
        return True
