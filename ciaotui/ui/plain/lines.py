"""Saying and asking, a line at a time."""

import sys
from collections.abc import Collection

from ciaotui.lines import Part, line, plain
from ciaotui.ui.keyboard import latin


def say(*parts: Part) -> None:
    print(plain(line(*parts)), flush=True)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def read(*prompt: Part) -> str:
    """Raises EOFError at the end of the input."""
    print(plain(line(*prompt)), end=" " if is_interactive() else "\n", flush=True)
    typed = sys.stdin.buffer.readline(1000) if sys.stdin else b""
    if not typed:
        raise EOFError
    return typed.decode(sys.stdin.encoding, "replace").strip()


def ask(prompt: Part, choices: Collection[str]) -> str:
    """One of `choices`, typed alone or as the first letter of a word. "q" leaves."""
    while True:
        typed = read(prompt)
        key = latin(typed[0]) if typed.isalpha() else typed
        if key in choices:
            return key
        if key == "q":
            raise EOFError
        say("That is not one of the choices. Type q to stop.")
