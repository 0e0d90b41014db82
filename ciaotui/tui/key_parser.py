"""Turns a terminal's bytes into keys, without the terminal's own replies."""

import re
import time
from collections.abc import Iterable

from textual import constants, events
from textual.message import Message

from ciaotui.tui.internals import XTermParser

_ESCAPE = "\x1b"
_STRING = r"(?:\]\d|P[\d>!]|_G)[ -~]{0,999}"
"""The body of a reply that is text, such as a colour or the terminal's name."""
_REPLY = re.compile(
    rf"\x1b(?:{_STRING}(?:\x07|\x1b\\)|\[[?>=]?[\d;]*\d;?[cn]|\[\?\d+u|\[[1-9];[\d;]+t)"
)
_START_OF_A_REPLY = re.compile(rf"\x1b(?:{_STRING}\x1b?|[\]P_]|\[[?>=]?[\d;]{{0,99}})?\Z")


class KeyParser(XTermParser):
    """Textual's parser would take a reply that it did not ask for as typing."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._held = ""
        self._held_since = 0.0

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            return super().feed(data)
        text = _REPLY.sub("", self._held + data)
        unfinished = _START_OF_A_REPLY.search(text)
        self._held = unfinished[0] if unfinished else ""
        self._held_since = time.monotonic()
        text = text.removesuffix(self._held)
        return super().feed(text) if text else ()

    def tick(self) -> Iterable[Message]:
        """Only time tells the Escape key from the start of a reply."""
        yield from super().tick()
        has_waited = time.monotonic() - self._held_since >= constants.ESCAPE_DELAY
        if self._held == _ESCAPE and has_waited:
            self._held = ""
            yield events.Key("escape", _ESCAPE)
