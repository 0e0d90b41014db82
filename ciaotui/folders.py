"""Where ciaotui keeps things, and how it writes them."""

import os
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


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


def cache_folder() -> Path:
    return _user_folder("CIAOTUI_CACHE", "cache")


def examples() -> list[Path]:
    return sorted((_checkout_saves() or _PACKAGE / "examples").glob("example-*.json"))


def make_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def write_whole(path: Path, data: bytes, *, mode: int = 0o600, durable: bool = True) -> None:
    """Replace `path` so that a crash at any moment leaves the old bytes or the new ones."""
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        # The rename must reach the disk too. Windows cannot open a folder, and needs no flush.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def typed_path(text: str) -> Path:
    """With ~ for the home folder. A ~name that is nobody's stays as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
