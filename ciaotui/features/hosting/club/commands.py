"""What a screen can ask of the club, beside what it asks of a table."""

from dataclasses import dataclass

from ciaotui.table.commands import Command


@dataclass(frozen=True)
class GiveName(Command):
    name: str


@dataclass(frozen=True)
class SwitchMember(Command):
    """The answer of a browser that is one member's, and has opened another's personal link."""

    is_wanted: bool


@dataclass(frozen=True)
class OpenTable(Command):
    pass


@dataclass(frozen=True)
class PlayBot(Command):
    pass


@dataclass(frozen=True)
class PickRival(Command):
    style: str


@dataclass(frozen=True)
class GoToTable(Command):
    table: int


@dataclass(frozen=True)
class OpenGame(Command):
    """Makes a finished game the screen's one replay."""

    game: str


@dataclass(frozen=True)
class LeaveToBot(Command):
    pass


@dataclass(frozen=True)
class ReplaceByBot(Command):
    """For someone who is long gone."""

    chair: int
