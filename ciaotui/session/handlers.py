"""Checks and carries out what any connection may ask."""

import secrets

from ciaotui.errors import IllegalMove, UsageError
from ciaotui.rules.options import X
from ciaotui.rules.players import Player, checked_name, person
from ciaotui.session import commands as c
from ciaotui.session import limits
from ciaotui.session.chairs import Client, Guest, Keyboard, Notice, SeatRequest
from ciaotui.session.hints import HintRequest
from ciaotui.session.host_handlers import handle_host
from ciaotui.session.room import Room
from ciaotui.session.table import Table
from ciaotui.session.visibility import is_shared, may_ask_for_hint
from ciaotui.words import room as says


def handle(room: Room, client: Client, command: c.Command) -> c.Refusal | None:
    if client.farewell:
        return c.Refusal(client.farewell)
    try:
        _dispatch(room, client, command)
    except UsageError as refusal:
        return c.Refusal(refusal.args[0])
    room.notify()
    return None


def _dispatch(room: Room, client: Client, command: c.Command) -> None:
    match command:
        case c.Move():
            _move(room, client, command)
        case c.Sit(name):
            _sit(room, client, name)
        case c.AskForSeat(chair):
            _ask_for_seat(room, client, chair)
        case c.TakeSeatBack():
            if any(room.chairs[seat].stand_in for seat in room.seats_of(client.occupant)):
                room.give_seats_back(client)
        case c.React(seat, reaction):
            _react(room, client, seat, reaction)
        case c.Skip():
            if room.clients == [client]:
                room.has_skipped_rest = True
        case c.EndingGuess():
            _note_ending_guess(room, client, command)
        case c.SkipEnding(game):
            _skip_ending(room, client, game)
        case c.Rematch(game):
            _ask_for_rematch(room, client, game)
        case c.Leave():
            _leave(room, client)
        case c.HostCommand() if isinstance(client.occupant, Keyboard):
            handle_host(room, command)
        case c.HostCommand():
            raise UsageError(says.HOST_ONLY)
        case _:
            raise UsageError(says.NO_SENSE)


def _check_seat(room: Room, client: Client, seat: int) -> None:
    if type(seat) is not int or seat not in room.seats_of(client.occupant):
        raise UsageError(says.NOT_YOURS)


def _move(room: Room, client: Client, move: c.Move) -> None:
    table = room.table
    _check_seat(room, client, move.seat)
    if not table or (move.game, move.turn) != (table.id, len(table.game.turns) + 1):
        raise UsageError(says.TOO_LATE)
    if table.trouble:
        raise UsageError(says.PAUSED)
    if not isinstance(move, c.Guess) and move.seat not in table.waiting_for():
        raise UsageError(says.TOO_LATE)
    try:
        _play(room, client, table, move)
    except IllegalMove:
        shows_x = isinstance(move, c.Claim) and move.claim == X and table.game.rules.admit_x
        raise UsageError(says.ONLY_A_REAL_X if shows_x else says.NO_SENSE) from None


def _play(room: Room, client: Client, table: Table, move: c.Move) -> None:
    match move:
        case c.Claim():
            table.claim(move.seat, move.claim)
        case c.Answer(answer="believe" | "doubt"):
            table.answer(move.seat, move.answer)
        case c.Guess() if not is_shared(room, client):
            table.guess(move.seat, move.guess)
        case c.Hint() if may_ask_for_hint(room, client):
            _ask_for_hint(room, table, move.seat)
        case _:
            raise UsageError(says.NO_SENSE)


def _ask_for_hint(room: Room, table: Table, seat: int) -> None:
    if not room.hint:
        table.note_hint(seat)
        room.hint = HintRequest(table.game.view(seat))


def _sit(room: Room, client: Client, typed: str) -> None:
    if not isinstance(typed, str):
        raise UsageError(says.NO_SENSE)
    if isinstance(client.occupant, Guest) and room.seats_of(client.occupant):
        raise UsageError(says.HAS_A_SEAT)
    if room.table:
        raise UsageError(says.SEATS_TAKEN)
    name = checked_name(typed.strip())
    for chair in room.chairs:
        if not chair.player.bot and person(chair.player.name) == person(name):
            if not room.is_away(chair):
                raise UsageError(says.name_taken(name))
            # Before the first roll a seat holds no secret, so its name is enough to have it back.
            chair.occupant = client.occupant
            break
    else:
        if not room.has_free_seat:
            raise UsageError(says.SEATS_TAKEN)
        room.add_chair(Player(name), client.occupant)
    room.give_seats_back(client)


def _ask_for_seat(room: Room, client: Client, chair_id: int) -> None:
    chair = room.chair(chair_id)
    if not room.has_host:
        raise UsageError(says.NO_HOST)
    if client not in room.watchers():
        raise UsageError(says.HAS_A_SEAT)
    if not chair or not room.table:
        raise UsageError(says.SEAT_GONE)
    if not isinstance(chair.occupant, Guest) or not room.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    if not client.seat_request or client.seat_request.chair is not chair:
        shown = {each.seat_request.number for each in room.clients if each.seat_request}
        free = [str(number) for number in range(100, 1000) if str(number) not in shown]
        client.seat_request = SeatRequest(chair, secrets.choice(free))


def _react(room: Room, client: Client, seat: int, reaction: int) -> None:
    _check_seat(room, client, seat)
    if type(reaction) is not int or reaction not in range(len(says.REACTIONS)):
        raise UsageError(says.NO_SENSE)
    chair = room.chairs[seat]
    chair.reactions = chair.reactions or limits.reactions(room.clock)
    if not chair.reactions.take():
        raise UsageError(says.TOO_FAST)
    chair.reaction = Notice(says.REACTIONS[reaction], room.clock() + limits.REACTION_SECONDS)


def _note_ending_guess(room: Room, client: Client, guess: c.EndingGuess) -> None:
    ending = room.ending
    if not room.table or not ending or (guess.game, guess.act) != (room.table.id, ending.at):
        raise UsageError(says.TOO_LATE)
    if ending.act.kind != "guess" or guess.guess not in ("truth", "lie"):
        raise UsageError(says.NO_SENSE)
    seats = room.seats_of(client.occupant)
    if guess.seat is not None:
        _check_seat(room, client, guess.seat)
        seats = [guess.seat]
    if len(seats) != 1 or seats[0] not in room.yet_to_guess():
        raise UsageError(says.NOT_NOW)
    ending.guesses[seats[0]] = guess.guess
    if not room.yet_to_guess():
        room.go_on_with_ending()


def _skip_ending(room: Room, client: Client, game: str) -> None:
    if not room.table or not room.ending or game != room.table.id:
        raise UsageError(says.TOO_LATE)
    if isinstance(client.occupant, Keyboard):
        room.ending.skip()
        return
    room.ending.skipped_by.add(client.occupant)
    if room.ending.act.kind == "guess" and not room.yet_to_guess():
        room.go_on_with_ending()


def _ask_for_rematch(room: Room, client: Client, game: str) -> None:
    if not room.table or not room.is_over or game != room.table.id:
        raise UsageError(says.TOO_LATE)
    seats = room.seats_of(client.occupant)
    for seat in seats:
        room.chairs[seat].wants_rematch = True
    if not seats:
        if isinstance(client.occupant, Guest):
            raise UsageError(says.NOT_YOURS)
        room.rematch()


def _leave(room: Room, client: Client) -> None:
    if isinstance(client.occupant, Keyboard):
        room.close()
        return
    if not room.table:
        for seat in room.seats_of(client.occupant):
            room.remove(room.chairs[seat], says.LEFT)
    room.disconnect(client, says.LEFT)
