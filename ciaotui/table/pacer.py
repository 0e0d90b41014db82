"""Keeps a table moving in real time: it rolls, lets bots pause, and runs the answer timer."""

import asyncio
from contextlib import suppress

from ciaotui.table.table import Table
from ciaotui.threads import in_thread


class Pacer:
    def __init__(
        self, table: Table, *, pause: float, rest: float = 0, timer: float | None = None
    ) -> None:
        """In seconds: a bot's `pause`, a `rest` after a reveal, and the time to answer a claim."""
        self._table, self._pause, self._rest, self._timer = table, pause, rest, timer
        self._held = False
        self._changed = asyncio.Event()

    def hold(self, held: bool) -> None:
        """For a screen that has the table to itself, while it shows what happened."""
        self._held = held
        self._changed.set()

    async def run(self) -> None:
        table, loop = self._table, asyncio.get_running_loop()
        table.listeners.append(self._changed.set)
        preparing = asyncio.create_task(self._prepare())
        moment, since = None, 0.0
        try:
            while not table.game.finished:
                self._changed.clear()
                if preparing.done():
                    preparing.result()
                    if not self._all_ready():
                        preparing = asyncio.create_task(self._prepare())
                wait = self._wait()
                if moment != (now := (len(table.game.turns), table.game.state.phase, wait is None)):
                    moment, since = now, loop.time()
                if wait is not None and since + wait <= loop.time():
                    self._move()
                    # Moves that follow at once share a frame, but bots alone must not hog the loop.
                    if table.game.state.phase == "roll" and all(table.game.bots):
                        await asyncio.sleep(0)
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(None if wait is None else since + wait):
                        await self._changed.wait()
        finally:
            preparing.cancel()
            table.listeners.remove(self._changed.set)

    def _all_ready(self) -> bool:
        return all(map(self._table.is_ready, self._table.game.board.seats))

    async def _prepare(self) -> None:
        if not self._all_ready():
            try:
                await in_thread(self._table.prepare)
            finally:
                self._changed.set()

    def _wait(self) -> float | None:
        """From the start of this phase to the next move. It rests on public facts alone."""
        table, game = self._table, self._table.game
        if self._held or table.trouble or table.unknown_bots():
            return None
        if table.waiting_for():
            return self._timer if game.state.phase == "answer" else None
        if not all(map(table.is_ready, table.bots_asked())):
            return None
        if game.state.phase == "roll":
            revealed = game.turns and game.turns[-1].seen().shown
            return self._rest if revealed else self._rest / 3 * bool(game.turns)
        people_answered = (
            game.state.phase == "answer" and table.bots_asked() != game.board.doubters()
        )
        return 0 if people_answered else self._pause

    def _move(self) -> None:
        if silent := self._table.waiting_for():
            self._table.answer(dict.fromkeys(silent, "timeout"))
        else:
            self._table.step()
