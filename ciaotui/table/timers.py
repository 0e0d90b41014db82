"""How long the table waits for a person, and what it does then."""

from math import ceil

from ciaotui.table import limits
from ciaotui.table.chairs import STAND_IN, Chair, Guest
from ciaotui.table.room import Room


def deadline(room: Room, seat: int) -> float | None:
    """On the room's clock, for a seat that the table waits for."""
    table = room.table
    chair = room.chairs[seat]
    if not table or table.save_error or room.is_deserted:
        return None
    if room.terms.timer and table.game.state.phase == "answer":
        return _with_time_to_read(room.since + room.terms.timer, chair, room.terms.timer)
    if not room.patience or chair.stand_in or not isinstance(chair.occupant, Guest):
        return None
    if room.terms.timer:
        return _with_time_to_read(room.since + room.patience, chair, room.terms.timer)
    if room.is_away(chair):
        return max(room.since, chair.last_seen) + room.patience
    return None


def _with_time_to_read(due: float, chair: Chair, timer: int) -> float:
    """However often they come back, one question is put off by no more than that time."""
    reading = min(timer, limits.READING_SECONDS)
    return max(due, min(chair.came_back_at, due) + reading)


def _whole_seconds(seconds: float) -> int:
    return max(0, ceil(round(seconds, 6)))


def seconds_left(room: Room, seats: list[int]) -> int | None:
    """Until the first of these seats runs out of time."""
    deadlines = [each for seat in seats if (each := deadline(room, seat)) is not None]
    return _whole_seconds(min(deadlines) - room.clock()) if deadlines else None


def next_tick(room: Room, due: float) -> float | None:
    """When the count to this deadline next goes down by one."""
    left = _whole_seconds(due - max(room.since, room.ticked_at))
    return due - left + 1 if left > 1 else None


def time_out(room: Room, seat: int) -> None:
    table = room.table
    chair = room.chairs[seat]
    assert table
    if not room.terms.timer or table.game.state.phase != "answer":
        chair.stand_in = STAND_IN
    elif seat in room.raised_doubts:
        table.answer(seat, "doubt")
    else:
        table.answer(seat, "timeout")
        chair.missed = chair.missed._replace(timeouts=chair.missed.timeouts + 1)
