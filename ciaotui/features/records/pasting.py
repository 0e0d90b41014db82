"""What is pasted or dropped on the library: a game, or a file's path as a terminal writes it."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ciaotui.base.folders import typed_path
from ciaotui.base.language import tr
from ciaotui.log.loading import parse
from ciaotui.replay.opening import watch_file, watch_loaded
from ciaotui.tui.local import LocalApp


def path_in(text: str) -> Path:
    """Terminals quote a dropped path, escape its spaces, or make a file: address of it."""
    unquoted = text.strip("\"'")
    spellings = [text, unquoted]
    with suppress(ValueError):
        spellings += shlex.split(text)
        if text.startswith("file:"):
            spellings.append(url2pathname(urlsplit(text).path))
    return next(filter(os.path.isfile, map(typed_path, spellings)), typed_path(unquoted))


def is_a_game(text: str) -> bool:
    return len(text.splitlines()) > 1 or text.startswith("{")


async def open_pasted(app: LocalApp, text: str) -> None:
    if not is_a_game(text):
        await watch_file(app, path_in(text))
        return
    loaded = parse(text.encode(errors="replace"), tr("what was pasted"))
    if not loaded.damage:
        app.tell_soon(tr("Press k to keep this game."))
    # A game that was typed is no running one, and its rolls were just in plain sight.
    await watch_loaded(app, loaded, None, reveal=loaded.is_typed)
