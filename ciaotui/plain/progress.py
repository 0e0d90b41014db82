"""A progress bar on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from rich.cells import cell_len

from ciaotui.base.threads import Progress

_QUIET_SECONDS = 0.4
_WIDTH = 30


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """On a terminal, and only once the work has proved to be long, even if it reports nothing."""
    if not sys.stderr or not sys.stderr.isatty():
        yield lambda done: None
        return
    share = 0.0
    is_done = Event()

    def note(done: float) -> None:
        nonlocal share
        share = done

    def draw() -> None:
        if is_done.wait(_QUIET_SECONDS):
            return
        while True:
            bar = ("#" * round(_WIDTH * share)).ljust(_WIDTH, ".")
            spinner = "|/-\\"[int(time.monotonic() * 5) % 4]
            print(f"\r{label} [{bar}] {share:4.0%} {spinner}", end="", file=sys.stderr, flush=True)
            if is_done.wait(0.1):
                break
        print(f"\r{' ' * (cell_len(label) + _WIDTH + 10)}\r", end="", file=sys.stderr, flush=True)

    drawing = Thread(target=draw, daemon=True)
    drawing.start()
    try:
        yield note
    finally:
        is_done.set()
        drawing.join()
