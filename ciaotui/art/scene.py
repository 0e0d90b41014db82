"""The table as it is to be drawn at one moment."""

from typing import NamedTuple

from ciaotui.auditing.frames import Frame
from ciaotui.base.lines import Span
from ciaotui.rules.board import Board
from ciaotui.rules.options import Claim, Face


class Scene(NamedTuple):
    board: Board
    mover: int | None = None
    claims: tuple[int, ...] = ()
    """The claims whose planks light up: the one that was made, or all that can be."""
    hopping: int | None = None
    """A seat whose pawn is in the air, halfway to the next rung."""
    falling: tuple[int, float] | None = None
    """A seat, and how far its pawn has tumbled, from 0 to 1."""
    teetering: tuple[int, ...] = ()
    """The seats of a claim and its doubt, one of which is about to fall."""
    leans_left: bool = False
    tags: tuple[Span | None, ...] = ()
    """For each seat, a few words to stand beside its figure."""
    answered: tuple[int, ...] = ()


class Headline(NamedTuple):
    """How far a turn has come, for those across the room. The whole table knows all of it."""

    seat: int
    claim: Claim | None = None
    doubter: int | None = None
    shown: Face | None = None
    is_believed: bool = False


def scene_at(frame: Frame) -> Scene:
    doubter = frame.turn.doubter if frame.turn and frame.stage == "answer" else None
    teetering = () if doubter is None else (frame.mover, doubter)
    claims = (frame.claim,) if frame.claim else ()
    return Scene(frame.board, frame.mover, claims, teetering=teetering)
