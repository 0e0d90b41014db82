"""What one player has been seen to do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.options import Claim, Face
from ciaotui.rules.view import SeenTurn


class Said(NamedTuple):
    turn: int
    board: Board
    face: Face | None
    """The roll, or None where it is not known."""
    claim: Claim


class Asked(NamedTuple):
    turn: int
    board: Board
    seat: int
    claim: int
    doubted: bool


@dataclass(frozen=True)
class Habits:
    said: tuple[Said, ...] = ()
    asked: tuple[Asked, ...] = ()

    @classmethod
    def seen_in(cls, turns: Iterable[SeenTurn], seat: int) -> "Habits":
        """A seat's moves, as the whole table saw them."""
        said = []
        asked = []
        for turn in turns:
            if turn.seat == seat:
                said.append(Said(turn.number, turn.before, turn.shown, turn.claim))
            elif isinstance(turn.claim, int) and seat in (turn.doubter, *turn.believers()):
                asked.append(
                    Asked(turn.number, turn.before, seat, turn.claim, seat == turn.doubter)
                )
        return cls(tuple(said), tuple(asked))

    @property
    def claims(self) -> Counter[tuple[Face | None, Claim]]:
        """How often each pair of a face and a claim came up."""
        return Counter((each.face, each.claim) for each in self.said)

    @property
    def answers(self) -> Counter[tuple[int, bool]]:
        """How often each claim was believed, and how often doubted."""
        return Counter((each.claim, each.doubted) for each in self.asked)

    def __len__(self) -> int:
        return len(self.said) + len(self.asked)

    def __add__(self, other: "Habits") -> "Habits":
        return Habits(self.said + other.said, self.asked + other.asked)
