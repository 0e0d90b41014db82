"""Questions to whoever types, asked while the table goes on around them."""

import asyncio
import time
from collections.abc import Callable, Mapping
from functools import partial

from ciaotui.plain.console import NOT_A_CHOICE, is_interactive, key_of, next_line, prompt, say
from ciaotui.session.commands import Command
from ciaotui.session.connection import Connection
from ciaotui.session.snapshot import Snapshot
from ciaotui.threads import in_thread
from ciaotui.words.lines import Part
from ciaotui.words.rules import six_lines

_GLANCE = 0.5
"""A line that ends this soon after another question's prompt was typed for that question."""


class MovedOn(Exception):
    """The table no longer asks what was being asked."""


def _question(snapshot: Snapshot) -> object:
    play = snapshot.play
    if not play:
        return None
    act = play.ending and play.ending.at
    return play.game, play.turn, play.view.phase, play.asked, play.is_paused, act


class Desk:
    def __init__(self, connection: Connection, tell_news: Callable[[], None]) -> None:
        self.connection = connection
        self.at_any_time: Callable[[str], bool] = lambda typed: False
        """Returns whether it took the line."""
        self.more_help: list[str] = []
        self._tell_news = tell_news
        self._changed = asyncio.Event()
        self._typing: asyncio.Task[str] | None = None
        self._interrupted_at = float("-inf")
        connection.listen(self._changed.set)

    def send(self, command: Command) -> bool:
        if refusal := self.connection.send(command):
            say(refusal.reason)
        return refusal is None

    def close(self) -> None:
        if self._typing:
            self._typing.cancel()

    async def wait(self) -> None:
        """For any change. A host may type meanwhile."""
        self._changed.clear()
        if not self.connection.look().addresses or not is_interactive():
            await self._changed.wait()
        elif (typed := await self._line_or_change()) and not self._takes(typed, {}):
            say("It is not your turn. Type ? for help, or q to stop.")

    async def _line_or_change(self) -> str | None:
        self._typing = self._typing or asyncio.create_task(
            in_thread(partial(next_line, in_thread=True))
        )
        change = asyncio.create_task(self._changed.wait())
        await asyncio.wait([self._typing, change], return_when=asyncio.FIRST_COMPLETED)
        change.cancel()
        if not self._typing.done():
            return None
        typing = self._typing
        self._typing = None
        return typing.result()

    async def read(self, *question: Part) -> str:
        prompt(*question)
        snapshot = self.connection.look()
        if not snapshot.addresses:
            return next_line()
        while True:
            self._changed.clear()
            typed = await self._line_or_change()
            now = self.connection.look()
            if now.farewell or _question(now) != _question(snapshot):
                self._interrupted_at = time.monotonic()
                say()
                raise MovedOn
            if typed is None:
                self._tell_news()
            elif is_interactive() and time.monotonic() - self._interrupted_at < _GLANCE:
                prompt("The table has moved on. ", *question)
            else:
                return typed

    def _takes(self, typed: str, choices: Mapping[str, str]) -> bool:
        if self.at_any_time(typed):
            return True
        if typed in ("?", "help"):
            for told in (
                *six_lines(self.connection.look().rules),
                *dict.fromkeys(choices.values()),
            ):
                if told:
                    say(told)
            for told in (*self.more_help, "q stops, and keeps the game."):
                say(told)
            return True
        if key_of(typed) == "q":
            raise EOFError
        return False

    async def ask(self, question: Part, choices: Mapping[str, str]) -> str:
        """One of `choices`, each of which maps to its line of help."""
        while True:
            asked = _question(self.connection.look())
            typed = await self.read(question)
            if self._takes(typed, choices):
                if _question(self.connection.look()) != asked:
                    raise MovedOn
                continue
            if key_of(typed) in choices:
                return key_of(typed)
            say(NOT_A_CHOICE)
