"""Where ciaotui keeps things, and how it writes them."""

import os
import re
import sys
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

if sys.platform == "darwin":
    import fcntl

_PACKAGE = Path(__file__).resolve().parents[1]
_RETRY_WAITS = (0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.3) if os.name == "nt" else ()
"""Windows cannot replace a file while a virus scanner or a sync tool has it open."""
_EXAMPLE = "example-*.*"
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.draft")
_DRAFT_SECONDS = 60


def _checkout_saves() -> Path | None:
    root = _PACKAGE.parent
    is_checkout = (root / "pyproject.toml").is_file() and not (_PACKAGE / "examples").is_dir()
    return root / "saves" if is_checkout else None


def _user_folder(variable: str, kind: str) -> Path:
    if chosen := os.environ.get(variable):
        return typed_path(chosen)
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("ciaotui", appauthor=False), f"user_{kind}_dir"))


def saves_folder(chosen: str | None = None) -> Path:
    if chosen := chosen or os.environ.get("CIAOTUI_SAVES"):
        return typed_path(chosen)
    return _checkout_saves() or _user_folder("CIAOTUI_SAVES", "data") / "saves"


def config_folder() -> Path:
    return _user_folder("CIAOTUI_CONFIG", "config")


def settings_path() -> Path:
    return config_folder() / "settings.json"


def cache_folder() -> Path:
    return _user_folder("CIAOTUI_CACHE", "cache")


def _examples_folder() -> Path:
    return _checkout_saves() or _PACKAGE / "examples"


def examples() -> list[Path]:
    return sorted(_examples_folder().glob(_EXAMPLE))


def is_example(path: Path) -> bool:
    return path.match(_EXAMPLE) and path.parent == _examples_folder()


def make_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the bytes in the drive's own cache. Some file systems lack this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _rename(draft: Path, path: Path) -> None:
    for wait in _RETRY_WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


@cache
def _sweep(folder: Path) -> None:
    """Deletes the drafts that killed programs left, once a folder. A young one may be in use."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                is_draft = _DRAFT.fullmatch(entry.name)
                if is_draft and time.time() - entry.stat().st_mtime > _DRAFT_SECONDS:
                    Path(entry).unlink()


def write_whole(
    path: Path, data: bytes, *, mode: int = 0o600, durable: bool = True, locked: bool = False
) -> None:
    """Replace `path` so that a crash at any moment leaves the old bytes or the new ones.

    A `locked` file has one writer, so its draft has one name, and the next write clears it away.
    """
    path = Path(os.path.realpath(path))  # A link stays a link.
    _sweep(path.parent)
    mark = f"{zlib.crc32(os.fsencode(path.name)):012x}" if locked else os.urandom(6).hex()
    draft = path.with_name(f".{mark}.draft")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if durable:
                _flush(file.fileno())
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        # The rename must reach the disk too. Windows cannot open a folder, and needs no flush.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                _flush(folder)
            finally:
                os.close(folder)


def typed_path(text: str) -> Path:
    """Expands ~ to the home folder. A ~name that is nobody's stays as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
