"""Checks and carries out what only the host may ask."""

from ciaotui.base.errors import UsageError
from ciaotui.base.text import in_half_width
from ciaotui.bots.styles import checked_style
from ciaotui.rules.head_start import most_rungs
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.chairs import BotPlayer, Chair, Guest, Keyboard
from ciaotui.table.guests.codes import new_code
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.handlers.seats import start
from ciaotui.table.room import Room


def handle_host(room: Room, command: c.HostCommand) -> None:
    match command:
        case c.Start() if room.is_between_games:
            start(room)
        case c.AddBot(style):
            _add_bot(room, checked_style(style))
        case c.SetTerms() if room.is_between_games:
            _set_terms(room, command)
        case c.SetHeadStart(chair, rungs) if 0 <= rungs <= most_rungs(room.terms.rules):
            _check_no_match(room)
            _chair(room, chair).head_start = rungs
            room.seating.lineup.forget_votes()
        case c.EndMatch() if room.is_over:
            room.end_match()
        case c.MoveUp(chair) if _chair(room, chair) in room.seating.lineup.chairs:
            _check_no_match(room)
            room.seating.lineup.move_up(_chair(room, chair))
        case c.PlayHere(chair):
            _play_here(room, _chair(room, chair))
        case c.ChangeBot(chair, style):
            _change_bot(room, _chair(room, chair), checked_style(style))
        case c.HandOver(chair) if room.live:
            _hand_over(room, _chair(room, chair))
        case c.HandBack(chair):
            room.seating.end_stand_in(_chair(room, chair))
        case c.Remove(chair):
            _remove(room, _chair(room, chair))
        case c.Approve(number):
            _approve(room, in_half_width(number))
        case c.Decline():
            room.announce(says.SEAT_REFUSED)
            for client in room.seating.clients:
                client.seat_request = None
        case c.NewInvitation() if room.hosting:
            _renew_invitation(room, room.hosting)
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


def _play_here(room: Room, chair: Chair) -> None:
    if not isinstance(chair.occupant, Guest) or not room.seating.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    room.seating.drop_seat_requests(chair)
    chair.lend_to_host()
    room.announce(says.seat_moved(room.name_now(chair)))


def _chair(room: Room, chair_id: int) -> Chair:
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


def _renew_invitation(room: Room, hosting: Hosting) -> None:
    hosting.invite_with(new_code())
    for client in room.seating.watchers:
        room.seating.disconnect(client, says.NEW_INVITATION)
