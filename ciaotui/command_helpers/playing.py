"""Playing in line mode."""

from argparse import Namespace
from dataclasses import replace

from ciaotui import settings as stored
from ciaotui.base.errors import UsageError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import in_half_width
from ciaotui.command_helpers.common import warn
from ciaotui.plain.console import is_interactive, read, say
from ciaotui.plain.play import play_in_lines
from ciaotui.rules.players import typed_name
from ciaotui.settings import Settings
from ciaotui.table.game.factory import GameFactory, factory_with
from ciaotui.table.game.live import LiveGame
from ciaotui.table.room import room_around


def factory_for(args: Namespace, settings: Settings) -> GameFactory:
    return factory_with(saves_folder(args.saves), settings, args.features)


def _typed_name() -> str | None:
    usual = stored.likely_name()
    while True:
        try:
            typed = read(tr("What is your name? Enter keeps {name}:", name=usual))
            if in_half_width(typed) != "?":
                return typed_name(typed or usual)
            say(tr("Type what the table shall call you, and press Enter."))
        except UsageError as error:
            say(str(error))
        except EOFError:
            return None


def introduced(settings: Settings) -> Settings:
    """Asks for a name if there is none yet, and returns the settings with it."""
    if not settings.lacks_name or not is_interactive():
        return settings
    name = _typed_name()
    if not name:
        return settings
    if notice := stored.store(lambda _: {"name": name, "introduced": True}):
        warn(notice)
    return replace(settings, name=name, introduced=True)


def play_plainly(live: LiveGame, args: Namespace, settings: Settings) -> None:
    room = room_around(live, factory_for(args, settings))
    room.set_pace(0, chatter=settings.chatter)
    play_in_lines(room, settings)
