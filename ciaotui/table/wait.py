"""What the table is waiting for just now. Each new question gets a new `Wait`."""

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
        """May have to solve the game first, so it runs in a thread."""
        from ciaotui.coach.dilemmas import dilemma_in

        self.found = dilemma_in(self.view, self.rival)


class Wait:
    def __init__(self, moment: object, now: float) -> None:
        self.moment = moment
        """Anything that tells this question from the next."""
        self.waiting_since = now
        self.ticked_at = now
        self.raised_doubts: tuple[int, ...] = ()
        """The doubts at a shared keyboard. They count if time runs out before they are settled."""
        self.has_skipped_rest = False
        self.hint_request: HintRequest | None = None

    def restart(self, now: float) -> None:
        self.waiting_since = now
        self.ticked_at = now

    def note_tick(self, now: float) -> None:
        self.ticked_at = now

    def raise_doubts(self, seats: tuple[int, ...]) -> None:
        self.raised_doubts = seats

    def skip_rest(self) -> None:
        self.has_skipped_rest = True

    def ask_for_hint(self, view: View, rival: str | None) -> None:
        self.hint_request = HintRequest(view, rival)
