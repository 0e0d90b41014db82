"""What a screen can ask of the club, beside what it asks of a table."""

from dataclasses import dataclass

from ciaotui.table.commands import Command


class ClubCommand(Command):
    pass


@dataclass(frozen=True)
class GiveName(ClubCommand):
    name: str


@dataclass(frozen=True)
class SwitchMember(ClubCommand):
    """The answer of a browser that is one member's, and has opened another's personal link."""

    is_wanted: bool


@dataclass(frozen=True)
class OpenTable(ClubCommand):
    pass


@dataclass(frozen=True)
class PlayBot(ClubCommand):
    pass


@dataclass(frozen=True)
class PickRival(ClubCommand):
    style: str


@dataclass(frozen=True)
class GoToTable(ClubCommand):
    table: int


@dataclass(frozen=True)
class OpenGame(ClubCommand):
    """Makes a finished game the screen's one replay."""

    game: str


@dataclass(frozen=True)
class LeaveToBot(ClubCommand):
    pass


@dataclass(frozen=True)
class ReplaceByBot(ClubCommand):
    """For someone who is long gone."""

    chair: int
