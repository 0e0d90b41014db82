"""Checks and carries out what any connection may ask."""

from typing import TYPE_CHECKING

from ciaotui.base.errors import IllegalMove, UsageError
from ciaotui.rules.game import style_faced
from ciaotui.rules.options import X
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import Client, Keyboard, Notice
from ciaotui.table.game.live import LiveGame
from ciaotui.table.handlers import looks
from ciaotui.table.handlers import seats as seat_handlers
from ciaotui.table.handlers.host import handle_host
from ciaotui.table.handlers.keyboard import handle_keyboard
from ciaotui.table.room import Room
from ciaotui.table.snapshot import Missed
from ciaotui.table.visibility import may_ask_for_hint

if TYPE_CHECKING:
    from ciaotui.coach.debrief import Debrief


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
        case c.AskForSeat() | c.Rename() | c.StartWithout() if room.in_a_club:
            raise UsageError(says.NOT_NOW)
        case c.TurnCommand():
            _move(room, client, command)
        case c.Sit(name):
            seat_handlers.sit(room, client, name)
        case c.AskForSeat(chair):
            seat_handlers.ask_for_seat(room, client, chair)
        case c.StopAsking():
            client.seat_request = None
        case c.Queue(name):
            seat_handlers.queue(room, client, name)
        case c.Rename():
            seat_handlers.rename(room, client, command)
        case c.PickFigure():
            looks.pick_figure(room, client, command)
        case c.PickColour():
            looks.pick_colour(room, client, command)
        case c.PickLetter():
            looks.pick_letter(room, client, command)
        case c.GiveUpSeat():
            seat_handlers.give_up_seat(room, client)
        case c.StartWithout():
            seat_handlers.start_without(room, client, command)
        case c.TakeSeatBack():
            if any(
                room.seating.chairs[seat].stand_in
                for seat in room.seating.seats_of(client.occupant)
            ):
                room.seating.give_seats_back(client)
        case c.React(seat, reaction):
            _react(room, client, seat, reaction)
        case c.Skip():
            if room.seating.clients == [client]:
                room.wait.skip_rest()
        case c.EndingGuess():
            _note_ending_guess(room, client, command)
        case c.SkipEnding(game):
            _skip_ending(room, client, game)
        case c.HearTheCoach(seat) if room.ending:
            _check_seat(room, client, seat)
            room.ending.hear_the_coach(seat)
        case c.SetMissionAside(seat):
            _debrief_of(room, client, seat).set_mission_aside()
        case c.Rematch(game):
            seat_handlers.ask_for_rematch(room, client, game)
        case c.Leave():
            seat_handlers.leave(room, client)
        case c.HostCommand() if room.is_host(client.occupant):
            handle_host(room, client, command)
        case c.KeyboardCommand() if isinstance(client.occupant, Keyboard):
            handle_keyboard(room, command)
        case c.HostCommand() | c.KeyboardCommand():
            raise UsageError(says.HOST_ONLY)
        case _:
            raise UsageError(says.NO_SENSE)


def _check_seat(room: Room, client: Client, seat: int) -> None:
    if type(seat) is not int or seat not in room.seating.seats_of(client.occupant):
        raise UsageError(says.NOT_YOURS)


def _move(room: Room, client: Client, move: c.TurnCommand) -> None:
    live = room.live
    _check_seat(room, client, move.seat)
    if not live or (move.game, move.turn) != (live.id, len(live.game.turns) + 1):
        raise UsageError(says.TOO_LATE)
    if live.save_error:
        raise UsageError(says.PAUSED)
    if not isinstance(move, c.MakeGuess) and move.seat not in live.waiting_for():
        raise UsageError(says.TOO_LATE)
    try:
        _play(room, client, live, move)
    except IllegalMove:
        shows_x = isinstance(move, c.MakeClaim) and move.claim == X and live.game.rules.admit_x
        raise UsageError(says.ONLY_A_REAL_X if shows_x else says.NO_SENSE) from None
    room.seating.chairs[move.seat].missed = Missed()


def _play(room: Room, client: Client, live: LiveGame, move: c.TurnCommand) -> None:
    match move:
        case c.MakeClaim():
            live.claim(move.seat, move.claim, move.took)
        case c.GiveAnswer(answer="believe" | "doubt"):
            live.answer(move.seat, move.answer)
        case c.MakeGuess() if not room.seating.is_shared(client.occupant):
            live.guess(move.seat, move.guess)
        case c.Hint() if may_ask_for_hint(room, client):
            _ask_for_hint(room, live, move.seat)
        case _:
            raise UsageError(says.NO_SENSE)


def _ask_for_hint(room: Room, live: LiveGame, seat: int) -> None:
    if not room.wait.hint_request:
        live.note_hint(seat)
        game = live.game
        room.wait.ask_for_hint(game.view(seat), style_faced(game.bots, seat, game.board.mover))


def _react(room: Room, client: Client, seat: int, reaction: int) -> None:
    _check_seat(room, client, seat)
    if type(reaction) is not int or reaction not in range(len(says.REACTIONS)):
        raise UsageError(says.NO_SENSE)
    chair = room.seating.chairs[seat]
    chair.reactions = chair.reactions or limits.reactions(room.clock)
    if not chair.reactions.take():
        raise UsageError(says.TOO_FAST)
    chair.reaction = Notice(says.REACTIONS[reaction], room.clock() + limits.REACTION_SECONDS)


def _debrief_of(room: Room, client: Client, seat: int) -> "Debrief":
    _check_seat(room, client, seat)
    if not room.ending or not room.ending.debriefs or seat not in room.ending.debriefs:
        raise UsageError(says.NOT_NOW)
    return room.ending.debriefs[seat]


def _note_ending_guess(room: Room, client: Client, guess: c.EndingGuess) -> None:
    ending = room.ending
    if not room.live or not ending or (guess.game, guess.act) != (room.live.id, ending.at):
        raise UsageError(says.TOO_LATE)
    if ending.act.kind != "guess" or guess.guess not in ("truth", "lie"):
        raise UsageError(says.NO_SENSE)
    seats = room.seating.seats_of(client.occupant)
    if guess.seat is not None:
        _check_seat(room, client, guess.seat)
        seats = [guess.seat]
    guessers = [seat for seat in seats if seat in ending.yet_to_guess(room.seating)]
    if not guessers:
        raise UsageError(says.NOT_NOW)
    ending.guess(guessers, guess.guess)
    if not ending.yet_to_guess(room.seating):
        room.go_on_with_ending()


def _skip_ending(room: Room, client: Client, game: str) -> None:
    ending = room.ending
    if not room.live or not ending or game != room.live.id:
        raise UsageError(says.TOO_LATE)
    if isinstance(client.occupant, Keyboard):
        ending.skip()
        return
    ending.skip_for(client.occupant)
    if ending.act.kind == "guess" and not ending.yet_to_guess(room.seating):
        room.go_on_with_ending()
