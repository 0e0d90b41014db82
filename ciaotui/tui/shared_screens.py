"""Screens that one feature makes and others open. Both ends are checked against these types."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from textual.screen import Screen

if TYPE_CHECKING:
    from ciaotui.coach.histories import Histories
    from ciaotui.rules.board import Board
    from ciaotui.rules.game import Game
    from ciaotui.rules.players import Player


class MakesReplay(Protocol):
    def __call__(
        self,
        game: "Game",
        turn: int = 0,
        *,
        source: Path | None = None,
        histories: "Callable[[], Histories] | None" = None,
    ) -> Screen[None]: ...


class MakesAnalysis(Protocol):
    def __call__(self, board: "Board", *, players: "Sequence[Player]") -> Screen[None]: ...
