"""The command resume, on the full screen."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.command_helpers.logs import path_to_resume
from ciaotui.log import saves
from ciaotui.plain.console import is_interactive
from ciaotui.table.game.factory import Damaged, GameFactory
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.choose import notice
from ciaotui.tui.resume_dialogs import resume_file


def resume(args: Namespace) -> FirstScreen:
    path = path_to_resume(args)
    # At a terminal, the screen offers the valid part.
    with suppress(*([Damaged] if is_interactive() else [])):
        GameFactory(saves_folder(args.saves)).look_at(path, recover=args.recover)
    return partial(resume_file, path=path, recover=args.recover, warns_of_damage=not args.file)


async def resume_latest(app: LocalApp) -> None:
    if path := saves.latest_unfinished(app.folder):
        await resume_file(app, path, warns_of_damage=True)
    elif faults := saves.damaged_since(app.folder, None):
        await app.push_screen_wait(notice(tr("There is no unfinished game."), faults))
    else:
        app.tell(tr("There is no unfinished game."))
