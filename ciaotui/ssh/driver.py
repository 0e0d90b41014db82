"""Joins a Textual app to an SSH channel."""

import asyncio
import codecs
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from ciaotui.ssh import limits

if TYPE_CHECKING:
    from ciaotui.ssh.guest import GuestApp

# The other screen, no cursor, no wrapping, and the mouse's clicks and drags.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h"
RESTORE = "\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"


def screen_size(width: int, height: int) -> Size:
    widest, tallest = limits.LARGEST_SCREEN
    return Size(min(width or 80, widest), min(height or 24, tallest))


class Keyboard:
    """Turns a guest's bytes into events, as many as their allowance lets through."""

    def __init__(self) -> None:
        self.allowance = limits.keys()
        self.driver: Driver | None = None
        self._parser = XTermParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._loop = asyncio.get_running_loop()
        self._escape: asyncio.Handle | None = None
        self._next_size: Size | None = None

    def feed(self, data: bytes) -> None:
        try:
            if text := self._decode(data):
                self._send(self._parser.feed(text))
        except (ValueError, ArithmeticError):
            self._parser = XTermParser()
        # Only time tells the Escape key from the start of a sequence.
        if self._escape:
            self._escape.cancel()
        self._escape = self._loop.call_later(
            constants.ESCAPE_DELAY + 0.01, lambda: self._send(self._parser.tick())
        )

    def resize(self, size: Size) -> None:
        waiting, self._next_size = self._next_size, size
        if waiting is None:
            self._resize()

    def _resize(self) -> None:
        if self.driver and self._next_size is not None and self.allowance.take(limits.HEAVY):
            self.driver.process_message(events.Resize(self._next_size, self._next_size))
            self._next_size = None
        elif self.driver:
            self._loop.call_later(0.2, self._resize)

    def attach(self, driver: Driver | None, size: Size | None = None) -> None:
        self.driver, self._next_size = driver, self._next_size or size
        self._resize()

    def _send(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if (
                self.driver
                and isinstance(message, events.Key | events.MouseEvent)
                and self.allowance.take()
            ):
                self.driver.process_message(message)


class ChannelDriver(Driver):
    @property
    def _guest(self) -> "GuestApp":
        return cast("GuestApp", self._app)

    def write(self, data: str) -> None:
        self._guest.visit.write(data)

    def start_application_mode(self) -> None:
        self.write(ENTER)
        self._guest.visit.keyboard.attach(self, Size(*self._size or (80, 24)))

    def disable_input(self) -> None:
        self._guest.visit.keyboard.attach(None)

    def stop_application_mode(self) -> None:
        self.disable_input()
