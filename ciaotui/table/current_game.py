"""The game that is on the table, and what a room keeps beside it. Each game gets a new one."""

from typing import TYPE_CHECKING

from ciaotui.auditing.ending import acts
from ciaotui.coach.histories import Histories
from ciaotui.table.chairs import Chair
from ciaotui.table.ending import RoomEnding
from ciaotui.table.game.live import LiveGame

if TYPE_CHECKING:
    from ciaotui.coach.missions import Mission


class CurrentGame:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.ending: RoomEnding | None = None
        self.wants_guesses = True
        self.missions: dict[int, Mission | None] | None = None
        """What the coach asks of each seat. None until it has been worked out."""

    @property
    def moment(self) -> object:
        """A value that changes whenever the table begins to wait for something else."""
        live = self.live
        act = self.ending.at if self.ending else None
        return live.id, len(live.game.turns), live.game.state.phase, bool(live.save_error), act

    def begin_ending(self, offered_head_start: Chair | None) -> None:
        self.ending = RoomEnding(acts(self.live.game), offered_head_start)

    def stop_guessing(self) -> None:
        self.wants_guesses = False

    def work_out_missions(self, histories: Histories, seats: list[int]) -> None:
        """Takes a moment, so it runs in a thread."""
        found = {}
        for seat in seats:
            if histories.earlier_games(seat):
                from ciaotui.coach.debrief import mission_at_the_start

                found[seat] = mission_at_the_start(histories, seat)
        self.missions = found
