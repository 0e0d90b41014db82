"""Saying and asking, a line at a time."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from threading import current_thread, main_thread
from unicodedata import normalize

from ciaotui.base import suspending
from ciaotui.base.keyboard_layouts import latin
from ciaotui.base.language import Phrase
from ciaotui.base.lines import Part, line, plain, wrap
from ciaotui.base.terminal import ERASE_UPWARD

if sys.platform != "win32":
    import termios

_TO_ALTERNATE_SCREEN = "\x1b[?1049h\x1b[H\x1b[J"
_FROM_ALTERNATE_SCREEN = ERASE_UPWARD + "\x1b[?1049l"
"""It erases first, for a terminal that has only one screen."""
_OUT_OF_SIGHT = "\n" * 100
_WORDS_FOR_KEYS = {"believe": "b", "doubt": "d", "yes": "y", "no": "n", "quit": "q", "help": "?"}
NOT_A_CHOICE = Phrase("That is not one of the choices. Type ? for help, or q to stop.")
_ROLL_ERASED = Phrase("Your roll was erased. Type r to see it again:")
_question_is_open = False


def _wrapped(parts: Sequence[Part]) -> str:
    """A terminal would break words. What is there to be copied stays in one line."""
    text = plain(line(*parts))
    if not sys.stdout.isatty() or "://" in text or "ssh " in text:
        return text
    width = shutil.get_terminal_size().columns - 1
    return "\n".join(plain(row) for each in text.split("\n") for row in wrap(each, width))


def say(*parts: Part) -> None:
    global _question_is_open
    if _question_is_open and is_interactive():
        print()
    _question_is_open = False
    print(_wrapped(parts), flush=True)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def ask(*parts: Part) -> None:
    """Prints a question, unless it still stands with nothing said or typed since."""
    global _question_is_open
    if not _question_is_open:
        print(_wrapped(parts), end=" " if is_interactive() else "\n", flush=True)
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
        with suppress(termios.error):
            termios.tcflush(0, termios.TCIFLUSH)


def read(*parts: Part) -> str:
    ask(*parts)
    return next_line()


def key_of(typed: str) -> str:
    """The key for one character in any layout, or for one of a few words."""
    if len(typed) == 1:
        return latin(typed)
    word = normalize("NFKC", typed).lower()
    return _WORDS_FOR_KEYS.get(word, word)


def can_erase() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        # There TERM is unset, and the console takes escape sequences once it is told to.
        from textual.drivers import win32

        mode = win32.get_console_mode(sys.stdout)
        return win32.set_console_mode(sys.stdout, mode | win32.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
    return os.environ.get("TERM", "dumb") != "dumb"


@contextmanager
def private(*, is_shared: bool) -> Iterator[None]:
    """Surrounds the showing of a roll. On a shared screen, no trace of it stays afterwards."""
    if not is_interactive():
        yield
        return
    before, after = "", _OUT_OF_SIGHT
    if is_shared and can_erase():
        before, after = _TO_ALTERNATE_SCREEN, _FROM_ALTERNATE_SCREEN
    print(before, end="", flush=True)
    try:
        with _hiding_on_suspend(before, after):
            yield
    finally:
        if is_shared:
            print(after, end="", flush=True)


def erase_private(*, will_show_it: bool) -> None:
    """For a shared `private`: more text would push the roll into the scrollback."""
    if is_interactive() and can_erase():
        print(ERASE_UPWARD, end="", flush=True)
        if not will_show_it:
            say(_ROLL_ERASED)


def _write_now(text: str) -> None:
    """For a signal's handler, which may come in the middle of a print."""
    os.write(sys.stdout.fileno(), text.encode())


def _hiding_on_suspend(before: str, after: str) -> AbstractContextManager[None]:
    """Ctrl+Z must not leave a roll above the shell's prompt."""
    again = f"{before}{_ROLL_ERASED} "

    def suspend() -> None:
        _write_now(after)
        suspending.stop_until_resumed()
        _write_now(again)

    return (
        suspending.instead_of_suspending(suspend) if suspending.would_stop_us() else nullcontext()
    )


def refusing_to_suspend() -> AbstractContextManager[None]:
    refusal = f"\n{suspending.NOT_WHILE_HOSTING}\n".encode()
    return suspending.instead_of_suspending(lambda: os.write(sys.stderr.fileno(), refusal))
