"""What a host's screen needs of whatever opens a room to guests."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from ciaotui.session.network import Address


class RunningServer(Protocol):
    @property
    def choices(self) -> "Sequence[Address]":
        """The addresses that the host can switch among."""

    async def move_to(self, address: str) -> None: ...

    async def run(self) -> None:
        """Serves guests and keeps the room moving, until it is closed."""
