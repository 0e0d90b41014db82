"""What each connection is shown. This is the only way out of a room."""

from typing import Literal

from ciaotui.rules.game import Game
from ciaotui.rules.players import Player, number_bots
from ciaotui.table.chairs import BotPlayer, Chair, Client, Guest, Keyboard
from ciaotui.table.ending import RoomEnding
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.room import Room
from ciaotui.table.snapshot import Ending, HostView, KeyboardView, Play, Seat, Snapshot
from ciaotui.table.timers import seconds_left

_NOT_HOSTED = Hosting(has_keyboard=True)


def snapshot_for(room: Room, client: Client) -> Snapshot:
    mine = [] if client.farewell else room.seating.seats_of(client.occupant)
    lineup = _next_seats(room, client, room.seating.lineup.chairs)
    return Snapshot(
        rules=room.terms.rules,
        timer=room.terms.timer,
        first_to=room.terms.first_to,
        pace=room.pace,
        chatter=room.chatter,
        seats=_playing_seats(room, client, room.live.game) if room.live else lineup,
        lineup=lineup,
        next_first_mover=room.next_first_mover,
        queue=_next_seats(room, client, room.seating.lineup.queue),
        resting=_next_seats(room, client, room.seating.lineup.resting),
        late=_next_seats(room, client, room.seating.late),
        is_in_a_match=room.is_in_a_match,
        finished_games=tuple(room.finished_games),
        mine=tuple(mine),
        has_free_seat=room.has_free_seat,
        has_host=room.has_host,
        has_keyboard=room.has_keyboard,
        is_shared=room.seating.is_shared(client.occupant),
        play=_play(room, room.live, client, mine) if room.live else None,
        addresses=room.hosting.addresses if room.hosting else None,
        code=client.code,
        seat_request_number=client.seat_request.number if client.seat_request else None,
        news=room.news.text if room.news else None,
        farewell=client.farewell,
        host=_host_view(room) if room.is_host(client.occupant) else None,
        keyboard=_keyboard_view(room) if client.occupant == Keyboard() else None,
    )


def may_ask_for_hint(room: Room, client: Client) -> bool:
    """Only against bots, and not on a screen where it would give the roll away."""
    if room.live and not room.live.mode.is_coached:
        return False
    people = [
        chair.occupant for chair in room.seating.chairs if not isinstance(chair.occupant, BotPlayer)
    ]
    return people == [client.occupant] and not room.seating.is_shared(client.occupant)


def _kind(chair: Chair) -> Literal["keyboard", "guest", "bot"]:
    match chair.occupant:
        case Keyboard():
            return "keyboard"
        case Guest():
            return "guest"
        case BotPlayer():
            return "bot"


def _seat(room: Room, client: Client, chair: Chair, player: Player, bot: str | None) -> Seat:
    return Seat(
        chair=chair.id,
        player=player,
        kind=_kind(chair),
        is_host=room.hosting is not None and room.is_host(chair.occupant),
        is_away=room.seating.is_away(chair),
        bot=bot,
        reaction=chair.reaction.text if chair.reaction else None,
        head_start=room.head_start_of(chair),
        wants_rematch=chair.wants_rematch,
        is_mine=chair.occupant == client.occupant and not client.farewell,
        is_remembered=client.code_of(chair.occupant) is not None,
        was_mine=client.code_of(chair.former_occupant) is not None,
        is_borrowed=chair.is_borrowed,
    )


def _next_seats(room: Room, client: Client, chairs: list[Chair]) -> tuple[Seat, ...]:
    if not chairs:
        return ()
    players = number_bots([chair.player for chair in chairs])
    pairs = zip(chairs, players, strict=True)
    return tuple(_seat(room, client, chair, player, player.bot) for chair, player in pairs)


def _playing_seats(room: Room, client: Client, game: Game) -> tuple[Seat, ...]:
    seats = zip(room.seating.playing, game.start.players, game.bots, strict=True)
    return tuple(_seat(room, client, chair, player, bot) for chair, player, bot in seats)


def _play(room: Room, live: LiveGame, client: Client, mine: list[int]) -> Play:
    game = live.game
    mover = game.board.mover
    waiting_for = live.waiting_for()
    seat_lacking_bot = None if game.finished else live.seat_lacking_bot()
    is_stopped = live.save_error is not None or seat_lacking_bot is not None
    own = mine[0] if len(mine) == 1 and not room.seating.is_shared(client.occupant) else None
    is_solving = not waiting_for and not all(map(live.is_ready, live.bots_asked()))
    asked = [seat for seat in waiting_for if seat in mine]
    wait = room.wait
    hint = wait.hint_request if wait.hint_request and wait.hint_request.view.seat in mine else None
    missions = (room.current and room.current.missions) or {}
    return Play(
        game=live.id,
        view=game.view(None),
        roll=game.view(mover).roll if mover in mine else None,
        waiting_for=tuple(waiting_for),
        answered=tuple(sorted(live.answers)),
        asked=() if is_stopped else tuple(asked),
        answer=None if own is None else live.answers.get(own),
        guess=None if own is None else live.guesses.get(own),
        may_guess=own is not None and not is_stopped and live.may_guess(own),
        waits_for_guess=room.waits_for_guess,
        may_ask_for_hint=may_ask_for_hint(room, client),
        has_asked_for_hint=hint is not None,
        hint=hint.found if hint else None,
        mission=missions.get(own) if own is not None else None,
        mode=live.mode,
        seconds_left=seconds_left(room, asked or waiting_for),
        raised_doubts=tuple(seat for seat in room.wait.raised_doubts if seat in mine),
        missed=tuple(room.seating.chairs[seat].missed for seat in mine),
        is_paused=live.save_error is not None or room.is_unsaved,
        seat_lacking_bot=seat_lacking_bot,
        solving=live.progress if is_solving else None,
        score=room.score,
        ending=_ending(room, room.ending, client, mine) if room.ending else None,
    )


def _ending(room: Room, ending: RoomEnding, client: Client, mine: list[int]) -> Ending:
    assert room.live
    game = room.live.game
    is_turned = ending.act.kind == "reveal"
    coached = [seat for seat in room.histories.seats if seat in mine]
    debriefs = None
    if ending.debriefs is not None:
        debriefs = tuple(ending.debriefs[seat] for seat in coached)
    return Ending(
        game=game,
        acts=ending.acts,
        at=len(ending.acts) - 1 if client.occupant in ending.skipped_by else ending.at,
        guessed=tuple(sorted(ending.guesses)),
        guesses=tuple(
            ending.guesses.get(s) if is_turned or s in mine else None for s in game.board.seats
        ),
        debriefs=debriefs,
        offered_head_start=ending.offered_head_start.id if ending.offered_head_start else None,
        coached=tuple(coached),
    )


def _host_view(room: Room) -> HostView:
    hosting = room.hosting or _NOT_HOSTED
    return HostView(hosting.invitation, len(room.seating.watchers), hosting.no_guest_yet)


def _keyboard_view(room: Room) -> KeyboardView:
    wanted = [client.seat_request.chair for client in room.seating.clients if client.seat_request]
    hosting = room.hosting or _NOT_HOSTED
    listening = hosting.addresses.listening if hosting.addresses else None
    return KeyboardView(
        wanted_seats=tuple(
            room.name_now(chair) for chair in room.seating.everyone if chair in wanted
        ),
        save_error=room.live.save_error if room.live else None,
        warning=hosting.warning,
        saved_in=room.live.save.path if room.live else None,
        other_addresses=tuple(
            each for each in hosting.controls.own_addresses if each.ip != listening
        ),
    )
