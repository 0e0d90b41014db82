"""Slow work beside an event loop."""

from collections.abc import Callable
from contextvars import copy_context
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]
"""A function that is told how far some work has come, from 0 to 1."""


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but quitting does not wait for the work."""
    import asyncio
    from concurrent.futures import Future

    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=copy_context().run, args=[run], daemon=True).start()
    return await asyncio.wrap_future(outcome)
