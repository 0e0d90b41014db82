"""A stay at a table: the lobby, then each game and its ending. The same for host and guest."""

from ciaotui.session.connection import Connection
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.table.screen import TableScreen


async def attend(
    base_app: BaseApp,
    connection: Connection,
    *,
    guided: bool = False,
) -> str | None:
    """Until the place is closed. Returns the rival to play next, if one was asked for."""
    while not (snapshot := connection.look()).farewell:
        if not snapshot.play:
            from ciaotui.tui.table.lobby import LobbyScreen

            await base_app.push_screen_wait(LobbyScreen(connection))
        elif snapshot.play.ending:
            from ciaotui.tui.table.ending import EndingScreen

            ending = EndingScreen(connection, guided=guided)
            await base_app.push_screen_wait(ending)
            if ending.next_rival:
                return ending.next_rival
        else:
            await base_app.push_screen_wait(TableScreen(connection, guided=guided))
    return None
