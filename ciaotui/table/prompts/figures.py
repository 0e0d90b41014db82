"""Picking the figure that is one's pawn."""

from ciaotui.base.language import Phrase, tr
from ciaotui.table.commands import PickFigure
from ciaotui.table.prompts.dialogs import closed, dialog
from ciaotui.table.prompts.prompt import Choice, Prompt, ScreenState
from ciaotui.table.prompts.terms import FIGURE_NAMES
from ciaotui.table.snapshot import Snapshot

_PICK = Phrase("Pick a figure")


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
