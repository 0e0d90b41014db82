"""A stay at a table: the lobby, then each game and its ending. The same for host and guest."""

from ciaotui.session.connection import Place
from ciaotui.session.server import Venue
from ciaotui.tui.base_app import Shell
from ciaotui.tui.table.screen import TableScreen


async def attend(
    shell: Shell, place: Place, venue: Venue | None = None, *, guided: bool = False
) -> str | None:
    """Until the place is closed. Returns the rival to play next, if one was asked for."""
    while not (snapshot := place.look()).farewell:
        if not snapshot.play:
            from ciaotui.tui.table.lobby import LobbyScreen

            await shell.push_screen_wait(LobbyScreen(place, venue))
        elif snapshot.play.ending:
            from ciaotui.tui.table.ending import EndingScreen

            ending = EndingScreen(place, guided=guided)
            await shell.push_screen_wait(ending)
            if ending.next_rival:
                return ending.next_rival
        else:
            await shell.push_screen_wait(TableScreen(place, guided=guided))
    return None
