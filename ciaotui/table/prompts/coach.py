"""The coach at the end of a game. A lesson names a weakness, so no rival sees one unasked."""

from dataclasses import replace

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, line
from ciaotui.table.prompts.dialogs import dialog
from ciaotui.table.prompts.prompt import Choice, Prompt, ScreenState
from ciaotui.table.snapshot import Ending, Snapshot

_THINKING = Phrase("The coach is thinking…")


def _lesson(ending: Ending, seat: int) -> list[Line]:
    if ending.debriefs is None:
        return [line(_THINKING, style="dim")]
    from ciaotui.coach.lesson_words import debriefing

    return debriefing(ending.debriefs[ending.coached.index(seat)], ending.game.bots)


def unasked(ending: Ending) -> list[Line]:
    """The coach's word, for a screen that nobody else sees."""
    return [[], *_lesson(ending, ending.coached[0])]


def asking(screen: ScreenState) -> Choice:
    return Choice("coach", tr("Ask the coach"), [screen.opening(_who_asks)], ("a",))


def _who_asks(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    ending = snapshot.play and snapshot.play.ending
    if not ending:
        return None
    choices = [
        Choice(f"coach {seat}", ending.game.names[seat], [screen.opening(_in_private, seat)])
        for seat in ending.coached
    ]
    warning = tr("Whose lesson? It tells how to beat you, so the others should look away.")
    return dialog(screen, "who asks", tr("The coach"), [warning], choices)


def _in_private(snapshot: Snapshot, screen: ScreenState, seat: int) -> Prompt | None:
    ending = snapshot.play and snapshot.play.ending
    if not ending or seat not in ending.coached:
        return None
    title = tr("For {name}", name=ending.game.names[seat])
    shown = dialog(screen, f"lesson {seat}", title, _lesson(ending, seat))
    return replace(shown, is_working=ending.debriefs is None)
