"""How long things take at normal speed, in seconds. All of it rests on public facts."""

from ciaotui.rules.outcome import outcome
from ciaotui.rules.view import SeenTurn

BOT_PAUSE = 0.7
TIME_TO_GUESS = 2.5
"""The pause before bots answer, where someone who is out may want to guess first."""
SUSPENSE = 0.9
REVEAL = 0.6
FALL = 0.9
HOP = 0.15
BREATH = 0.3


def rest_after(turn: SeenTurn) -> float:
    """The table rests for as long as screens take to show this turn."""
    faller, runner, by = outcome(turn.before, turn.claim, turn.doubter, turn.shown)
    seconds = REVEAL if turn.shown else BREATH
    if turn.doubter is not None:
        seconds += SUSPENSE + REVEAL
    if faller is not None:
        seconds += FALL
    if runner is not None:
        seconds += HOP * (turn.before.landing(runner, by) - turn.before.rungs[runner])
    return seconds


ACTS = {"podium": 6, "guess": 12, "reveal": 5}
"""The ending's, at a hosted table whose host does not go on sooner."""
