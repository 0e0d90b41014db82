"""How a feature tells the app what it offers.

`--help` waits for every such declaration, so they name their code with `later` and import none
of it. For the same reason these are plain namespaces: importing `typing` would take longer.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from types import SimpleNamespace

from ciaotui.base.arguments import Arguments
from ciaotui.base.language import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from pathlib import Path
    from typing import Any, Literal

    Function = Callable[..., Any]


def later(target: str) -> Function:
    """Stands for a function, such as "app.tooling:schema", and imports it when it is called.

    It is for a feature's declaration alone. mypy cannot follow it, so a test loads each.
    """
    module, _, name = target.partition(":")

    def call(*args: object, **kwargs: object) -> object:
        return getattr(import_module(f"ciaotui.{module}"), name)(*args, **kwargs)

    return call


class Subcommand(SimpleNamespace):
    name: str
    does: Phrase
    example: str = ""
    """The arguments of a typical call."""
    arguments: Callable[[Arguments], None] | None = None
    run: Callable[[Namespace], None]
    """Takes the parsed arguments, and prints text or JSON, or plays in line mode."""
    screen: Callable[[Namespace], Any] | None = None
    """Takes the parsed arguments, checks them, and returns what the full screen opens with."""


class HomeItem(SimpleNamespace):
    door: Literal["review", "train"] | None = None
    """The door of the home screen that lists it. Its key works from the home screen in any case."""
    label: Phrase
    key: str
    note: Phrase
    open: Callable[[Any], Awaitable[object]]
    """An async function that takes the app."""
    status: Callable[[], str] | None = None
    """Returns a few words to stand beside the label."""
    while_opening: Phrase | None = None
    for_newcomers: Phrase | None = None
    """An invitation to it, for someone's first visit."""


class Feature(SimpleNamespace):
    commands: Sequence[Subcommand] = ()
    home_items: Sequence[HomeItem] = ()
    replay_screen: Function | None = None
    analysis_screen: Function | None = None
    """Screens that others may open. `tui/shared_screens.py` has their types."""
    mode_of: Callable[[Any], Any] | None = None
    """Takes a game, and returns its table's `Mode` if the game is this feature's."""
    resume: Callable[[Any, Path, Any], Awaitable[bool]] | None = None
    """Takes the app, a path and its game. Returns whether it saw to resuming that game."""
    invite: Callable[[Any, Any], Awaitable[None]] | None = None
    """Takes the app and a room that was being set up, and opens the same table to guests."""
    after_resume: Callable[[Namespace, Any], None] | None = None
    """Takes the parsed arguments, and a game that was resumed in line mode."""
