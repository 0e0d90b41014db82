"""What one seat knows. These types have no place for another player's secret."""

from typing import Literal, NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.options import Claim, Face

Phase = Literal["roll", "claim", "answer", "over"]


class SeenTurn(NamedTuple):
    """A completed turn as the whole table saw it."""

    number: int
    seat: int
    claim: Claim
    doubter: int | None
    shown: Face | None
    """The face, if it was revealed."""
    before: Board
    after: Board

    def believers(self) -> list[int]:
        """Seats known to have believed: a nearer doubt hides the answers of those beyond it."""
        if not isinstance(self.claim, int):
            return []
        asked = self.before.doubters()
        return asked if self.doubter is None else asked[: asked.index(self.doubter)]


class View(NamedTuple):
    seat: int | None
    """Whose view it is, or None for a watcher or a shared screen."""
    board: Board
    phase: Phase
    roll: Face | None
    """This seat's own open roll."""
    claim: int | None
    """The claim that waits for answers."""
    history: tuple[SeenTurn, ...]
