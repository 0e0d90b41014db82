"""A game that cannot go on: a move could not be saved, or a bot's style is unknown here."""

from dataclasses import replace

from ciaotui.base.folders import typed_path
from ciaotui.base.language import tr
from ciaotui.base.lines import line
from ciaotui.bots.rivals import rival_name
from ciaotui.bots.styles import STYLES
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.prompts.dialogs import dialog, sending
from ciaotui.table.prompts.prompt import Choice, Kind, Medium, Prompt, ScreenState, TextField
from ciaotui.table.prompts.turn import scene_of
from ciaotui.table.snapshot import Play, Seat, Snapshot


def paused_prompt(snapshot: Snapshot, play: Play, screen: ScreenState) -> Prompt | None:
    if not play.is_paused and play.seat_lacking_bot is None:
        return None
    paused = Prompt("paused", Kind.TURN, line(tr("Paused")), scene=scene_of(play))
    if snapshot.club:
        return replace(paused, lines=[line(says.CLUB_CANNOT_SAVE)])
    if not snapshot.keyboard:
        return replace(paused, lines=[line(says.PAUSED if play.is_paused else says.CHOOSING_BOT)])
    if snapshot.keyboard.save_error:
        return _unsaved(paused, snapshot.keyboard.save_error, screen)
    assert play.seat_lacking_bot is not None
    return _lacking_a_bot(paused, snapshot.seats[play.seat_lacking_bot])


def _save_in(folder: str) -> c.Command:
    return c.RetrySave(typed_path(folder) if folder else None)


def _folder_field(screen: ScreenState, value: str = "") -> TextField:
    return TextField(tr("In which folder?"), tr("Save"), sending(_save_in, screen), value)


def _elsewhere(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    return dialog(screen, "elsewhere", tr("Save elsewhere"), field=_folder_field(screen, "~"))


def _unsaved(paused: Prompt, save_error: str, screen: ScreenState) -> Prompt:
    return replace(
        paused,
        id="unsaved",
        lines=[
            line(save_error),
            line(tr("The game waits. Every earlier move is safe."), style="dim"),
        ],
        choices=[
            Choice("retry", tr("Try again"), [c.RetrySave()], ("enter",)),
            Choice("elsewhere", tr("Save elsewhere"), [screen.opening(_elsewhere)], ("e",)),
        ],
        field=_folder_field(screen) if screen.medium is Medium.SCRIPT else None,
    )


def _lacking_a_bot(paused: Prompt, seat: Seat) -> Prompt:
    choices = [
        Choice(style, rival_name(style), [c.ChangeBot(seat.chair, style)], (str(number),))
        for number, style in enumerate(STYLES, 1)
    ]
    lines = [line(says.unknown_bot(seat.bot)), line(tr("Who takes over?"), style="bold")]
    return replace(paused, id=f"bot {seat.chair}", lines=lines, choices=choices)
