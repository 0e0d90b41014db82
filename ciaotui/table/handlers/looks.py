"""Checks and carries out what people pick for their pawn in the next game."""

from dataclasses import replace

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import in_half_width
from ciaotui.rules.players import COLOURS, FIGURES, LETTERS, colours
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.chairs import Chair, Client
from ciaotui.table.room import Room


def _own_chair(room: Room, client: Client, chair_id: int | None) -> Chair:
    own = room.seating.chairs_of(client.occupant)
    chair = next((each for each in own if chair_id in (each.id, None)), None)
    if not chair:
        raise UsageError(says.NOT_YOURS)
    return chair


def _others(room: Room, chair: Chair) -> list[Chair]:
    return [each for each in room.seating.lineup.chairs if each is not chair]


def pick_figure(room: Room, client: Client, command: c.PickFigure) -> None:
    chair = _own_chair(room, client, command.chair)
    if command.figure not in FIGURES:
        raise UsageError(says.NO_SENSE)
    if any(each.player.figure == command.figure for each in _others(room, chair)):
        raise UsageError(says.FIGURE_TAKEN)
    chair.player = replace(chair.player, figure=command.figure)


def pick_colour(room: Room, client: Client, command: c.PickColour) -> None:
    """Whoever had picked that colour gets this chair's in exchange."""
    chair = _own_chair(room, client, command.chair)
    lineup = room.seating.lineup
    if command.colour not in COLOURS or chair not in lineup.chairs:
        raise UsageError(says.NO_SENSE)
    old = colours(lineup.players)[lineup.chairs.index(chair)]
    for other in _others(room, chair):
        if other.player.colour == command.colour:
            other.player = replace(other.player, colour=old)
    chair.player = replace(chair.player, colour=command.colour)


def pick_letter(room: Room, client: Client, command: c.PickLetter) -> None:
    chair = _own_chair(room, client, command.chair)
    letter = in_half_width(command.letter).upper()
    if len(letter) != 1 or letter not in LETTERS:
        raise UsageError(tr("Type one letter from A to Z, but not X, which is on the die."))
    for other in _others(room, chair):
        if other.player.letter == letter:
            name = other.player.name
            raise UsageError(tr("{name} has picked {letter} already.", name=name, letter=letter))
    chair.player = replace(chair.player, letter=letter)
