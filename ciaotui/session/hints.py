"""A hint that someone has asked for."""

from dataclasses import dataclass

from ciaotui.rules.view import View
from ciaotui.session.snapshot import Hint


@dataclass
class HintRequest:
    view: View
    found: Hint | None = None

    def work_out(self) -> None:
        """It may have to solve the game first, and may run in a thread."""
        from ciaotui.review.coach import dilemma_in

        self.found = Hint(*dilemma_in(self.view))
