"""An expedition's table: no coach, the counters in sight, and the evidence as the way on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ciaotui.base.language import tr
from ciaotui.features.expedition.progress import day_of_game
from ciaotui.rules.game import Game
from ciaotui.rules.view import View
from ciaotui.table.commands import Leave
from ciaotui.table.mode import Mode
from ciaotui.table.prompts.prompt import Aside, Choice, Kind, Medium, Prompt, ScreenState
from ciaotui.table.prompts.tips import is_early


def mode_of(game: Game, counters: Sequence[str] = ()) -> Mode | None:
    return Mode(is_coached=False, amend=partial(_amend, counters)) if day_of_game(game) else None


def _amend(counters: Sequence[str], prompt: Prompt, view: View, screen: ScreenState) -> Prompt:
    if screen.medium is Medium.SCRIPT:
        return replace(prompt, automatic=Leave()) if prompt.kind is Kind.CLOSE else prompt
    if prompt.kind is Kind.CLOSE:
        onward = Choice("evidence", tr("See the evidence"), [Leave()], ("e", "escape", "q"))
        kept = [each for each in prompt.choices if each.id in ("replay", "fingerprint")]
        return replace(prompt, choices=[onward, *kept])
    if counters and prompt.is_awaited and is_early(view):
        return replace(prompt, aside=Aside(tr("Your counter"), " ".join(counters)))
    return prompt
