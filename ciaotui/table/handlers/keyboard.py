"""Checks and carries out what only whoever is at this machine may ask."""

from itertools import chain, count

from ciaotui.base.errors import UsageError
from ciaotui.base.text import in_half_width
from ciaotui.bots.styles import checked_style
from ciaotui.rules.players import Player
from ciaotui.settings import NAMELESS
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.chairs import BotPlayer, Chair, Guest, Keyboard
from ciaotui.table.handlers.host import chair_with
from ciaotui.table.handlers.seats import is_taken
from ciaotui.table.room import Room


def handle_keyboard(room: Room, command: c.KeyboardCommand) -> None:
    match command:
        case c.SetSitter(chair, style) if not room.live:
            _set_sitter(room, chair_with(room, chair), style)
        case c.InviteGuests() if not room.live and not room.hosting:
            room.close_to_reopen_for_guests()
        case c.PlayHere(chair):
            _play_here(room, chair_with(room, chair))
        case c.HandOver(chair) if room.live:
            _hand_over(room, chair_with(room, chair))
        case c.HandBack(chair):
            room.seating.end_stand_in(chair_with(room, chair))
        case c.Approve(number):
            _approve(room, in_half_width(number))
        case c.Decline():
            room.announce(says.SEAT_REFUSED)
            for client in room.seating.clients:
                client.seat_request = None
        case c.SetPace(pace, chatter):
            room.set_pace(pace, chatter=chatter)
        case c.GoOn():
            _go_on(room, command)
        case c.RetrySave(elsewhere) if room.live and room.live.save_error:
            room.live.retry(elsewhere)
            if room.live.save_error:
                raise UsageError(room.live.save_error)
        case c.RaiseDoubts(game, turn, seats) if room.live:
            if (game, turn) != (room.live.id, len(room.live.game.turns) + 1):
                raise UsageError(says.TOO_LATE)
            here = room.seating.seats_of(Keyboard())
            room.wait.raise_doubts(tuple(seat for seat in seats if seat in here))
        case c.StopGuessing() if room.current:
            room.current.stop_guessing()
        case c.PlayRival(style, rules) if room.is_over and not room.hosting:
            people = [chair.player for chair in room.seating.chairs if chair.occupant == Keyboard()]
            room.resume(room.series.game_against(checked_style(style), people, rules))
        case c.ListenOn(ip) if room.hosting:
            room.hosting.controls.listen_on(ip)
        case c.SetNetwork(network) if room.hosting:
            room.hosting.controls.set_network(network)
        case _:
            raise UsageError(says.NOT_NOW)


def _set_sitter(room: Room, chair: Chair, style: str | None) -> None:
    if isinstance(chair.occupant, Guest):
        raise UsageError(says.SEAT_IN_USE)
    if style:
        chair.seat_bot(checked_style(style))
        return
    seat = room.seating.lineup.chairs.index(chair)
    nameless = (Player(f"{NAMELESS} {number}") for number in count(seat + 1))
    candidates = chain([chair.person] if chair.person else [], nameless)
    chair.seat_person(next(each for each in candidates if not is_taken(room, each.name, chair)))


def _play_here(room: Room, chair: Chair) -> None:
    if not isinstance(chair.occupant, Guest) or not room.seating.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    room.seating.drop_seat_requests(chair)
    chair.lend_to_host()
    room.announce(says.seat_moved(room.name_now(chair)))


def _hand_over(room: Room, chair: Chair) -> None:
    if isinstance(chair.occupant, BotPlayer):
        raise UsageError(says.NOT_NOW)
    if isinstance(chair.occupant, Guest) and not room.seating.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    chair.let_bot_play()


def _go_on(room: Room, command: c.GoOn) -> None:
    if not room.live or not room.ending or command.game != room.live.id:
        raise UsageError(says.TOO_LATE)
    if command.act == room.ending.at:
        room.go_on_with_ending()


def _approve(room: Room, number: str) -> None:
    for client in room.seating.clients:
        if client.seat_request and client.seat_request.number == number:
            room.hand_to(client.seat_request.chair, client)
            return
    raise UsageError(says.WRONG_NUMBER)
