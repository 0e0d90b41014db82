"""Ctrl+Z."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ciaotui.base.language import Phrase

NOT_WHILE_HOSTING = Phrase("Ctrl+Z is off while you host, as it would freeze every guest.")


def has_shell_above() -> bool:
    """Only a shell brings a stopped program back. It gives each job a process group of its own."""
    return sys.platform != "win32" and os.getpgrp() != os.getsid(0)


def stop_until_resumed() -> None:
    """Until `fg`: after `bg`, we would draw over the shell.

    The shell waits for the whole job to stop, with any `uv run` or script above us.
    """
    if sys.platform == "win32":
        return
    os.killpg(0, signal.SIGSTOP)
    with suppress(OSError):  # The terminal may be gone.
        while os.tcgetpgrp(0) != os.getpgrp():
            os.killpg(0, signal.SIGSTOP)


def would_stop_us() -> bool:
    """Whether Ctrl+Z would stop this program now."""
    if sys.platform == "win32":
        return False
    return has_shell_above() and signal.getsignal(signal.SIGTSTP) == signal.SIG_DFL


@contextmanager
def instead_of_suspending(handle: Callable[[], object]) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    usual = signal.signal(signal.SIGTSTP, lambda *_: handle())
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, usual)
