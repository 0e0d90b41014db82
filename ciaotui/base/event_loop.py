"""The event loop that tables run in."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any

_WAKE_SECONDS = 0.2


def _selector_loop() -> asyncio.AbstractEventLoop:
    """Windows' default loop closes a listener when one client resets (CPython issue 93821)."""
    loop = asyncio.SelectorEventLoop()

    def wake() -> None:
        """There, Ctrl+C is noticed only when this loop wakes."""
        loop.call_later(_WAKE_SECONDS, wake)

    if sys.platform == "win32":
        wake()
    return loop


def run(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=_selector_loop) as runner:
        runner.run(main)
