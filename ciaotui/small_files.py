"""The one way to read and change a small stored file: the settings, the streak, a guest list."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyjson5

from ciaotui.errors import CiaoError, SaveError, cause
from ciaotui.folders import make_folder, write_whole
from ciaotui.language import tr
from ciaotui.text import printable

Document = dict[str, Any]
_LOCK_SECONDS = 2


class Unreadable(CiaoError):
    """The file is there, but makes no sense. Nothing is written over it."""

    def __init__(self, path: Path, why: str) -> None:
        super().__init__(tr("Cannot read {file}: {why}.", file=printable(path), why=why))


def _fault(text: str, error: pyjson5.Json5Exception) -> str:
    place = re.search(r"near (\d+)", error.message or "")
    if not place or isinstance(error, pyjson5.Json5EOF):
        return tr("it is not whole JSON")
    return tr("the JSON is damaged at line {line}", line=text.count("\n", 0, int(place[1]) - 1) + 1)


def read(path: Path) -> Document:
    """As an editor may have saved it. A missing or empty file holds nothing."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        document = pyjson5.decode(text.rstrip() or "{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Unreadable(path, cause(error)) from None
    except UnicodeError:
        raise Unreadable(path, tr("it is not saved as UTF-8")) from None
    except pyjson5.Json5Exception as error:
        raise Unreadable(path, _fault(text, error)) from None
    if not isinstance(document, dict):
        raise Unreadable(path, tr("it is not a JSON object"))
    return document


def change(path: Path, update: Callable[[Document], Document], *, durable: bool = False) -> None:
    """`update` is given what is on the disk now, and no other program writes meanwhile."""
    # These would slow the start.
    import orjson
    from filelock import FileLock

    try:
        make_folder(path.parent)
        with FileLock(path.with_name(".lock"), timeout=_LOCK_SECONDS, mode=0o600):
            data = orjson.dumps(update(read(path)), option=orjson.OPT_INDENT_2)
            write_whole(path, data, durable=durable)
    except orjson.JSONEncodeError:
        raise Unreadable(path, tr("it holds a value that JSON does not allow")) from None
    except OSError as error:
        raise SaveError(
            tr("Cannot write {file}: {why}.", file=printable(path), why=cause(error))
        ) from None
