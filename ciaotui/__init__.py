"""Play and study Ciao Ciao.

The names in `__all__` are the public surface, described in docs/python.md. All else may change.
"""

__version__ = "1.4.0"
__all__ = ["Bot", "CiaoError", "Game", "Rules", "View", "audit", "load", "simulate"]

TYPE_CHECKING = False  # Importing `typing` for this would slow every command's start.
if TYPE_CHECKING:
    from ciaotui.api import Bot, CiaoError, Game, Rules, View, audit, load, simulate


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'ciaotui' has no attribute {name!r}")
    from ciaotui import api

    return getattr(api, name)
