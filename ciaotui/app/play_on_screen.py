"""The command play, on the full screen."""

from argparse import Namespace

from ciaotui import settings
from ciaotui.app.new_game import NewGame
from ciaotui.rules.players import Player
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.ask import introduce
from ciaotui.tui.sitting import factory_of, sit_at


def play(args: Namespace) -> FirstScreen:
    game = NewGame(args, settings.load()[0])

    async def start(app: LocalApp) -> None:
        if game.lacks_you:
            await introduce(app)
        await sit_at(app, game.begin(factory_of(app), app.settings))

    return start


async def play_rival(app: LocalApp, style: str) -> None:
    await introduce(app)
    app.change(rival=style, welcomed=True)
    await sit_at(
        app, factory_of(app).new(app.settings.rules, [app.settings.you, Player(style, style)])
    )
