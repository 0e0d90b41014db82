"""Checks and carries out what only the host may ask."""

from dataclasses import replace

from ciaotui.bots.styles import checked_style
from ciaotui.errors import UsageError
from ciaotui.rules.players import Player
from ciaotui.session import commands as c
from ciaotui.session.chairs import STAND_IN, BotPlayer, Chair, Guest
from ciaotui.session.codes import new_code
from ciaotui.session.room import Room
from ciaotui.words import room as says


def handle_host(room: Room, command: c.HostCommand) -> None:
    match command:
        case c.Start() if not room.table:
            room.start()
        case c.AddBot(style) if room.has_free_seat:
            room.add_chair(Player(checked_style(style), style), BotPlayer(style))
        case c.SetTerms(rules, timer, first_to) if not room.table:
            room.terms = replace(room.terms, rules=rules, timer=timer, first_to=first_to)
        case c.ChangeBot(chair, style):
            _change_bot(room, _chair(room, chair), checked_style(style))
        case c.HandOver(chair) if room.table:
            _hand_over(room, _chair(room, chair))
        case c.HandBack(chair):
            _hand_back(room, _chair(room, chair))
        case c.Remove(chair):
            room.remove(_chair(room, chair))
        case c.Approve(number):
            _approve(room, number)
        case c.Decline():
            room.announce(says.SEAT_REFUSED)
            for client in room.clients:
                client.seat_request = None
        case c.NewInvitation():
            _renew_invitation(room)
        case c.SetPace(pace, chatter):
            room.pace = pace
            room.chatter = chatter
        case c.GoOn():
            _go_on(room, command)
        case c.RetrySave(elsewhere) if room.table and room.table.trouble:
            room.table.retry(elsewhere)
            if room.table.trouble:
                raise UsageError(room.table.trouble)
        case c.StopGuessing():
            room.wants_guesses = False
        case c.PlayRival(style) if room.is_over and not room.is_hosted:
            room.play_rival(checked_style(style))
        case c.ListenOn(ip):
            room.listen_on(ip)
        case _:
            raise UsageError(says.NOT_NOW)


def _chair(room: Room, chair_id: int) -> Chair:
    chair = room.chair(chair_id)
    if not chair:
        raise UsageError(says.SEAT_GONE)
    return chair


def _change_bot(room: Room, chair: Chair, style: str) -> None:
    if isinstance(chair.occupant, BotPlayer):
        room.seat_bot(chair, style)
    elif chair.stand_in:
        chair.stand_in = style
    else:
        raise UsageError(says.SEAT_IN_USE)


def _hand_over(room: Room, chair: Chair) -> None:
    if isinstance(chair.occupant, BotPlayer):
        raise UsageError(says.NOT_NOW)
    if isinstance(chair.occupant, Guest) and not room.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    chair.stand_in = STAND_IN


def _hand_back(room: Room, chair: Chair) -> None:
    chair.stand_in = None
    chair.last_seen = room.clock()


def _go_on(room: Room, command: c.GoOn) -> None:
    if not room.table or not room.ending or command.game != room.table.id:
        raise UsageError(says.TOO_LATE)
    if command.act == room.ending.at:
        room.go_on_with_ending()


def _approve(room: Room, number: str) -> None:
    for client in room.clients:
        if client.seat_request and client.seat_request.number == number:
            chair = client.seat_request.chair
            chair.occupant = client.occupant
            room.give_seats_back(client)
            room.note_codes()
            room.announce(says.seat_given(chair.player.name))
            return
    raise UsageError(says.WRONG_NUMBER)


def _renew_invitation(room: Room) -> None:
    room.invitation = new_code()
    room.note_codes()
    for client in room.watchers():
        room.disconnect(client, says.NEW_INVITATION)
