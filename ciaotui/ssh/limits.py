"""How much any one guest may ask of the host. docs/hosting.md states the same figures."""

import time

CONNECTIONS = 40
WATCHERS = 20
"""Few enough to leave connections for the players."""
STRANGERS_PER_ADDRESS = 16
"""Connections that have not given a code yet."""
LOGIN_SECONDS = 30
JOIN_SECONDS = 120
"""From a right code to a name, or to a session at all."""
WRONG_CODE_SECONDS = 2.0
"""The wait for any verdict once an address has used up its wrong codes."""
UNSENT_BYTES = 1_000_000
LARGEST_SCREEN = (250, 80)
HEAVY = 10
"""What a resize or a new page costs, in keys."""


class Allowance:
    """So much at once, and so much more each second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._at = burst, time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left

    def take(self, amount: float = 1) -> bool:
        if enough := self.left() >= amount:
            self._left -= amount
        return enough

    def charge(self, amount: float) -> None:
        """For what is done already, even if that means a debt."""
        self._left = self.left() - amount


def new_connections() -> Allowance:
    return Allowance(40, 5)


def wrong_codes() -> Allowance:
    return Allowance(5, 5 / 60)


def keys() -> Allowance:
    return Allowance(100, 50)


def input_bytes() -> Allowance:
    return Allowance(16_000, 2_000)
