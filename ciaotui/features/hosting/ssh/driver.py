"""Joins a Textual app to an SSH channel."""

import asyncio
import codecs
from collections.abc import Callable, Iterable

from textual import constants, events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from ciaotui.features.hosting import limits
from ciaotui.tui.key_parser import KeyParser

# The other screen, no cursor, no wrapping, the mouse's clicks and drags, and marked pastes.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h"
RESTORE = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"
_LONGEST_PASTE = 400


def screen_size(width: int, height: int) -> Size:
    widest, tallest = limits.LARGEST_SCREEN
    return Size(min(width or 80, widest), min(height or 24, tallest))


class Wire:
    """Turns a guest's bytes into events, as many as their allowance lets through."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self.write = write
        self.keys = limits.keys()
        self._driver: Driver | None = None
        self._parser = KeyParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._loop = asyncio.get_running_loop()
        self._escape: asyncio.Handle | None = None
        self._next_size: Size | None = None

    def driver(self) -> type[Driver]:
        """Textual takes a class, and makes the driver itself."""
        wire = self

        class ChannelDriver(Driver):
            def write(self, data: str) -> None:
                wire.write(data)

            def start_application_mode(self) -> None:
                wire.write(ENTER)
                wire.attach(self, Size(*self._size or (80, 24)))

            def disable_input(self) -> None:
                wire.attach(None)

            def stop_application_mode(self) -> None:
                wire.attach(None)

        return ChannelDriver

    def feed(self, data: bytes) -> None:
        try:
            if text := self._decode(data):
                self._send(self._parser.feed(text))
        except (ValueError, ArithmeticError):
            self._parser = KeyParser()
        # Only time tells the Escape key from the start of a sequence.
        if self._escape:
            self._escape.cancel()
        self._escape = self._loop.call_later(
            constants.ESCAPE_DELAY + 0.01, lambda: self._send(self._parser.tick())
        )

    def resize(self, size: Size) -> None:
        is_waiting = self._next_size is not None
        self._next_size = size
        if not is_waiting:
            self._resize()

    def attach(self, driver: Driver | None, size: Size | None = None) -> None:
        self._driver = driver
        self._next_size = self._next_size or size
        self._resize()

    def _resize(self) -> None:
        if self._driver and self._next_size is not None and self.keys.take(limits.HEAVY):
            self._driver.process_message(events.Resize(self._next_size, self._next_size))
            self._next_size = None
        elif self._driver:
            self._loop.call_later(0.2, self._resize)

    def _send(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if isinstance(message, events.Paste):
                message.text = message.text[:_LONGEST_PASTE]
            is_input = isinstance(message, events.Key | events.MouseEvent | events.Paste)
            if self._driver and is_input and self.keys.take():
                self._driver.process_message(message)
