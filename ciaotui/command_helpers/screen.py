"""Starts the full screen."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import saves_folder
from ciaotui.base.glyphs import is_unicode
from ciaotui.base.language import tr
from ciaotui.base.terminal import Background, has_full_screen

if TYPE_CHECKING:
    from ciaotui.tui.local import FirstScreen


def need_terminal(instead: str) -> None:
    if not has_full_screen():
        raise CiaoError(
            tr("This needs a full-screen terminal. Without one, use {instead}.", instead=instead)
        )


def run_app(args: Namespace, screen: "Callable[[Namespace], FirstScreen]") -> None:
    # The terminal answers while Textual loads.
    with Background() as background:
        from ciaotui.tui.local import LocalApp
        from ciaotui.tui.process import run_to_the_end

        start = screen(args)
    need_terminal(f"ciaotui {args.command or 'play'} --plain")
    app = LocalApp(
        saves_folder(args.saves),
        start,
        args.features,
        only_ascii=args.ascii or not is_unicode(),
        is_light=background.is_light,
    )
    app.tell_soon(args.language_notice)
    if farewell := run_to_the_end(app):
        print(farewell, file=sys.stderr)
