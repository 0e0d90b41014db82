"""An open page, and its connection. A page is present for as long as it keeps asking for news."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from hashlib import blake2s
from typing import NamedTuple

import orjson

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.web.state import page_state
from ciaotui.rules.game import Game
from ciaotui.table.connection import Connection
from ciaotui.table.prompts.prompt import FollowUp, Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.snapshot import Ending, Snapshot


class Replays(NamedTuple):
    """What a page has been offered."""

    games: Sequence[Game]
    ending: Ending | None


Tickets = dict[str, Replays]
"""They outlast their pages, which sleep at times."""
_KEPT_TICKETS = 500


class PageConnection:
    def __init__(
        self, connection: Connection, forget: Callable[["PageConnection"], object], tickets: Tickets
    ) -> None:
        self.connection = connection
        self._prompter = Prompter(connection, ScreenState(Medium.PHONE))
        self.token = secrets.token_hex(16)
        self.ticket = secrets.token_hex(16)
        """It opens replays and nothing else, as it stands in an address."""
        self.requests = limits.page_requests()
        self._tickets = tickets
        self._forget = forget
        self._changed = asyncio.Event()
        self._mark: str | None = None
        """Of the state that was last worked out, while nothing has changed since."""
        self._polls = 0
        self._waiting = 0
        self._absence: asyncio.Handle | None = None
        connection.listen(self._note_change)
        self._expect_back()

    def _note_change(self) -> None:
        self._mark = None
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _expect_back(self) -> None:
        self._absence = asyncio.get_running_loop().call_later(limits.ABSENCE_SECONDS, self.close)

    def close(self) -> None:
        if self._absence:
            self._absence.cancel()
        self._forget(self)
        self.connection.close()

    def choose(self, prompt: str, choice: str, text: str, since_peek: float = 0) -> FollowUp | None:
        outcome = self._prompter.choose(prompt, choice, text, since_peek)
        self._note_change()
        return outcome

    def state(self) -> tuple[str, bytes]:
        """Its mark comes from its content alone, so it counts no change that is hidden here."""
        prompt = self._prompter.look()
        snapshot = self._prompter.snapshot
        self._renew_ticket(snapshot)
        state = orjson.dumps(page_state(prompt, snapshot))
        return blake2s(state, digest_size=8).hexdigest(), state

    def _renew_ticket(self, snapshot: Snapshot) -> None:
        if not snapshot.finished_games:
            return
        seen = self._tickets.pop(self.ticket, Replays((), None))
        ending = snapshot.play.ending if snapshot.play else None
        self._tickets[self.ticket] = Replays(snapshot.finished_games, ending or seen.ending)
        if len(self._tickets) > _KEPT_TICKETS:
            del self._tickets[next(iter(self._tickets))]

    async def _next_state(self, seen: str, poll: int) -> tuple[str, bytes | None]:
        while poll == self._polls:
            if self._mark != seen:
                self._mark, state = self.state()
                if self._mark != seen:
                    return self._mark, state
            await self._changed.wait()
        return seen, None

    async def news(self, seen: str) -> tuple[str, bytes | None]:
        """Waits a while for a new state. A page's next poll ends its last."""
        if self._absence:
            self._absence.cancel()
        self._polls += 1
        self._waiting += 1
        self._wake()
        try:
            async with asyncio.timeout(limits.POLL_SECONDS):
                return await self._next_state(seen, self._polls)
        except TimeoutError:
            self._mark = None  # Time alone changes some things, such as who is long gone.
            return seen, None
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._expect_back()
