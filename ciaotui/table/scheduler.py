"""All that a room does by itself, and when: rolls, bots' moves, timers and stand-ins.

Each action is worked out afresh from the room as it stands, so none can be missed or outdated.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ciaotui.base.threads import in_thread
from ciaotui.coach.histories import Histories
from ciaotui.rules.options import MIN_SEATS
from ciaotui.table import limits, pace, timers
from ciaotui.table import words as says
from ciaotui.table.chairs import STAND_IN, Chair, Keyboard
from ciaotui.table.ending import RoomEnding
from ciaotui.table.game.live import LiveGame
from ciaotui.table.room import Room

_AT_ONCE = float("-inf")
_FIRST_FRAME_SECONDS = 0.08
"""A busy thread would halve the speed at which the ending is first drawn."""


class ScheduledAction(NamedTuple):
    due: float
    do: Callable[[], object]


def next_action(room: Room) -> ScheduledAction | None:
    return min(_actions(room), key=lambda action: action.due, default=None)


def do_what_is_due(room: Room) -> bool:
    """Does one action, if its time has come. Returns whether it did."""
    action = next_action(room)
    if action is None or action.due > room.clock():
        return False
    action.do()
    room.notify()
    return True


class _Background:
    """Does one piece of work at a time in a thread, and then tells the room."""

    def __init__(self, room: Room, find_work: Callable[[Room], Callable[[], None] | None]) -> None:
        self._room = room
        self._find_work = find_work
        self._task: asyncio.Task[None] | None = None

    def keep_busy(self) -> None:
        """Raises what the last piece raised."""
        if self._task and self._task.done():
            self._task.result()
            self._task = None
        if not self._task and (work := self._find_work(self._room)):
            self._task = asyncio.create_task(in_thread(work))
            self._task.add_done_callback(lambda _: self._room.notify())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()


async def run_room(room: Room) -> None:
    """Runs the room until it is closed, and closes it if it is cancelled."""
    changed = asyncio.Event()
    room.listeners.append(changed.set)
    workers = _Background(room, _slow_work), _Background(room, _pending_decision)
    try:
        while not room.is_closed:
            changed.clear()
            for worker in workers:
                worker.keep_busy()
            if do_what_is_due(room):
                # Moves that follow at once share a frame, but bots alone must not hog the loop.
                if room.live and room.live.game.state.phase == "roll":
                    await _let_others_run(room.live)
                continue
            action = next_action(room)
            with suppress(TimeoutError):
                async with asyncio.timeout(action.due - room.clock() if action else None):
                    await changed.wait()
    finally:
        for worker in workers:
            worker.cancel()
        room.close()


async def _let_others_run(live: LiveGame) -> None:
    people = [seat for seat, bot in enumerate(live.game.bots) if not bot]
    if all(live.game.board.is_out(seat) for seat in people):
        await asyncio.sleep(0)


def _assess(ending: RoomEnding, histories: Histories, private: list[int]) -> None:
    time.sleep(_FIRST_FRAME_SECONDS)
    ending.assess(histories, private)


def _pending_decision(room: Room) -> Callable[[], None] | None:
    return room.live.pending_decision() if room.live else None


def _slow_work(room: Room) -> Callable[[], None] | None:
    """The next work for a thread: what the strong bots need, a hint, or the coach's word."""
    live = room.live
    if room.ending and room.ending.debriefs is None:
        return partial(_assess, room.ending, room.histories, room.coached_in_private)
    if room.ending:
        return None
    if (hint := room.wait.hint_request) and not hint.found:
        return hint.work_out
    if live and not all(map(live.is_ready, live.game.board.seats)):
        loop = asyncio.get_running_loop()
        return partial(live.prepare, lambda: loop.call_soon_threadsafe(room.notify))
    if room.current and room.current.missions is None:
        return partial(room.current.work_out_missions, room.histories, room.coached_in_private)
    return None


def _actions(room: Room) -> Iterator[ScheduledAction]:
    if room.is_closed or room.is_unsaved:
        return
    yield from _expiries(room)
    since = room.wait.waiting_since
    if room.has_free_seat and (waiting := room.seating.next_in_queue):
        yield ScheduledAction(_AT_ONCE, partial(room.seating.lineup.seat, waiting))
    live = room.live
    if not live:
        yield from _seat_requests(room)
        if not room.has_host and not room.has_free_seat:
            yield ScheduledAction(_AT_ONCE, room.start)
        if room.hosting and room.has_keyboard and not room.hosting.no_guest_yet:
            yield ScheduledAction(since + limits.NO_GUEST_SECONDS, room.hosting.note_no_guest_yet)
    elif live.save_error:
        if not room.has_keyboard:
            yield ScheduledAction(since + limits.RETRY_SECONDS, partial(_retry, room, live))
    elif live.game.finished:
        yield from _ending_a_deserted_match(room)
        if _is_everyone_ready(room):
            yield ScheduledAction(_AT_ONCE, room.start)
        elif room.ending and not room.ending.is_over and room.hosting:
            yield _in_ending(room, live, room.ending)
    else:
        yield from _in_play(room, live)


def _seat_requests(room: Room) -> Iterator[ScheduledAction]:
    """Before the first game a seat holds no secret and no score, so the asker's word is enough."""
    for client in room.seating.clients:
        if not (request := client.seat_request):
            continue
        until = request.made_at + limits.SEAT_REQUEST_SECONDS
        if room.seating.is_away(request.chair) and room.clock() <= until:
            yield ScheduledAction(_AT_ONCE, partial(room.hand_to, request.chair, client))
        elif not room.has_keyboard:
            yield ScheduledAction(until, partial(_refuse_seat, room, request.chair))


def _refuse_seat(room: Room, chair: Chair) -> None:
    room.seating.drop_seat_requests(chair)
    room.announce(says.SEAT_STILL_IN_USE)


def _is_everyone_ready(room: Room) -> bool:
    lineup = room.seating.lineup
    return len(lineup.chairs) >= MIN_SEATS and bool(lineup.people) and not room.seating.late


def _ending_a_deserted_match(room: Room) -> Iterator[ScheduledAction]:
    """With no host to end it, it would keep the queue waiting for good."""
    people = room.seating.lineup.people
    if (
        room.has_host
        or room.in_a_club
        or not room.is_in_a_match
        or not all(map(room.seating.is_away, people))
    ):
        return
    if room.seating.next_in_queue:
        left_at = max([room.wait.waiting_since, *(chair.last_seen for chair in people)])
        yield ScheduledAction(left_at + limits.MOST_PATIENCE, room.end_match)


def _in_ending(room: Room, live: LiveGame, ending: RoomEnding) -> ScheduledAction:
    if not room.pace and not room.has_keyboard:
        return ScheduledAction(_AT_ONCE, ending.skip)
    seconds: float = pace.ACTS[ending.act.kind]
    if ending.act.kind == "podium":
        seconds += pace.rest_after(live.game.turns[-1].seen())
    # People read no faster when the animations do.
    return ScheduledAction(
        room.wait.waiting_since + seconds * max(1, room.pace), room.go_on_with_ending
    )


def _in_play(room: Room, live: LiveGame) -> Iterator[ScheduledAction]:
    for seat, chair in enumerate(room.seating.chairs):
        if not room.has_keyboard and chair.occupant == Keyboard() and not chair.stand_in:
            yield ScheduledAction(_AT_ONCE, chair.let_bot_play)
        if chair.bot != live.game.bots[seat]:
            yield ScheduledAction(_AT_ONCE, partial(live.change_seat, seat, chair.bot))
    if (seat_lacking := live.seat_lacking_bot()) is not None:
        if not room.has_keyboard:
            chair = room.seating.chairs[seat_lacking]
            yield ScheduledAction(_AT_ONCE, partial(room.seating.seat_bot, chair, STAND_IN))
    elif live.waiting_for():
        yield from _timing_out(room, live)
    elif room.waits_for_guess or (room.seating.is_deserted and not room.in_a_club):
        return
    elif all(map(live.is_ready, live.bots_asked())) and not live.pending_decision():
        yield ScheduledAction(
            room.wait.waiting_since + room.pace * _pause(room, live), partial(_step, room, live)
        )


def _pause(room: Room, live: LiveGame) -> float:
    """The seconds before the table's next step. They rest on public facts alone."""
    game = live.game
    if room.seating.is_deserted:
        return 0  # A club's game goes on to the next person, who is then told that it waits.
    if not room.hosting and game.bots[game.board.mover] and not game.board.doubters():
        return 0  # A bot plays on alone, which nobody needs to sit through.
    if game.state.phase == "roll" and game.turns and not room.wait.has_skipped_rest:
        return pace.rest_after(game.turns[-1].seen())
    if game.state.phase == "roll" or live.answers:
        return 0
    if game.state.phase == "answer" and _someone_may_guess(room, live):
        return pace.TIME_TO_GUESS
    return pace.BOT_PAUSE


def _someone_may_guess(room: Room, live: LiveGame) -> bool:
    """At a hosted table it must not tell whether they have."""
    if not room.hosting and (live.guesses or len(room.seating.seats_of(Keyboard())) > 1):
        return False
    game = live.game
    return any(not bot and game.board.is_out(seat) for seat, bot in enumerate(game.bots))


def _timing_out(room: Room, live: LiveGame) -> Iterator[ScheduledAction]:
    due = {seat: timers.deadline(room, seat) for seat in live.waiting_for()}
    for seat, deadline in due.items():
        if deadline is not None:
            yield ScheduledAction(deadline, partial(timers.time_out, room, seat))
            if (tick := timers.next_tick(room, deadline)) is not None:
                yield ScheduledAction(tick, lambda: room.wait.note_tick(room.clock()))


def _step(room: Room, live: LiveGame) -> None:
    for seat in live.bots_asked():
        chair = room.seating.chairs[seat]
        if chair.stand_in:
            chair.missed = chair.missed._replace(stand_in_moves=chair.missed.stand_in_moves + 1)
    live.step()


def _retry(room: Room, live: LiveGame) -> None:
    room.wait.restart(room.clock())
    live.retry()


def _expiries(room: Room) -> Iterator[ScheduledAction]:
    for chair in room.seating.chairs:
        if chair.reaction:
            yield ScheduledAction(chair.reaction.until, partial(_forget_reaction, chair))
    if room.news:
        yield ScheduledAction(room.news.until, partial(room.announce, None))


def _forget_reaction(chair: Chair) -> None:
    chair.reaction = None
