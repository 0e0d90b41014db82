"""Turns a terminal's bytes into keys, without the terminal's own replies."""

import re
import time
from collections.abc import Iterable

from textual import constants, events
from textual.message import Message

from ciaotui.tui.internals import XTermParser

_ESCAPE = "\x1b"
_STRING = r"(?:\]\d+;|P(?:[>!]\||\d[$+]r)|_G\w=)[ -~]{0,999}"
"""The body of a reply that is text, such as a colour or the terminal's name."""
_REPLY = re.compile(
    rf"\x1b(?:{_STRING}(?:\x07|\x1b\\)|\[[?>=]?[\d;]*\d;?[cn]|\[\?\d+u|\[[1-9];[\d;]+t)"
)
_SURELY_A_SEQUENCE = rf"{_STRING}\x1b?|\[[?>=][\d;]{{0,99}}|\[\d*[;:][\d;:]{{0,9999}}"
_MAYBE_TYPED = r"\]\d{0,3}|P(?:[>!]|\d[$+]?)?|_(?:G\w?)?|\[\d{0,9}|"
"""Alt with a key, and then a digit, begin as some replies do."""
_UNFINISHED = re.compile(rf"\x1b(?:(?P<sure>{_SURELY_A_SEQUENCE})|{_MAYBE_TYPED})\Z")
_REST_OF_A_SEQUENCE = 2
"""Seconds."""
_WORD = re.compile(r"\x1b\[([\d:]+;[\d:]*;)(\d+(?::\d+)+)u")
"""An input method's word in the kitty protocol. Textual gives up on one of over 32 characters."""
_ALTERNATES = re.compile(r"\x1b\[(?P<key>\d{1,7}):\d*(?::(?P<base>\d+))?(?P<rest>(?:;[\d:]*)*u)")
"""A key in the kitty protocol, with what it gives with Shift and on an English keyboard."""


def _without_alternates(key: re.Match[str]) -> str:
    """Textual takes none. A shortcut in a script other than Latin goes by the key's place."""
    is_text = key["rest"].count(";") > 1
    is_latin = int(key["key"]) < 128
    code = key["key"] if is_text or is_latin else key["base"] or key["key"]
    return f"\x1b[{code}{key['rest']}"


def _letter_by_letter(word: re.Match[str]) -> str:
    return "".join(f"\x1b[{word[1]}{letter}u" for letter in word[2].split(":"))


class KeyParser(XTermParser):
    """Textual's parser would take a reply that it did not ask for as typing."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._unfinished: re.Match[str] | None = None
        self._held_since = 0.0

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            return super().feed(data)
        if self._unfinished and self._unfinished["sure"] and self._has_waited(_REST_OF_A_SEQUENCE):
            self._unfinished = None
        if not self._unfinished:
            self._held_since = time.monotonic()
        held = self._unfinished[0] if self._unfinished else ""
        text = _REPLY.sub("", held + data)
        text = _ALTERNATES.sub(_without_alternates, text)
        text = _WORD.sub(_letter_by_letter, text)
        self._unfinished = _UNFINISHED.search(text)
        if self._unfinished:
            text = text[: self._unfinished.start()]
        if not text:
            return ()
        self._held_since = time.monotonic()
        return super().feed(text)

    def _has_waited(self, seconds: float) -> bool:
        return time.monotonic() - self._held_since >= seconds

    def tick(self) -> Iterable[Message]:
        """Only time tells keys from the start of a reply."""
        yield from super().tick()
        held = self._unfinished
        if not held or held["sure"] or not self._has_waited(constants.ESCAPE_DELAY):
            return
        self._unfinished = None
        if held[0] == _ESCAPE:
            yield events.Key("escape", _ESCAPE)
        elif typed_after_alt := held[0][2:]:
            yield from super().feed(typed_after_alt)
