"""What most commands need: the settings, paths, and ways to print."""

import glob
import json
import shutil
import sys
from argparse import Namespace
from pathlib import Path

import orjson

from ciaotui import settings
from ciaotui.base.blocks import Block, as_text
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import typed_path
from ciaotui.base.glyphs import ASCII, is_unicode
from ciaotui.base.language import tr
from ciaotui.base.text import printable


def load_settings() -> settings.Settings:
    """Loads them, and warns of whatever is wrong. A full screen does that by itself."""
    found, notice = settings.load()
    if notice:
        warn(notice)
    return found


def paths_named(word: str) -> list[Path]:
    """Windows' shells expand neither ~ nor *, so that is done here, unless a file has that name."""
    if Path(word).exists():
        return [Path(word)]
    path = typed_path(word)
    return list(map(Path, sorted(glob.glob(str(path))))) or [path]  # noqa: PTH207


def path_named(word: str) -> Path:
    paths = paths_named(word)
    if len(paths) > 1:
        raise CiaoError(
            tr("{word} matches {total} files. Name one.", word=printable(word), total=len(paths))
        )
    return paths[0]


def warn(*texts: str) -> None:
    for text in texts:
        print(text, file=sys.stderr)


def print_text(text: str, args: Namespace) -> None:
    print(text.translate(ASCII) if args.ascii else text, end="")


def print_report(blocks: list[Block], args: Namespace) -> None:
    print_text(as_text(blocks, max(60, shutil.get_terminal_size((160, 24)).columns - 1)), args)


def print_json(value: object) -> None:
    # Older PowerShell garbles whatever goes through its pipes but ASCII.
    if is_unicode() and sys.platform != "win32":
        print(orjson.dumps(value).decode())
    else:
        print(json.dumps(value))
