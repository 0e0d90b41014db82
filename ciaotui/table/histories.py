"""Whose habits the coach may show in a saved game, which may have had guests."""

from contextlib import suppress
from pathlib import Path

from ciaotui.base.errors import CiaoError
from ciaotui.coach.histories import Histories, people_in
from ciaotui.coach.past_games import seat_of
from ciaotui.log import saves
from ciaotui.rules.game import Game
from ciaotui.settings import Settings
from ciaotui.table.chairs import Keyboard
from ciaotui.table.guests import guestlist


def _local_seats(game: Game) -> list[int]:
    if not guestlist.was_hosted(game.start):
        return people_in(game)
    with suppress(CiaoError):
        occupants = guestlist.occupants(guestlist.load(game.start).seats, game)
        return [seat for seat, occupant in enumerate(occupants) if occupant == Keyboard()]
    return []


def histories_for(game: Game, folder: Path, settings: Settings) -> Histories:
    people = people_in(game)
    if not people:
        return Histories.alone(game)
    own = seat_of(settings.name, game.start.players, settings.aliases)
    seats = sorted(people, key=lambda seat: seat != own)
    match = game.start.match
    is_playing = not game.finished or any(
        match and each.start.match and each.start.match.id == match.id and match.first_to
        for _, each in saves.unfinished(folder)
    )
    if is_playing and len(people) > 1:
        seats = [seat for seat in seats if seat == own]
    earlier = saves.match_so_far(folder, game.start)
    return Histories(game, seats, earlier, _local_seats(game), folder, settings.aliases)
