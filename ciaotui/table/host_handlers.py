"""Checks and carries out what only the host may ask."""

from dataclasses import replace

from ciaotui.base.errors import UsageError
from ciaotui.base.text import in_half_width
from ciaotui.bots.styles import checked_style
from ciaotui.rules.head_start import most_rungs
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.chairs import STAND_IN, BotPlayer, Chair, Guest, Keyboard
from ciaotui.table.codes import new_code
from ciaotui.table.room import Room
from ciaotui.table.seat_handlers import start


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
        case c.EndMatch() if room.is_over:
            room.end_match()
        case c.MoveUp(chair) if _chair(room, chair) in room.lineup.chairs:
            _check_no_match(room)
            room.lineup.move_up(_chair(room, chair))
        case c.PlayHere(chair):
            _play_here(room, _chair(room, chair))
        case c.ChangeBot(chair, style):
            _change_bot(room, _chair(room, chair), checked_style(style))
        case c.HandOver(chair) if room.table:
            _hand_over(room, _chair(room, chair))
        case c.HandBack(chair):
            _hand_back(room, _chair(room, chair))
        case c.Remove(chair):
            _remove(room, _chair(room, chair))
        case c.Approve(number):
            _approve(room, in_half_width(number))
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
        case c.RetrySave(elsewhere) if room.table and room.table.save_error:
            room.table.retry(elsewhere)
            if room.table.save_error:
                raise UsageError(room.table.save_error)
        case c.RaiseDoubts(game, turn, seats) if room.table:
            if (game, turn) != (room.table.id, len(room.table.game.turns) + 1):
                raise UsageError(says.TOO_LATE)
            room.raised_doubts = tuple(seat for seat in seats if seat in room.seats_of(Keyboard()))
        case c.StopGuessing():
            room.wants_guesses = False
        case c.PlayRival(style) if room.is_over and not room.is_hosted:
            room.play_rival(checked_style(style))
        case c.ListenOn(ip):
            room.listen_on(ip)
        case c.SetNetwork(network) if room.addresses and room.addresses.awaits_network:
            room.set_network(network)
        case _:
            raise UsageError(says.NOT_NOW)


def _check_no_match(room: Room) -> None:
    if room.is_in_a_match:
        raise UsageError(says.IN_A_MATCH)


def _add_bot(room: Room, style: str) -> None:
    _check_no_match(room)
    if not room.has_free_seat:
        raise UsageError(says.NO_FREE_SEAT)
    room.lineup.seat(room.lineup.new_bot(style))


def _set_terms(room: Room, command: c.SetTerms) -> None:
    terms = room.terms
    if (command.rules, command.first_to) != (terms.rules, terms.first_to):
        _check_no_match(room)
    if command.timer != terms.timer:
        room.announce(says.new_timer(command.timer))
    room.terms = replace(terms, rules=command.rules, timer=command.timer, first_to=command.first_to)


def _remove(room: Room, chair: Chair) -> None:
    if room.is_over and chair in room.playing:
        _check_no_match(room)
    room.remove(chair)


def _play_here(room: Room, chair: Chair) -> None:
    if not isinstance(chair.occupant, Guest) or not room.is_away(chair):
        raise UsageError(says.SEAT_IN_USE)
    room.drop_seat_requests(chair)
    chair.former_occupant = chair.occupant
    chair.occupant = Keyboard()
    chair.stand_in = None
    room.announce(says.seat_moved(room.name_now(chair)))


def _chair(room: Room, chair_id: int) -> Chair:
    chair = room.chair(chair_id)
    if not chair:
        raise UsageError(says.SEAT_GONE)
    return chair


def _change_bot(room: Room, chair: Chair, style: str) -> None:
    if isinstance(chair.occupant, BotPlayer):
        if room.is_over:
            _check_no_match(room)
            _leave_score_behind(room, chair)
        chair.player = Player(style, style)
        chair.occupant = BotPlayer(style)
    elif chair.stand_in:
        chair.stand_in = style
    else:
        raise UsageError(says.SEAT_IN_USE)


def _leave_score_behind(room: Room, chair: Chair) -> None:
    """Another style is another player. The chair stays, as the host's dialog is open on it."""
    if chair in room.playing:
        played = room.lineup.new_chair(chair.player, chair.occupant)
        played.wins = chair.wins
        room.playing[room.playing.index(chair)] = played
    chair.wins = 0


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
            room.hand_to(client.seat_request.chair, client)
            return
    raise UsageError(says.WRONG_NUMBER)


def _renew_invitation(room: Room) -> None:
    room.invitation = new_code()
    for client in room.watchers():
        room.disconnect(client, says.NEW_INVITATION)
