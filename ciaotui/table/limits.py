"""A room's own limits. docs/network.md states the same figures."""

import time
from collections.abc import Callable

LEAST_PATIENCE = 30
MOST_PATIENCE = 120
RETRY_SECONDS = 5
"""The time between tries at a failed save, where there is no host to ask."""
NO_GUEST_SECONDS = 30
"""In a lobby that no guest has come to, before the host is told the usual causes."""
READING_SECONDS = 10
"""The time that someone has who comes back to a question. A shorter timer shortens it."""
KEPT_GAMES = 20
"""How many of an evening's games are kept, for their replays and for the coach."""
QUEUE = 10
WATCHERS = 20
"""Few enough to leave connections for the players."""
RESTING = 5
SEAT_REQUEST_SECONDS = 10
"""In the first lobby, how long a seat's old screen has to fall silent before its name moves on."""
REACTION_SECONDS = 4
NEWS_SECONDS = 15


class Allowance:
    """A rate limit: so much at once, and so much more each second."""

    def __init__(
        self, burst: float, rate: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._rate = rate
        self._clock = clock
        self._left = burst
        self._at = clock()

    def left(self) -> float:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def take(self, amount: float = 1) -> bool:
        if self.left() < amount:
            return False
        self._left -= amount
        return True

    def charge(self, amount: float) -> None:
        """Takes an amount for what is done already, even if that means a debt."""
        self._left = self.left() - amount


def commands(clock: Callable[[], float]) -> Allowance:
    return Allowance(60, 10, clock)


def reactions(clock: Callable[[], float]) -> Allowance:
    return Allowance(3, 1 / 3, clock)
