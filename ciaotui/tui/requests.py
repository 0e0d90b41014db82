"""What a screen asks of the app on this machine, by posting it upward. A guest's app does none."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from textual.message import Message

from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player

if TYPE_CHECKING:
    from ciaotui.features.expedition.expeditions import Expeditions
    from ciaotui.rules.game import Game


@dataclass
class NewGame(Message):
    rules: Rules
    players: tuple[Player, ...]
    first_to: int | None = None
    head_starts: tuple[int, ...] = ()


@dataclass
class PlayRival(Message):
    style: str


@dataclass
class Puzzles(Message):
    day: date


class Expedition(Message):
    pass


@dataclass
class MeetStranger(Message):
    expeditions: "Expeditions"
    day: date
    when_done: Callable[[], object]


class Learn(Message):
    pass


@dataclass
class Host(Message):
    takes_a_seat: bool


@dataclass
class Resume(Message):
    path: Path
    warns_of_damage: bool = False
    """For a game that was found rather than picked: later logs may have been passed over."""


@dataclass
class Watch(Message):
    path: Path
    turn: int = 0


@dataclass
class ExportFile(Message):
    path: Path


@dataclass
class Export(Message):
    game: "Game"
    source: Path | None


@dataclass
class PlayOn(Message):
    """From one decision of a recorded game."""

    game: "Game"
    turn: int
    seat: int
    claimed: bool
    rival: str | None


@dataclass
class Practise(Message):
    """From a position on the analysis board."""

    board: Board
    seat: int
    rival: str | None
