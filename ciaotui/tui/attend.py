"""A stay at a table: the lobby, then each game and its ending. The same for host and guest."""

from ciaotui.table.prompts.prompt import ENDING, Kind
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.table.screen import TableScreen
from ciaotui.tui.table.stage import Stage


def _stage_for(kind: Kind) -> type[Stage]:
    if kind is Kind.LOBBY:
        from ciaotui.tui.table.lobby import LobbyScreen

        return LobbyScreen
    if kind in ENDING:
        from ciaotui.tui.table.ending import EndingScreen

        return EndingScreen
    return TableScreen


async def attend(base_app: BaseApp, prompter: Prompter) -> None:
    """Until the connection is closed."""
    while True:
        kind = prompter.look().kind
        if prompter.snapshot.farewell:
            return
        await base_app.push_screen_wait(_stage_for(kind)(prompter))
