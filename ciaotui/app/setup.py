"""Opens the setup from the home screen, and remembers what was chosen there."""

from collections.abc import Sequence
from functools import partial

from ciaotui.bots.styles import WEAKEST
from ciaotui.rules.options import MIN_SEATS
from ciaotui.rules.players import Player
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.series import Terms
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.ask import introduce
from ciaotui.tui.sitting import end_welcome, factory_of, sit


def _you_and_your_rival(app: LocalApp) -> list[Player]:
    rival = app.settings.rival if app.settings.welcomed else WEAKEST
    return [app.settings.you, Player(rival, rival)]


async def set_up_together(app: LocalApp) -> None:
    await introduce(app)
    await _set_up(app, app.settings.players or _you_and_your_rival(app), keeps_players=True)


async def set_up_alone(app: LocalApp) -> None:
    await introduce(app)
    await _set_up(app, _you_and_your_rival(app), keeps_players=False)


async def _set_up(app: LocalApp, players: Sequence[Player], *, keeps_players: bool) -> None:
    room = Room(factory_of(app), Terms(app.settings.rules), players)

    def remember() -> None:
        if not room.live and not room.is_closed:
            return
        room.listeners.remove(remember)
        chosen = tuple(chair.player for chair in room.seating.chairs)
        app.change_by(lambda now: now.after_picking(chosen) | {"rules": room.terms.rules})
        if room.live:
            end_welcome(app)
        if keeps_players and len(chosen) >= MIN_SEATS and not room.wants_guests:
            app.change(players=chosen)

    room.listeners.append(remember)
    await sit(app, room, partial(run_room, room))
    if room.wants_guests:
        invite = next(feature.invite for feature in app.installed_features if feature.invite)
        await invite(app, room)
