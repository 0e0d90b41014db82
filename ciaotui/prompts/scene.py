"""The board as it is to be drawn at one moment."""

from typing import NamedTuple

from ciaotui.rules.board import Board
from ciaotui.words.lines import Span


class Scene(NamedTuple):
    board: Board
    mover: int | None = None
    claims: tuple[int, ...] = ()
    """Where these would land is marked: one with a ring, several with their numbers."""
    hopping: int | None = None
    """A seat whose pawn is in the air, halfway to the next rung."""
    falling: tuple[int, float] | None = None
    """A seat, and how far its pawn has tumbled, from 0 to 1."""
    tags: tuple[Span | None, ...] = ()
    """For each seat, a few words to stand beside its name."""
    answered: tuple[int, ...] = ()
