"""Lets an input act only on the prompt that the person saw. All times are in seconds."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

READING_TIME = 0.2
"""Nobody reads a prompt and answers it sooner."""
FIRST_REPEAT = 0.7
REPEAT = 0.15
"""The times within which a held key repeats on any usual keyboard: at first, and from then on."""
TAPPING = 1.2
"""A key that is being tapped to hurry the table comes again within this."""
BURST = 0.02
"""Keys closer together than this were pasted."""


class _Press(NamedTuple):
    name: str
    at: float


_NEVER = _Press("", float("-inf"))


class InputFilter:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._shown_at = float("-inf")
        self._latest = _NEVER
        self._acted = _NEVER
        self._tapped = _NEVER
        self._arrivals: deque[float] = deque(maxlen=4096)

    @property
    def shown_for(self) -> float:
        return self.clock() - self._shown_at

    @property
    def has_changed(self) -> bool:
        """Since the last input that acted."""
        return self._shown_at >= self._acted.at

    @property
    def is_tapping(self) -> bool:
        """Whether the latest input is one of a run that began with nothing to choose."""
        return self._tapped is not _NEVER and self._latest is self._tapped

    def note_tap(self) -> None:
        """The latest input came while nothing was asked."""
        self._tapped = self._latest

    def renew(self) -> None:
        """Something new is being asked."""
        self._shown_at = self.clock()

    def note_arrival(self, at: float) -> None:
        """Notes the time of a key that still waits its turn."""
        self._arrivals.append(at)

    def begins_paste(self, at: float) -> bool:
        """Whether keys come faster than by hand, which may roll two over but not three."""
        while self._arrivals and self._arrivals[0] < at:
            self._arrivals.popleft()
        return len(self._arrivals) >= 3 and self._arrivals[2] < at + BURST

    def admits(self, name: str, at: float, *, guarded: bool) -> bool:
        """It is `guarded` where a slip would cost a pawn or a secret. Menus allow typing ahead."""
        before = self._latest
        self._latest = _Press(name, at)
        if name == self._tapped.name and at - self._tapped.at < TAPPING:
            self._tapped = self._latest
        is_again = name == before.name
        is_held = is_again and at - before.at < REPEAT
        is_doubled = is_again and name == self._acted.name and at - self._acted.at < FIRST_REPEAT
        if self.has_changed and (is_held or is_doubled):
            return False
        if guarded and (is_held or at - before.at < BURST or at < self._shown_at + READING_TIME):
            return False
        self._acted = self._latest
        return True
