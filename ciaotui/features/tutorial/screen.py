"""The tutorial on the full screen."""

from argparse import Namespace
from functools import partial

from ciaotui.features.tutorial.guidance import tutorial_game
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.ask import introduce
from ciaotui.tui.sitting import sit_at


async def open_tutorial(app: LocalApp, rules: Rules | None = None) -> None:
    await introduce(app)
    await sit_at(app, tutorial_game(app.folder, app.settings.you, rules or app.settings.rules))


def first_screen(args: Namespace) -> FirstScreen:
    return partial(open_tutorial, rules=PRESETS.get(args.rules))
