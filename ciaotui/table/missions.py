"""What the coach asks of each player in the game that is on the table."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ciaotui.coach.histories import Histories

if TYPE_CHECKING:
    from ciaotui.coach.lessons import Lesson


@dataclass
class Missions:
    by_seat: "dict[int, Lesson | None] | None" = None
    """None until they have been worked out."""

    def work_out(self, histories: Histories, seats: list[int]) -> None:
        """It takes a moment, and may run in a thread."""
        found = {}
        for seat in seats:
            if games := histories.earlier_habits(seat):
                from ciaotui.coach.lessons import mission

                found[seat] = mission(games)
        self.by_seat = found
