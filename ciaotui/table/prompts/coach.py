"""The coach at the end of a game. A tell is a weakness, so no rival sees one unasked."""

from dataclasses import replace

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, line
from ciaotui.table import commands as c
from ciaotui.table.prompts.dialogs import closed, dialog
from ciaotui.table.prompts.prompt import Action, Choice, Medium, Prompt, ScreenState, ShowTells
from ciaotui.table.snapshot import Ending, Snapshot

_THINKING = Phrase("The coach is thinking…")


def unasked(ending: Ending) -> list[Line]:
    """The coach's word, for a screen that nobody else sees."""
    if ending.debriefs is None:
        return [[], line(_THINKING, style="dim")]
    from ciaotui.coach.finding_words import after_a_game

    return [[], *after_a_game(ending.debriefs[0], ending.game.bots)]


def _showing(ending: Ending, seat: int, screen: ScreenState) -> list[Action]:
    if screen.medium is Medium.FULL_SCREEN and ending.debriefs is not None:
        return [c.HearTheCoach(seat), closed(screen), ShowTells(seat)]
    return [c.HearTheCoach(seat), screen.opening(_in_private, seat)]


def asking(snapshot: Snapshot, ending: Ending, screen: ScreenState) -> Choice:
    actions = _showing(ending, ending.coached[0], screen)
    if snapshot.is_shared:
        actions = [screen.opening(_who_asks)]
    return Choice("coach", tr("Your tell"), actions, ("a",))


def _who_asks(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    ending = snapshot.play and snapshot.play.ending
    if not ending:
        return None
    choices = [
        Choice(f"coach {seat}", ending.game.names[seat], _showing(ending, seat, screen))
        for seat in ending.coached
    ]
    warning = tr("Whose tell? It shows how to beat you, so the others should look away.")
    return dialog(screen, "who asks", tr("The coach"), [warning], choices)


def _in_private(snapshot: Snapshot, screen: ScreenState, seat: int) -> Prompt | None:
    ending = snapshot.play and snapshot.play.ending
    if not ending or seat not in ending.coached:
        return None
    title = tr("For {name}", name=ending.game.names[seat])
    if ending.debriefs is None:
        return replace(dialog(screen, f"tells {seat}", title, [_THINKING]), is_working=True)
    from ciaotui.coach.finding_words import above_the_evidence, below_the_evidence

    debrief = ending.debriefs[ending.coached.index(seat)]
    lines = [*above_the_evidence(debrief), *below_the_evidence(debrief, with_charts=False)]
    choices = []
    if debrief.missions.current:
        setting_aside: list[Action] = [c.SetMissionAside(seat), closed(screen)]
        choices.append(Choice("set aside", tr("Set this mission aside"), setting_aside))
    return dialog(screen, f"tells {seat}", title, lines, choices)
