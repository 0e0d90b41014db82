"""Picking the figure, the colour and the letter of one's pawn."""

from functools import partial

from ciaotui.base.language import Phrase, tr
from ciaotui.rules.players import FIGURES, colours
from ciaotui.table.commands import PickColour, PickFigure, PickLetter
from ciaotui.table.prompts.dialogs import closed, dialog, setting
from ciaotui.table.prompts.prompt import Choice, Prompt, Role, ScreenState, TextField
from ciaotui.table.prompts.terms import FIGURE_NAMES, Setting, cycled
from ciaotui.table.snapshot import Snapshot
from ciaotui.wording import Wording

_PICK = Phrase("Pick a figure")
_COLOUR_NAMES = {
    "red": Phrase("red"),
    "blue": Phrase("blue"),
    "yellow": Phrase("yellow"),
    "violet": Phrase("violet"),
    "teal": Phrase("teal"),
}


def figure_choice(screen: ScreenState, chair: int) -> Choice:
    return Choice("figure", _PICK, [screen.opening(_figures, chair)])


def _figures(snapshot: Snapshot, screen: ScreenState, chair: int) -> Prompt:
    taken = {seat.player.figure for seat in snapshot.lineup if seat.chair != chair}
    choices = [
        Choice(figure, name, [PickFigure(figure, chair), closed(screen)], figure=figure)
        for figure, name in FIGURE_NAMES.items()
        if figure not in taken
    ]
    lines = [tr("It is yours from the next game on.")] if snapshot.play else []
    return dialog(screen, "figures", _PICK, lines, choices)


def _colour(snapshot: Snapshot, number: int) -> Setting[str]:
    worn = colours([seat.player for seat in snapshot.lineup])[number]
    names = {colour: str(name) for colour, name in _COLOUR_NAMES.items()}
    return Setting("colour", tr("Colour"), names, worn, "")


def _letter(snapshot: Snapshot, screen: ScreenState, chair: int) -> Prompt:
    field = TextField(
        tr("Which letter is yours? It is your doubt key too."),
        tr("Done"),
        lambda typed: [PickLetter(chair, typed), screen.going_back()],
    )
    return dialog(screen, f"letter {chair}", tr("Letter"), field=field)


def look_choices(snapshot: Snapshot, screen: ScreenState, number: int) -> list[Choice]:
    """For the dialog of this seat of the lineup."""
    chair = snapshot.lineup[number].chair
    letter = Wording([seat.player for seat in snapshot.lineup]).letters[number]
    return [
        figure_choice(screen, chair),
        setting(_colour(snapshot, number), partial(PickColour, chair), screen),
        Choice("letter", tr("Letter"), [screen.opening(_letter, chair)], value=letter),
    ]


def look_shortcuts(snapshot: Snapshot, screen: ScreenState, number: int) -> list[Choice]:
    chair = snapshot.lineup[number].chair
    worn = Wording([seat.player for seat in snapshot.lineup]).figures
    free = [figure for figure in FIGURES if figure == worn[number] or figure not in worn]
    figure = PickFigure(cycled(free, worn[number], 1), chair)
    colour = PickColour(chair, _colour(snapshot, number).stepped(1))
    letter = screen.opening(_letter, chair)
    colour_key = "u" if snapshot.is_hosted else "c"  # There, c copies the invitation.
    return [
        Choice(f"figure {chair}", tr("figure"), [figure], ("f",), role=Role.SIDE),
        Choice(f"colour {chair}", tr("colour"), [colour], (colour_key,), role=Role.SIDE),
        Choice(f"letter {chair}", tr("letter"), [letter], ("l",), role=Role.SIDE),
    ]
