"""All that a room does by itself, and when: rolls, bots' moves, timers and stand-ins.

Each duty is worked out afresh from the room as it stands, so none can be missed or outdated.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ciaotui.session import limits, pace
from ciaotui.session.chairs import STAND_IN, Chair, Guest, Keyboard
from ciaotui.session.ending import Finale
from ciaotui.session.room import Room
from ciaotui.session.table import Table
from ciaotui.threads import in_thread

_AT_ONCE = float("-inf")


class Duty(NamedTuple):
    due: float
    do: Callable[[], object]


def next_duty(room: Room) -> Duty | None:
    return min(_duties(room), key=lambda duty: duty.due, default=None)


def do_what_is_due(room: Room) -> bool:
    """One duty, if its time has come."""
    duty = next_duty(room)
    if duty is None or duty.due > room.clock():
        return False
    duty.do()
    room.tell()
    return True


def deadline(room: Room) -> float | None:
    """When the table stops waiting for a person."""
    table = room.table
    if not table or table.trouble:
        return None
    return min((duty.due for duty in _deadlines(room, table)), default=None)


async def keep_moving(room: Room) -> None:
    """Until the room is closed. It closes the room if it is cancelled."""
    changed = asyncio.Event()
    room.listeners.append(changed.set)
    preparing: asyncio.Task[None] | None = None
    try:
        while not room.is_closed:
            changed.clear()
            if preparing and preparing.done():
                preparing.result()
                preparing = None
            if not preparing and (work := _slow_work(room)):
                preparing = asyncio.create_task(in_thread(work))
                preparing.add_done_callback(lambda _: room.tell())
            if do_what_is_due(room):
                # Moves that follow at once share a frame, but bots alone must not hog the loop.
                if room.table and room.table.game.state.phase == "roll":
                    await _breathe(room.table)
                continue
            duty = next_duty(room)
            with suppress(TimeoutError):
                async with asyncio.timeout(duty.due - room.clock() if duty else None):
                    await changed.wait()
    finally:
        if preparing:
            preparing.cancel()
        room.close()


async def _breathe(table: Table) -> None:
    people = [seat for seat, bot in enumerate(table.game.bots) if not bot]
    if all(table.game.board.is_out(seat) for seat in people):
        await asyncio.sleep(0)


def _slow_work(room: Room) -> Callable[[], None] | None:
    """For a thread: what the strong bots need, and what the coach will say."""
    table = room.table
    if room.finale:
        return partial(room.finale.teach, room.pupils) if room.finale.lessons is None else None
    if table and not all(map(table.is_ready, table.game.board.seats)):
        loop = asyncio.get_running_loop()
        return partial(table.prepare, lambda: loop.call_soon_threadsafe(room.tell))
    return None


def _duties(room: Room) -> Iterator[Duty]:
    if room.is_closed:
        return
    yield from _fading(room)
    table = room.table
    if not table:
        if not room.has_host and not room.has_room:
            yield Duty(_AT_ONCE, room.start)
    elif table.trouble:
        if not room.has_host:
            yield Duty(room.since + limits.RETRY_SECONDS, partial(_retry, room, table))
    elif table.game.finished:
        present = [chair for chair in room.chairs if room.visitors_at(chair)]
        if present and all(chair.wants_rematch for chair in present):
            yield Duty(_AT_ONCE, room.rematch)
        elif room.finale and not room.finale.is_over and room.directions:
            yield from _acting(room, table, room.finale)
    else:
        yield from _in_play(room, table)


def _acting(room: Room, table: Table, finale: Finale) -> Iterator[Duty]:
    if not room.pace:
        if not room.has_host:
            yield Duty(_AT_ONCE, finale.skip)
        return
    act = finale.act
    seconds: float = pace.ACTS[act.kind]
    if act.kind == "podium":
        seconds += pace.rest_after(table.game.turns[-1].seen())
    if act.kind == "guess" and act.turn:
        present = {seat for seat, chair in enumerate(room.chairs) if room.visitors_at(chair)}
        if finale.hunches and present - {act.turn.seat} <= set(finale.hunches):
            seconds = 0
    # People read no faster when the animations do.
    yield Duty(room.since + seconds * max(1, room.pace), finale.go_on)


def _in_play(room: Room, table: Table) -> Iterator[Duty]:
    for seat, chair in enumerate(room.chairs):
        if not room.has_host and chair.occupant == Keyboard() and not chair.stand_in:
            yield Duty(_AT_ONCE, partial(_stand_in, chair))
        if chair.bot != table.game.bots[seat]:
            yield Duty(_AT_ONCE, partial(table.change_seat, seat, chair.bot))
    if (seat_lacking := table.lacks_bot()) is not None:
        if not room.has_host:
            yield Duty(_AT_ONCE, partial(room.seat_bot, room.chairs[seat_lacking], STAND_IN))
    elif table.waiting_for():
        yield from _deadlines(room, table)
    elif all(map(table.is_ready, table.bots_asked())) and not _is_deserted(room):
        yield Duty(room.since + room.pace * _pause(room, table), table.step)


def _is_deserted(room: Room) -> bool:
    """With every guest gone and no host, the game waits: nobody wants it played without them."""
    return not room.visitors and any(isinstance(chair.occupant, Guest) for chair in room.chairs)


def _pause(room: Room, table: Table) -> float:
    """It rests on public facts alone."""
    game = table.game
    if not room.directions and game.bots[game.board.mover] and not game.board.doubters():
        return 0  # A bot plays on alone, which nobody needs to sit through.
    if game.state.phase == "roll":
        return pace.rest_after(game.turns[-1].seen()) if game.turns and not room.is_rested else 0
    if table.answers:
        return 0
    guessers = [seat for seat, bot in enumerate(game.bots) if not bot and game.board.is_out(seat)]
    if not room.directions and (table.guesses or len(room.seats_of(Keyboard())) > 1):
        guessers = []
    if guessers and game.state.phase == "answer":
        return pace.TIME_TO_GUESS
    return pace.BOT_PAUSE


def _deadlines(room: Room, table: Table) -> Iterator[Duty]:
    if _is_deserted(room):
        return
    for seat in table.waiting_for():
        chair = room.chairs[seat]
        if room.terms.timer and table.game.state.phase == "answer":
            yield Duty(room.since + room.terms.timer, partial(table.answer, seat, "timeout"))
        elif room.patience and _may_be_stood_in(room, chair):
            waiting_since = max(room.since, chair.last_seen)
            yield Duty(waiting_since + room.patience, partial(_stand_in, chair))


def _may_be_stood_in(room: Room, chair: Chair) -> bool:
    is_playing_guest = isinstance(chair.occupant, Guest) and not chair.stand_in
    return is_playing_guest and bool(room.terms.timer or room.is_away(chair))


def _stand_in(chair: Chair) -> None:
    chair.stand_in = STAND_IN


def _retry(room: Room, table: Table) -> None:
    room.since = room.clock()
    table.retry()


def _fading(room: Room) -> Iterator[Duty]:
    for chair in room.chairs:
        if chair.reaction:
            yield Duty(chair.reaction.until, partial(_forget_reaction, chair))
    if room.news:
        yield Duty(room.news.until, partial(_forget_news, room))


def _forget_reaction(chair: Chair) -> None:
    chair.reaction = None


def _forget_news(room: Room) -> None:
    room.news = None
