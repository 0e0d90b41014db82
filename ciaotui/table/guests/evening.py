"""Keeps a room's company and score in its guest list, and brings them back after a crash."""

from typing import Literal

from ciaotui.rules.game import Game
from ciaotui.table.chairs import Chair
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.guestlist import Evening, KeptChair
from ciaotui.table.room import Room


def _next_for(room: Room, chair: Chair) -> Literal["plays", "queues", "rests"] | None:
    if chair in room.seating.lineup.chairs:
        return "plays"
    if chair in room.seating.lineup.queue:
        return "queues"
    return "rests" if chair in room.seating.lineup.resting else None


def evening_of(room: Room) -> Evening:
    chairs = [
        KeptChair(
            player=chair.player,
            occupant=guestlist.as_kept(chair.occupant),
            wins=chair.wins,
            head_start=chair.head_start,
            was_offered_head_start=chair.was_offered_head_start,
            former_occupant=guestlist.as_kept(chair.former_occupant)
            if chair.former_occupant
            else None,
            seat=room.seating.playing.index(chair) if chair in room.seating.playing else None,
            next=_next_for(room, chair),
        )
        for chair in room.seating.everyone
    ]
    return Evening(
        is_open=not (room.hosting and room.hosting.is_evening_over),
        chairs=chairs,
        game_number=room.series.game_number,
        first_to=room.series.first_to,
        next_first_to=room.terms.first_to,
        next_rules=room.terms.rules,
        most_seats=room.terms.seats,
        earlier=[game.start.id or "" for game in room.series.earlier],
        promised_head_starts=room.seating.promised_head_starts,
    )


def restore(room: Room, evening: Evening, earlier: list[Game]) -> None:
    """After `Room.resume`, which has seated those who are in the log."""
    lineup = room.seating.lineup
    for chair in lineup.chairs:
        lineup.drop(chair)
    for kept in evening.chairs:
        if kept.seat is None:
            occupant = guestlist.occupant_of(kept.occupant, kept.player.bot)
            chair = lineup.new_chair(kept.player, occupant)
        else:
            chair = room.seating.playing[kept.seat]
            chair.player = kept.player
        chair.wins = kept.wins
        chair.head_start = kept.head_start
        chair.was_offered_head_start = kept.was_offered_head_start
        if kept.former_occupant:
            chair.former_occupant = guestlist.occupant_of(kept.former_occupant, None)
        if kept.next == "plays":
            lineup.seat(chair)
        elif kept.next == "queues":
            lineup.enqueue(chair)
        elif kept.next == "rests":
            lineup.rest(chair)
        else:
            chair.is_removed = True
    room.seating.promise(evening.promised_head_starts)
    room.series.restore(evening.game_number, evening.first_to, earlier)
    room.series.agree(
        rules=evening.next_rules, first_to=evening.next_first_to, seats=evening.most_seats
    )
