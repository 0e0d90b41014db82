"""The one way to read and change a small stored file: the settings, the streak, a guest list."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from ciaotui.base.errors import CiaoError, SaveError, cause
from ciaotui.base.folders import make_folder, write_whole
from ciaotui.base.language import tr
from ciaotui.base.text import printable

Document = dict[str, Any]
_LOCK_SECONDS = 2


class Unreadable(CiaoError):
    """The file is there, but makes no sense. Nothing is written over it."""

    def __init__(self, path: Path, why: str) -> None:
        super().__init__(tr("Cannot read {file}: {why}.", file=printable(path), why=why))


def _fault(error: Exception) -> str:
    place = re.match(r"<string>:(\d+) (?!Unexpected end)", str(error))
    if not place:
        return tr("it is not whole JSON")
    return tr("the JSON is damaged at line {line}", line=place[1])


def read(path: Path) -> Document:
    """Reads a file as an editor may have saved it. A missing or empty file holds nothing."""
    return _read(path)[0]


def _parse(text: str) -> tuple[Any, bool]:
    with suppress(json.JSONDecodeError):
        return json.loads(text), False
    import json5  # It takes comments, but is far too slow for every start.

    return json5.loads(text), True


def _read(path: Path) -> tuple[Document, bool]:
    """The document, and whether the file has more than JSON in it, such as comments."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        document, is_hand_written = _parse(text.rstrip() or "{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}, False
    except OSError as error:
        raise Unreadable(path, cause(error)) from None
    except UnicodeError:
        raise Unreadable(path, tr("it is not saved as UTF-8")) from None
    except (ValueError, RecursionError) as error:
        raise Unreadable(path, _fault(error)) from None
    if not isinstance(document, dict):
        raise Unreadable(path, tr("it is not a JSON object"))
    return document, is_hand_written


def _keep_a_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-as-edited-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_whole(copy, path.read_bytes())
    return copy


def change(
    path: Path, update: Callable[[Document], Document], *, durable: bool = False
) -> Path | None:
    """`update` is given what is on the disk now, and no other program writes meanwhile.

    Comments would be lost, so a file that has any is copied first. Returns that copy.
    """
    # These would slow the start.
    import orjson

    from ciaotui.base import locks

    try:
        make_folder(path.parent)
        with locks.holding(path.with_name(".lock"), patience=_LOCK_SECONDS):
            stored, is_hand_written = _read(path)
            data = orjson.dumps(update(stored), option=orjson.OPT_INDENT_2)
            copy = _keep_a_copy(path) if is_hand_written else None
            write_whole(path, data, durable=durable)
            return copy
    except orjson.JSONEncodeError:
        raise Unreadable(path, tr("it holds a value that JSON does not allow")) from None
    except OSError as error:
        raise SaveError(
            tr("Cannot write {file}: {why}.", file=printable(path), why=cause(error))
        ) from None
