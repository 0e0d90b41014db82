"""A hint that someone has asked for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ciaotui.rules.view import View

if TYPE_CHECKING:
    from ciaotui.coach.dilemmas import Dilemma


@dataclass
class HintRequest:
    view: View
    rival: str | None
    found: "Dilemma | None" = None

    def work_out(self) -> None:
        """It may have to solve the game first, and may run in a thread."""
        from ciaotui.coach.dilemmas import dilemma_in

        self.found = dilemma_in(self.view, self.rival)
