"""Where a room is in the ending of its game, and what the coach has to tell whom."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ciaotui.audit.ending import Act
from ciaotui.coach.histories import Histories
from ciaotui.rules import events as ev
from ciaotui.table.chairs import Chair, Occupant

if TYPE_CHECKING:
    from ciaotui.coach.progress import Debrief


@dataclass
class RoomEnding:
    acts: tuple[Act, ...]
    offered_head_start: Chair | None
    at: int = 0
    guesses: dict[int, ev.Guess] = field(default_factory=dict)
    """By seat, on the claim that is being turned over."""
    skipped_by: set[Occupant] = field(default_factory=set)
    debriefs: "dict[int, Debrief] | None" = None
    """By seat. None until the coach has finished."""

    @property
    def act(self) -> Act:
        return self.acts[self.at]

    @property
    def is_over(self) -> bool:
        return self.at == len(self.acts) - 1

    def go_on(self) -> None:
        if not self.is_over:
            self.at += 1
        if self.act.kind != "reveal":
            self.guesses = {}

    def skip(self) -> None:
        self.at = len(self.acts) - 1
        self.guesses = {}

    def assess(self, histories: Histories) -> None:
        """It takes a moment, and may run in a thread."""
        if not histories.seats:
            self.debriefs = {}
            return
        from ciaotui.coach.coaching import Coaching
        from ciaotui.coach.progress import Debrief

        coaching = Coaching(histories.game, endgame=0)
        self.debriefs = {seat: Debrief.of(coaching, histories, seat) for seat in histories.seats}
