"""A keyboard, line mode, an SSH guest and a phone each hold a connection, and nothing more."""

from collections.abc import Callable
from dataclasses import dataclass

from ciaotui.table.commands import Command, Refusal
from ciaotui.table.snapshot import Snapshot

Listener = Callable[[], None]


@dataclass(frozen=True)
class Connection:
    """One screen's link to a room, from the lobby through every rematch."""

    look: Callable[[], Snapshot]
    send: Callable[[Command], Refusal | None]
    listen: Callable[[Listener], None]
    """Sets the one listener, who is called whenever a look might show something new."""
    close: Callable[[], None]
