"""A place in a recorded game, and whose eyes it is seen with. Every seek takes constant time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ciaotui.auditing.frames import Eyes, Frame, Frames, known_verdict
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, line, sentence
from ciaotui.rules.game import Game, Turn, Verdict
from ciaotui.wording import Wording


class Selection(NamedTuple):
    title: Line
    numbers: tuple[int, ...]
    followed: int | None = None
    """The seat whose turns these are, if they are all of its turns."""


class Cursor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.frames = Frames(game)
        self.words = Wording(game.start.players)
        self.turns = len(game.turns)
        self.index = 0
        self.eyes: Eyes = "all"
        self.farthest = 0
        """The last turn that these eyes have come to."""
        self.guesses: dict[int, bool] = {}
        """The quiz: for each turn that was guessed, whether rightly."""
        self.selection: Selection | None = None
        """The only turns to list and to step through."""
        self.verdicts = cache(self._verdicts)
        self.landmarks = cache(self._find)

    @property
    def frame(self) -> Frame:
        return self.frames.all[self.index]

    @property
    def known(self) -> int:
        """The turns that may be told."""
        return self.turns if self.eyes == "all" else self.frame.played

    @property
    def at_end(self) -> bool:
        return self.index == len(self.frames.all) - 1

    @property
    def is_quizzing(self) -> bool:
        stage, turn, *_ = self.frame
        doubted = stage == "answer" and turn is not None and turn.doubter is not None
        return doubted and self.eyes == "table" and self.frame.number not in self.guesses

    @property
    def noted(self) -> tuple[int, ...]:
        """The turns whose notes may be shown. A note can give a lie away."""
        return tuple(self.game.notes.turns) if self.eyes == "all" else ()

    def look_with(self, eyes: Eyes) -> None:
        self.eyes = eyes
        self.farthest = self.frame.number
        self.selection = None  # It may have been picked by rolls that this view hides.

    def guess(self, lie: bool) -> None:
        assert self.frame.turn
        self.guesses[self.frame.number] = lie == self.frame.turn.lie
        self.step(1)

    def seek(self, index: int) -> None:
        self.index = max(0, min(len(self.frames.all) - 1, index))
        self.farthest = max(self.farthest, self.frame.number)

    def step(self, frames: int) -> None:
        self.seek(self.index + frames)

    def to_claim(self, number: int) -> None:
        self.seek(
            self.frames.firsts[max(0, number)] if number <= self.turns else len(self.frames.all)
        )

    def to_result(self, number: int) -> None:
        self.seek(self.frames.last_of(max(0, min(self.turns, number))))

    def jump(self, numbers: Sequence[int], step: int) -> bool:
        """Goes to the next or previous of these turns. Returns whether there is one."""
        here = self.frame.number
        at = bisect_right(numbers, here) if step > 0 else bisect_left(numbers, here) - 1
        if 0 <= at < len(numbers):
            self.to_claim(numbers[at])
        return 0 <= at < len(numbers)

    def turns_of(self, seat: int) -> Selection:
        own = tuple(turn.number for turn in self.game.turns if turn.seat == seat)
        return Selection(line(self.words.name(seat)), own, seat)

    def filters(self) -> dict[str, Selection]:
        """Each player's lies, all lies and all doubts, by the key that picks them."""
        lies = tuple(each for each in self.landmarks("lie", self.eyes) if each <= self.known)
        found = {}
        for seat in self.game.board.seats:
            own = tuple(each for each in lies if self.game.turns[each - 1].seat == seat)
            title = sentence("{name}'s lies", name=self.words.name(seat))
            found[str(seat + 1)] = Selection(title, own)
        found["l"] = Selection(line(tr("All lies")), lies)
        if self.noted:
            found["n"] = Selection(line(tr("Notes")), self.noted)
        found["d"] = Selection(line(tr("All doubts")), tuple(self.landmarks("doubt", self.eyes)))
        return found

    def as_known(self) -> Turn | None:
        """The turn under the cursor, without what these eyes have not seen of it by now."""
        frame = self.frame
        turn = frame.turn
        if not turn or self.eyes == "all":
            return turn
        turn = turn._replace(roll=frame.roll(self.eyes), answers=None)
        if frame.stage == "result":
            return turn
        doubter = turn.doubter if frame.stage == "answer" else None
        return turn._replace(doubter=doubter, after=turn.before)

    def _verdicts(self, eyes: Eyes) -> list[Verdict]:
        return [known_verdict(turn, eyes) for turn in self.game.turns]

    def _find(self, kind: str, eyes: Eyes) -> list[int]:
        found = []
        for turn, verdict in zip(self.game.turns, self.verdicts(eyes), strict=True):
            is_one = {
                "lie": verdict in ("bluff", "caught"),
                "doubt": turn.doubter is not None,
                "crossing": turn.crosser is not None,
            }
            if is_one[kind]:
                found.append(turn.number)
        return found
