"""Runs the app as the whole program, and ends it cleanly whatever stops it."""

import asyncio
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from ciaotui.base import event_loop
from ciaotui.base.errors import CiaoError, crash_report
from ciaotui.tui.internals import ask_for_alternate_keys, read_terminal_with
from ciaotui.tui.key_parser import KeyParser
from ciaotui.tui.local import LocalApp


class _Forgiving:
    """A terminal that may be closed under us. Textual would hang if a write to it failed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


async def _run(app: LocalApp) -> None:
    loop = asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(app.exit))
    await app.run_async()


def run_to_the_end(app: LocalApp) -> str | None:
    """Returns a word on where the game is saved."""
    read_terminal_with(KeyParser)
    ask_for_alternate_keys()
    # Textual writes to the original standard error, whatever `sys.stderr` has become.
    sys.__stderr__ = sys.stderr = cast(TextIO, _Forgiving(sys.stderr))  # type: ignore[misc, assignment]
    # Guests' apps may outlive this one, and each puts back the streams that it found.
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        event_loop.run(_run(app))
    if not app.failure:
        return app.farewell()
    is_expected = isinstance(app.failure, CiaoError)
    fault = str(app.failure) if is_expected else crash_report(app.failure)
    raise CiaoError(f"{fault} {app.farewell() or ''}".strip())
