"""Starts the full screen."""

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import saves_folder
from ciaotui.base.glyphs import is_unicode
from ciaotui.base.language import tr
from ciaotui.base.terminal import Background
from ciaotui.cli.common import warn

if TYPE_CHECKING:
    from ciaotui.table.room import Room
    from ciaotui.table.table import Table
    from ciaotui.tui.local import FirstScreen, Serve


def need_terminal(instead: str) -> None:
    # Textual draws on standard error, and takes the size from standard output.
    streams = sys.stdin, sys.stdout, sys.stderr
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") == "dumb":
        raise CiaoError(
            tr("This needs a full-screen terminal. Without one, use {instead}.", instead=instead)
        )


def open_server(room: "Room", table: "Table | None", new_codes: bool) -> "Serve":
    """For a table that is opened from the home screen."""
    from ciaotui.features.hosting.server import Server, ServerOptions

    return Server(room, ServerOptions(), table, new_codes=new_codes).run


def run_app(args: Namespace, start: "FirstScreen") -> None:
    need_terminal(f"ciaotui {args.command or 'play'} --plain")
    # The terminal answers while Textual loads.
    with Background() as background:
        from ciaotui.tui.local import LocalApp
        from ciaotui.tui.process import run_to_the_end

    only_ascii = args.ascii or not is_unicode()
    folder = saves_folder(args.saves)
    app = LocalApp(folder, start, open_server, only_ascii=only_ascii, is_light=background.is_light)
    app.tell_soon(args.language_notice)
    if farewell := run_to_the_end(app):
        warn(farewell)
