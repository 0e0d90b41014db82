"""Checks and carries out what people ask about their own seats."""

import secrets
from dataclasses import replace

from ciaotui.base.errors import UsageError
from ciaotui.rules.options import MIN_SEATS
from ciaotui.rules.players import Player, name_key, typed_name
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import Chair, Client, Guest, Keyboard, SeatRequest
from ciaotui.table.room import Room


def is_taken(room: Room, name: str, but: Chair | None = None) -> bool:
    others = [chair for chair in room.seating.everyone if chair is not but and not chair.is_removed]
    people = [chair for chair in others if not chair.player.bot]
    names = [*(chair.player.name for chair in people), *map(room.name_now, people)]
    return name_key(name) in map(name_key, names)


def _free_name(room: Room, typed: str, but: Chair | None = None) -> str:
    if not isinstance(typed, str):
        raise UsageError(says.NO_SENSE)
    name = typed_name(typed)
    if is_taken(room, name, but):
        raise UsageError(says.name_taken(name))
    return name


def _named(room: Room, client: Client, name: str) -> Player:
    return room.known_player(name) if client.occupant == Keyboard() else Player(name)


def sit(room: Room, client: Client, typed: str) -> None:
    if isinstance(client.occupant, Guest) and room.seating.chairs_of(client.occupant):
        raise UsageError(says.HAS_A_SEAT)
    if not room.is_between_games or not room.has_free_seat:
        raise UsageError(says.SEATS_TAKEN)
    room.seating.add_chair(_named(room, client, _free_name(room, typed)), client.occupant)
    room.seating.give_seats_back(client)


def queue(room: Room, client: Client, typed: str) -> None:
    lineup = room.seating.lineup
    chairs = room.seating.chairs_of(client.occupant)
    if isinstance(client.occupant, Keyboard) or any(chair in lineup for chair in chairs):
        raise UsageError(says.HAS_A_SEAT)
    chair = (
        chairs[0] if chairs else lineup.new_chair(Player(_free_name(room, typed)), client.occupant)
    )
    if len(lineup.queue) >= limits.QUEUE:
        gone = next(filter(room.seating.is_away, lineup.queue), None)
        if not gone:
            raise UsageError(says.QUEUE_FULL)
        lineup.drop(gone)
    room.seating.set_player(chair, chair.player)  # A head start may be promised to this name.
    lineup.enqueue(chair)
    room.seating.give_seats_back(client)


def rename(room: Room, client: Client, command: c.Rename) -> None:
    """Renames someone from the next game on. The keyboard may mend anyone's name."""
    chair = room.seating.chair(command.chair)
    if not chair or chair.player.bot:
        raise UsageError(says.SEAT_GONE)
    if client.occupant not in (chair.occupant, Keyboard()):
        raise UsageError(says.NOT_YOURS)
    if room.is_in_a_match and chair in room.seating.playing:
        raise UsageError(says.IN_A_MATCH)
    name = _free_name(room, command.name, but=chair)
    if chair in room.seating.playing and name != chair.player.name:
        room.announce(says.renamed(chair.player.name, name))
    player = replace(chair.player, name=name)
    if chair.occupant == Keyboard() and name_key(name) != name_key(chair.player.name):
        known = room.known_player(name)
        player = known if known.has_own_look else player
    room.seating.set_player(chair, player)


def give_up_seat(room: Room, client: Client) -> None:
    for chair in room.seating.chairs_of(client.occupant):
        if room.is_in_a_match and chair in room.seating.playing:
            raise UsageError(says.IN_A_MATCH)
        if chair in room.seating.playing or chair.wins:
            room.seating.lineup.rest(chair)
        else:
            room.seating.lineup.drop(chair)
        room.seating.pass_host_on(chair)


def leave(room: Room, client: Client) -> None:
    if isinstance(client.occupant, Keyboard):
        room.close(for_good=True)
        return
    for chair in room.seating.chairs_of(client.occupant):
        is_needed = chair in room.seating.playing and (room.is_in_a_match or not room.is_over)
        if is_needed:
            continue
        if room.wins_of(chair):  # Otherwise their name and code are free again.
            room.seating.lineup.rest(chair)
            room.seating.pass_host_on(chair)
        else:
            room.remove(chair, says.LEFT)
    room.seating.disconnect(client, says.LEFT)


def ask_for_seat(room: Room, client: Client, chair_id: int) -> None:
    """Gives a seat back at once for a remembered code, and otherwise asks for it."""
    chair = room.seating.chair(chair_id)
    is_seated = isinstance(client.occupant, Keyboard) or room.seating.seats_of(client.occupant)
    if is_seated or chair in room.seating.chairs_of(client.occupant):
        raise UsageError(says.HAS_A_SEAT)
    if (
        not chair
        or chair.is_removed
        or not (isinstance(chair.occupant, Guest) or chair.is_borrowed)
    ):
        raise UsageError(says.SEAT_GONE)
    if code := client.code_of(chair.occupant):
        room.seating.hand_to(chair, client, code)
        return
    if room.live and not room.has_keyboard:
        raise UsageError(says.NO_HOST)
    if room.live and not room.seating.is_away(chair) and not chair.is_borrowed:
        raise UsageError(says.SEAT_IN_USE)
    if not client.seat_request or client.seat_request.chair is not chair:
        shown = {each.seat_request.number for each in room.seating.clients if each.seat_request}
        free = [str(number) for number in range(100, 1000) if str(number) not in shown]
        client.seat_request = SeatRequest(chair, secrets.choice(free), room.clock())


def _check_game_is_over(room: Room, game: str) -> None:
    if not room.live or not room.is_over or game != room.live.id:
        raise UsageError(says.TOO_LATE)


def start(room: Room) -> None:
    if len(room.seating.lineup.chairs) < MIN_SEATS:
        raise UsageError(says.TOO_FEW)
    room.start()


def ask_for_rematch(room: Room, client: Client, game: str) -> None:
    """A host without a seat starts it for everyone."""
    _check_game_is_over(room, game)
    own = [chair for chair in room.seating.lineup.chairs if chair.occupant == client.occupant]
    for chair in own:
        chair.wants_rematch = True
    if not own and not room.is_host(client.occupant):
        raise UsageError(says.NOT_YOURS)
    if not own:
        start(room)


def start_without(room: Room, client: Client, command: c.StartWithout) -> None:
    _check_game_is_over(room, command.game)
    lineup = room.seating.lineup
    if not room.is_host(client.occupant) and not any(
        chair in lineup for chair in room.seating.chairs_of(client.occupant)
    ):
        raise UsageError(says.NOT_YOURS)
    if not all(map(room.seating.is_away, room.seating.late)):
        raise UsageError(says.TOO_LATE)
    if not command.frees_seats:
        start(room)
        return
    if room.is_in_a_match:
        raise UsageError(says.IN_A_MATCH)
    for chair in room.seating.late:
        lineup.rest(chair)
