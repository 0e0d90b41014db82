"""Where a room is in the ending of its game, and what the coach has to tell whom."""

from dataclasses import dataclass, field

from ciaotui.review.histories import Histories
from ciaotui.rules import events as ev
from ciaotui.words.ending import Act
from ciaotui.words.lines import Line


@dataclass
class RoomEnding:
    acts: list[Act]
    at: int = 0
    guesses: dict[int, ev.Guess] = field(default_factory=dict)
    """By seat, on the claim that is being turned over."""
    lessons: dict[int, tuple[Line, Line]] | None = None
    """By seat. None until the coach has finished."""

    @property
    def act(self) -> Act:
        return self.acts[self.at]

    @property
    def is_over(self) -> bool:
        return self.at == len(self.acts) - 1

    def go_on(self) -> None:
        self.at = min(self.at + 1, len(self.acts) - 1)
        if self.act.kind != "reveal":
            self.guesses = {}

    def skip(self) -> None:
        self.at = len(self.acts) - 1
        self.guesses = {}

    def teach(self, histories: Histories) -> None:
        """It takes a moment, and may run in a thread."""
        found = {}
        for seat in histories.seats:
            from ciaotui.words.lessons import one_lesson

            found[seat] = one_lesson(histories.habits(seat), histories.game.bots)
        self.lessons = found
