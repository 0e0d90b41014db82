"""How long the table waits for a person, and what it does then."""

from math import ceil

from ciaotui.table import limits
from ciaotui.table.chairs import Chair, Guest
from ciaotui.table.room import Room


def patience(room: Room) -> int | None:
    """The seconds before a stand-in plays. With no timer, the host or a club's players decide."""
    if room.terms.timer:
        return min(limits.MOST_PATIENCE, max(limits.LEAST_PATIENCE, 3 * room.terms.timer))
    return None if room.has_keyboard or room.in_a_club else limits.MOST_PATIENCE


def deadline(room: Room, seat: int) -> float | None:
    """On the room's clock, for a seat that the table waits for."""
    live = room.live
    chair = room.seating.chairs[seat]
    if not live or live.save_error or room.seating.is_deserted:
        return None
    since = room.wait.waiting_since
    timer = room.terms.timer
    if timer and live.game.state.phase == "answer":
        return _with_time_to_read(since + timer, chair, timer)
    seconds = patience(room)
    if not seconds or chair.stand_in or not isinstance(chair.occupant, Guest):
        return None
    if timer:
        return _with_time_to_read(since + seconds, chair, timer)
    if room.seating.is_away(chair):
        return max(since, chair.last_seen) + seconds
    return None


def _with_time_to_read(due: float, chair: Chair, timer: int) -> float:
    """However often they come back, one question is put off by no more than that time."""
    reading = min(timer, limits.READING_SECONDS)
    return max(due, min(chair.came_back_at, due) + reading)


def _whole_seconds(seconds: float) -> int:
    return max(0, ceil(round(seconds, 6)))


def seconds_left(room: Room, seats: list[int]) -> int | None:
    """The time until the first of these seats runs out of it."""
    deadlines = [each for seat in seats if (each := deadline(room, seat)) is not None]
    return _whole_seconds(min(deadlines) - room.clock()) if deadlines else None


def next_tick(room: Room, due: float) -> float | None:
    """When the count to this deadline next goes down by one."""
    left = _whole_seconds(due - room.wait.ticked_at)
    return due - left + 1 if left > 1 else None


def time_out(room: Room, seat: int) -> None:
    live = room.live
    chair = room.seating.chairs[seat]
    assert live
    if not room.terms.timer or live.game.state.phase != "answer":
        chair.let_bot_play()
    elif seat in room.wait.raised_doubts:
        live.answer(seat, "doubt")
    else:
        live.answer(seat, "timeout")
        chair.missed = chair.missed._replace(timeouts=chair.missed.timeouts + 1)
