"""Saying and asking, a line at a time."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import current_thread, main_thread
from unicodedata import normalize

from ciaotui.language import Phrase, tr
from ciaotui.layouts import latin
from ciaotui.words.lines import Part, line, plain

_ERASE = "\x1b[H\x1b[2J\x1b[3J"
NOT_A_CHOICE = Phrase("That is not one of the choices. Type ? for help, or q to stop.")
_question_is_open = False


def say(*parts: Part) -> None:
    global _question_is_open
    if _question_is_open and is_interactive():
        print()
    _question_is_open = False
    print(plain(line(*parts)), flush=True)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def ask(*parts: Part) -> None:
    """Unless the question still stands, with nothing said or typed since."""
    global _question_is_open
    if not _question_is_open:
        print(plain(line(*parts)), end=" " if is_interactive() else "\n", flush=True)
    _question_is_open = True


def next_line() -> str:
    """Raises EOFError at the end of the input."""
    global _question_is_open
    if not sys.stdin:
        raise EOFError
    source = sys.stdin.buffer
    if current_thread() is not main_thread():
        # A thread that waits in a buffer holds its lock, and Python could not exit.
        source = getattr(source, "raw", source)
    typed = source.readline(1000)
    _question_is_open = False
    if not typed:
        raise EOFError
    return typed.decode(sys.stdin.encoding, "replace").strip()


def forget_typing() -> None:
    """Drops a line that has been begun, as it was meant for a question that is gone."""
    if sys.platform != "win32":
        import termios

        with suppress(termios.error):
            termios.tcflush(0, termios.TCIFLUSH)


def read(*parts: Part) -> str:
    ask(*parts)
    return next_line()


def key_of(typed: str) -> str:
    """A word counts by its first letter, in any layout."""
    return latin(typed[0]) if typed.isalpha() or len(typed) == 1 else normalize("NFKC", typed)


def can_erase() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        # There TERM is unset, and the console takes escape sequences once it is told to.
        from textual.drivers import win32

        mode = win32.get_console_mode(sys.stdout)
        return win32.set_console_mode(sys.stdout, mode | win32.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
    return os.environ.get("TERM", "dumb") != "dumb"


def _eraser() -> str:
    return _ERASE if can_erase() else "\n" * 100


@contextmanager
def private(*, erase_after: bool) -> Iterator[None]:
    """While a roll is on the screen. Ctrl+Z must not leave it above the shell's prompt."""
    if not is_interactive():
        yield
        return
    eraser = _eraser()
    try:
        with _erasing_on_suspend(eraser):
            yield
    finally:
        if erase_after:
            print(eraser, end="", flush=True)


@contextmanager
def _erasing_on_suspend(eraser: str) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return

    again = tr("Your roll was erased. Type r to see it again:") + " "

    def suspend(*_: object) -> None:
        os.write(sys.stdout.fileno(), eraser.encode())
        os.kill(os.getpid(), signal.SIGSTOP)
        os.write(sys.stdout.fileno(), again.encode())

    usual = signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, usual)
