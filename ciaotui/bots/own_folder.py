"""Keeps the modules beside one user's bot apart from those beside another's."""

import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import ClassVar


class Folder:
    """Python has one table of modules, so the folders take turns at being in it."""

    _active: "ClassVar[Folder | None]" = None

    def __init__(self, path: Path) -> None:
        self._path = path
        self._names: set[str] | None = None
        """The names of the modules that only this folder can give."""
        self._put_aside: dict[str, ModuleType] = {}

    def activate(self) -> None:
        if Folder._active is self:
            return
        if Folder._active:
            Folder._active._deactivate()
        if self._names is None:
            names = (each.stem for each in self._path.iterdir() if each.stem.isidentifier())
            self._names = {
                name for name in names if name not in sys.modules and not find_spec(name)
            }
        sys.path.append(str(self._path))
        sys.modules.update(self._put_aside)
        Folder._active = self

    def _deactivate(self) -> None:
        assert self._names is not None
        # The bot may have added its folder too.
        sys.path[:] = [each for each in sys.path if os.path.abspath(each) != str(self._path)]  # noqa: PTH100
        own = [name for name in list(sys.modules) if name.partition(".")[0] in self._names]
        self._put_aside = {name: sys.modules.pop(name) for name in own}


@cache
def folder_at(path: Path) -> Folder:
    return Folder(path)
