"""Where a room is in the ending of its game, and what the coach has to tell whom."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ciaotui.auditing.ending import Act
from ciaotui.coach.histories import Histories
from ciaotui.rules import events as ev
from ciaotui.table.chairs import Chair, Occupant
from ciaotui.table.seating import Seating

if TYPE_CHECKING:
    from ciaotui.coach.debrief import Debrief


@dataclass
class RoomEnding:
    acts: tuple[Act, ...]
    offered_head_start: Chair | None
    at: int = 0
    guesses: dict[int, ev.Guess] = field(default_factory=dict)
    """Each seat's guess at the claim that is being turned over."""
    skipped_by: set[Occupant] = field(default_factory=set)
    debriefs: "dict[int, Debrief] | None" = None
    """What the coach tells each seat, or None until it has finished."""
    _asked_by: set[int] = field(default_factory=set)

    @property
    def act(self) -> Act:
        return self.acts[self.at]

    @property
    def is_over(self) -> bool:
        return self.at == len(self.acts) - 1

    def yet_to_guess(self, seating: Seating) -> list[int]:
        """The people who watch the bold claim and have not guessed, but for the one who made it."""
        assert self.act.turn
        done = {self.act.turn.seat, *self.guesses}
        watching = {client.occupant for client in seating.clients} - self.skipped_by
        seats = [seat for seat, chair in enumerate(seating.chairs) if chair.occupant in watching]
        return [seat for seat in seats if seat not in done]

    def guess(self, seats: list[int], guess: ev.Guess) -> None:
        self.guesses.update(dict.fromkeys(seats, guess))

    def skip_for(self, occupant: Occupant) -> None:
        self.skipped_by.add(occupant)

    def go_on(self) -> None:
        if not self.is_over:
            self.at += 1
        if self.act.kind != "reveal":
            self.guesses = {}

    def skip(self) -> None:
        self.at = len(self.acts) - 1
        self.guesses = {}

    def assess(self, histories: Histories, private: Sequence[int]) -> None:
        """It takes a moment, and may run in a thread. The `private` seats are told unasked."""
        if not histories.seats:
            self.debriefs = {}
            return
        from ciaotui.coach.debrief import debriefs

        found = debriefs(histories)
        for seat in private:
            found[seat].note_shown()
        self.debriefs = found
        for seat in self._asked_by & found.keys():
            found[seat].note_shown()

    def hear_the_coach(self, seat: int) -> None:
        """If the coach is still thinking, its word counts as shown once it is there."""
        self._asked_by |= {seat}
        if self.debriefs and seat in self.debriefs:
            self.debriefs[seat].note_shown()
