"""Runs the app as the whole program, and ends it cleanly whatever stops it."""

import signal
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from ciaotui.errors import CiaoError, crash_report
from ciaotui.ui.app import LocalApp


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


def run_to_the_end(app: LocalApp) -> str | None:
    """Returns a word on where the game is saved."""

    def stop(*_: object) -> None:
        if app._loop:
            app._loop.call_soon_threadsafe(app.exit)

    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    vars(sys)["__stderr__"] = sys.stderr = cast(TextIO, _Forgiving(sys.stderr))
    # Guests' apps may outlive this one, and each puts back the streams that it found.
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        app.run()
    whereabouts = app.table.whereabouts if app.table else None
    if isinstance(app.failure, CiaoError):
        raise app.failure
    if app.failure:
        raise CiaoError(f"{crash_report(app.failure)} {whereabouts or ''}".strip())
    return whereabouts
