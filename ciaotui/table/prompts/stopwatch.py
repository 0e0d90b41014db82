"""Times a claim at one screen. If anything but thinking may have come between, it gives None."""

from collections.abc import Callable

from ciaotui.rules.events import LONGEST_PAUSE
from ciaotui.table.prompts.prompt import Cup, Medium, Prompt, ScreenState
from ciaotui.table.snapshot import Snapshot

_SHORTEST = 0.2
"""Seconds. Anything quicker was typed ahead."""


def _open_roll(snapshot: Snapshot) -> tuple[str, int] | None:
    """The game and the turn, while its claim is awaited from anyone."""
    play = snapshot.play
    return (play.game, play.turn) if play and play.view.phase == "claim" else None


def _table(snapshot: Snapshot) -> int | None:
    """Whoever comes to a club's table may have seen its roll on an earlier visit."""
    return snapshot.club.table if snapshot.club else None


def _can_see_the_roll(snapshot: Snapshot, screen: ScreenState) -> bool:
    if not snapshot.is_shared:
        return True
    return screen.cup is (Cup.PEEKED if screen.medium is Medium.FULL_SCREEN else Cup.HELD)


class Stopwatch:
    def __init__(self, clock: Callable[[], float], snapshot: Snapshot) -> None:
        """A roll that is open already was made before a resume or a lost connection."""
        self.clock = clock
        self._roll = _open_roll(snapshot)
        self._table = _table(snapshot)
        self._is_valid = False
        self._started_at: float | None = None

    def follow(self, snapshot: Snapshot, screen: ScreenState, prompt: Prompt) -> None:
        play = snapshot.play
        if _open_roll(snapshot) != self._roll:
            self._roll = _open_roll(snapshot)
            self._is_valid = screen.medium is not Medium.SCRIPT and _table(snapshot) == self._table
            self._started_at = None
        self._table = _table(snapshot)
        if not play or not prompt.is_awaited or prompt.dialog or play.has_asked_for_hint:
            self.discard()
        elif not _can_see_the_roll(snapshot, screen):
            if self._started_at is not None:
                self.discard()  # They put the cup down.
        elif self._started_at is None:
            self._started_at = self.clock()

    def discard(self) -> None:
        """For what only the front end knows of, such as its help."""
        self._is_valid = False

    def start_later(self) -> None:
        """The front end is not showing the roll yet."""
        self._started_at = None

    def reading(self, since_peek: float | None = None) -> float | None:
        """A phone says how long ago its cup was first lifted."""
        if not self._is_valid or self._started_at is None:
            return None
        seconds = self.clock() - self._started_at
        if since_peek is not None:
            seconds = min(seconds, since_peek)
        return round(seconds, 1) if _SHORTEST <= seconds <= LONGEST_PAUSE else None
