"""What one seat knows. These types have no place for another player's secret."""

from typing import Literal, NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.options import Claim, Face
from ciaotui.rules.outcome import outcome

Phase = Literal["roll", "claim", "answer", "over"]


class Fall(NamedTuple):
    seat: int
    rung: int
    """From the scoreboard, it is the far side's."""

    @classmethod
    def of(cls, board: Board, seat: int) -> "Fall":
        """Of the pawn that this seat has at stake."""
        return cls(seat, board.rungs[seat] if board.pawns[seat] else board.rules.ladder)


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

    @property
    def fall(self) -> Fall | None:
        faller = outcome(self.before, self.claim, self.doubter, self.shown).faller
        return None if faller is None else Fall.of(self.before, faller)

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
