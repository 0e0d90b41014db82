"""Checks and carries out what any place may ask. This is the only way into a room."""

import secrets

from ciaotui.errors import IllegalMove, UsageError
from ciaotui.rules.options import X
from ciaotui.rules.players import Player, checked_name, person
from ciaotui.session import commands as c
from ciaotui.session import limits
from ciaotui.session.chairs import Guest, Keyboard, Remark, Visitor, Wish
from ciaotui.session.host_handlers import obey_host
from ciaotui.session.room import Room
from ciaotui.session.table import Table
from ciaotui.session.visibility import is_shared, may_ask_for_hint
from ciaotui.words import room as says


def obey(room: Room, visitor: Visitor, command: c.Command) -> c.Refusal | None:
    if visitor.farewell:
        return c.Refusal(visitor.farewell)
    try:
        _carry_out(room, visitor, command)
    except UsageError as refusal:
        return c.Refusal(str(refusal))
    room.tell()
    return None


def _carry_out(room: Room, visitor: Visitor, command: c.Command) -> None:
    match command:
        case c.Move():
            _move(room, visitor, command)
        case c.Sit(name):
            _sit(room, visitor, name)
        case c.AskForSeat(chair):
            _ask_for_seat(room, visitor, chair)
        case c.Wake():
            if any(room.chairs[seat].stand_in for seat in room.seats_of(visitor.occupant)):
                room.wake(visitor)
        case c.React(seat, reaction):
            _react(room, visitor, seat, reaction)
        case c.Skip():
            if room.visitors == [visitor]:
                room.is_rested = True
        case c.Hunch():
            _note_hunch(room, visitor, command)
        case c.Rematch(game):
            _ask_for_rematch(room, visitor, game)
        case c.Leave():
            _leave(room, visitor)
        case c.HostCommand() if isinstance(visitor.occupant, Keyboard):
            obey_host(room, command)
        case c.HostCommand():
            raise UsageError(says.HOST_ONLY)
        case _:
            raise UsageError(says.NO_SENSE)


def _check_seat(room: Room, visitor: Visitor, seat: int) -> None:
    if type(seat) is not int or seat not in room.seats_of(visitor.occupant):
        raise UsageError(says.NOT_YOURS)


def _move(room: Room, visitor: Visitor, move: c.Move) -> None:
    table = room.table
    _check_seat(room, visitor, move.seat)
    if not table or (move.game, move.turn) != (table.id, len(table.game.turns) + 1):
        raise UsageError(says.TOO_LATE)
    if table.trouble:
        raise UsageError(says.PAUSED)
    if not isinstance(move, c.Guess) and move.seat not in table.waiting_for():
        raise UsageError(says.TOO_LATE)
    try:
        _play(room, visitor, table, move)
    except IllegalMove:
        shows_x = isinstance(move, c.Claim) and move.claim == X and table.game.rules.admit_x
        raise UsageError(says.ONLY_A_REAL_X if shows_x else says.NO_SENSE) from None


def _play(room: Room, visitor: Visitor, table: Table, move: c.Move) -> None:
    match move:
        case c.Claim():
            table.claim(move.seat, move.claim)
        case c.Answer(answer="believe" | "doubt"):
            table.answer(move.seat, move.answer)
        case c.Guess() if not is_shared(room, visitor):
            table.guess(move.seat, move.guess)
        case c.Hint() if may_ask_for_hint(room):
            table.note_hint(move.seat)
        case _:
            raise UsageError(says.NO_SENSE)


def _sit(room: Room, visitor: Visitor, typed: str) -> None:
    if not isinstance(typed, str):
        raise UsageError(says.NO_SENSE)
    if isinstance(visitor.occupant, Guest) and room.seats_of(visitor.occupant):
        raise UsageError(says.HAS_A_SEAT)
    if room.table:
        raise UsageError(says.SEATS_TAKEN)
    name = checked_name(typed.strip())
    for chair in room.chairs:
        if not chair.player.bot and person(chair.player.name) == person(name):
            if not room.is_away(chair):
                raise UsageError(says.name_taken(name))
            # Before the first roll a seat holds no secret, so its name is enough to have it back.
            chair.occupant = visitor.occupant
            break
    else:
        if not room.has_room:
            raise UsageError(says.SEATS_TAKEN)
        room.add_chair(Player(name), visitor.occupant)
    room.wake(visitor)


def _ask_for_seat(room: Room, visitor: Visitor, chair_id: int) -> None:
    chair = room.chair(chair_id)
    if not room.has_host:
        raise UsageError(says.NO_HOST)
    if visitor not in room.watchers():
        raise UsageError(says.HAS_A_SEAT)
    if not chair or not room.table:
        raise UsageError(says.SEAT_GONE)
    if not isinstance(chair.occupant, Guest) or not room.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    if not visitor.wish or visitor.wish.chair is not chair:
        shown = {each.wish.number for each in room.visitors if each.wish}
        free = [str(number) for number in range(100, 1000) if str(number) not in shown]
        visitor.wish = Wish(chair, secrets.choice(free))


def _react(room: Room, visitor: Visitor, seat: int, reaction: int) -> None:
    _check_seat(room, visitor, seat)
    if type(reaction) is not int or reaction not in range(len(says.REACTIONS)):
        raise UsageError(says.NO_SENSE)
    chair = room.chairs[seat]
    chair.reactions = chair.reactions or limits.reactions(room.clock)
    if not chair.reactions.take():
        raise UsageError(says.TOO_FAST)
    chair.reaction = Remark(says.REACTIONS[reaction], room.clock() + limits.REACTION_SECONDS)


def _note_hunch(room: Room, visitor: Visitor, hunch: c.Hunch) -> None:
    finale = room.finale
    if not room.table or not finale or (hunch.game, hunch.act) != (room.table.id, finale.at):
        raise UsageError(says.TOO_LATE)
    if finale.act.kind != "guess" or hunch.guess not in ("truth", "lie"):
        raise UsageError(says.NO_SENSE)
    for seat in room.seats_of(visitor.occupant):
        finale.hunches.setdefault(seat, hunch.guess)


def _ask_for_rematch(room: Room, visitor: Visitor, game: str) -> None:
    if not room.table or not room.is_over or game != room.table.id:
        raise UsageError(says.TOO_LATE)
    seats = room.seats_of(visitor.occupant)
    for seat in seats:
        room.chairs[seat].wants_rematch = True
    if not seats:
        if isinstance(visitor.occupant, Guest):
            raise UsageError(says.NOT_YOURS)
        room.rematch()


def _leave(room: Room, visitor: Visitor) -> None:
    if isinstance(visitor.occupant, Keyboard):
        room.close()
        return
    if not room.table:
        for seat in room.seats_of(visitor.occupant):
            room.remove(room.chairs[seat], says.LEFT)
    room.show_out(visitor, says.LEFT)
