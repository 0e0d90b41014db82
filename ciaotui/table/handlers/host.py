"""Checks and carries out what only the host may ask."""

from ciaotui.base.errors import UsageError
from ciaotui.bots.styles import checked_style
from ciaotui.rules.head_start import most_rungs
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.chairs import BotPlayer, Chair, Client, Guest
from ciaotui.table.guests.codes import new_code
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.handlers.seats import start
from ciaotui.table.room import Room


def handle_host(room: Room, client: Client, command: c.HostCommand) -> None:
    if isinstance(client.occupant, Guest) and _meddles_with_a_game(room, command):
        raise UsageError(says.NOT_NOW)
    match command:
        case c.Start() if room.is_between_games:
            start(room)
        case c.AddBot(style):
            _add_bot(room, checked_style(style))
        case c.SetTerms() if room.is_between_games:
            _set_terms(room, command)
        case c.SetHeadStart(chair, rungs) if 0 <= rungs <= most_rungs(room.terms.rules):
            _check_no_match(room)
            chair_with(room, chair).head_start = rungs
            room.seating.lineup.forget_votes()
        case c.EndMatch() if room.is_over:
            room.end_match()
        case c.MoveUp(chair) if chair_with(room, chair) in room.seating.lineup.chairs:
            _check_no_match(room)
            room.seating.lineup.move_up(chair_with(room, chair))
        case c.ChangeBot(chair, style):
            _change_bot(room, chair_with(room, chair), checked_style(style))
        case c.Remove(chair):
            _remove(room, chair_with(room, chair))
        case c.NewInvitation() if room.hosting:
            _renew_invitation(room, room.hosting)
        case _:
            raise UsageError(says.NOT_NOW)


def _meddles_with_a_game(room: Room, command: c.HostCommand) -> bool:
    """A host who is a guest sets the next game, and has no more say in this one than the others."""
    return isinstance(command, c.Remove | c.ChangeBot) and not room.is_between_games


def _check_no_match(room: Room) -> None:
    if room.is_in_a_match:
        raise UsageError(says.IN_A_MATCH)


def _add_bot(room: Room, style: str) -> None:
    _check_no_match(room)
    if not room.has_free_seat:
        raise UsageError(says.NO_FREE_SEAT)
    room.seating.lineup.seat(room.seating.lineup.new_bot(style))
    room.seating.lineup.forget_votes()


def _set_terms(room: Room, command: c.SetTerms) -> None:
    terms = room.terms
    if (command.rules, command.first_to) != (terms.rules, terms.first_to):
        _check_no_match(room)
        room.seating.lineup.forget_votes()
    if command.timer != terms.timer:
        room.announce(says.new_timer(command.timer))
    room.series.agree(rules=command.rules, timer=command.timer, first_to=command.first_to)


def _remove(room: Room, chair: Chair) -> None:
    if room.is_over and chair in room.seating.playing:
        _check_no_match(room)
    room.remove(chair)


def chair_with(room: Room, chair_id: int) -> Chair:
    chair = room.seating.chair(chair_id)
    if not chair:
        raise UsageError(says.SEAT_GONE)
    return chair


def _change_bot(room: Room, chair: Chair, style: str) -> None:
    if not chair.bot:
        raise UsageError(says.SEAT_IN_USE)
    if isinstance(chair.occupant, BotPlayer) and room.is_over:
        _check_no_match(room)
        room.seating.leave_score_behind(chair)
    chair.let_bot_play(style)


def _renew_invitation(room: Room, hosting: Hosting) -> None:
    hosting.invite_with(new_code())
    for client in room.seating.watchers:
        room.seating.disconnect(client, says.NEW_INVITATION)
