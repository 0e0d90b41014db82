"""Simulated players who mend a habit, or keep it. The benchmark uses them too."""

from random import Random

from ciaotui.bots.expert import Expert
from ciaotui.coach.faults import Fault
from ciaotui.coach.lessons import lessons
from ciaotui.coach.past_games import decisions_in
from ciaotui.table.bot_games import bot_games
from tests.bots.people import is_behind
from tests.helpers import HOUSE


class Learner(Expert):
    """Plays the equilibrium, but for one habit."""

    def __init__(self, habit, seed):
        super().__init__(Random(seed))
        self._habit = habit

    def claim(self, view):
        if self._habit == "says 4 on an X" and view.roll == "X":
            return 4
        if self._habit == "says 4 when behind" and is_behind(view.board, view.seat):
            return 4
        return super().claim(view)

    def doubt_chance(self, view):
        if self._habit == "never doubts":
            return view.board.would_win(view.board.mover, view.claim)
        if self._habit == "doubts most claims":
            return 0.7
        if self._habit == "doubts every 4" and view.claim == 4:
            return 1
        return super().doubt_chance(view)


FAULTS = {
    "says 4 on an X": Fault.LIES,
    "says 4 when behind": Fault.LIES,
    "never doubts": Fault.TRUSTS,
    "doubts most claims": Fault.SUSPECTS,
    "doubts every 4": Fault.SUSPECTS,
}


def played(habit, games, seed):
    """The oldest first. With None for a habit, they have none."""
    return list(bot_games([Learner(habit, seed), "expert"], HOUSE, games, seed))


def is_mended(habit, games):
    """None if the coach has no lesson about it."""
    found = lessons([decisions_in(game, 0) for game in reversed(games)])
    about = [each for each in found if each.habit.fault is FAULTS[habit]]
    return not about[0].is_open if about else None
