"""A place in a recorded game, and whose eyes it is seen with. Every seek takes constant time."""

from bisect import bisect_left, bisect_right
from functools import cache

from ciaotui.auditing.frames import Eyes, Frame, Frames, known_verdict
from ciaotui.auditing.wording import Wording
from ciaotui.rules.game import Game, Verdict


class Cursor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.frames = Frames(game)
        self.words = Wording(game.start.players)
        self.turns = len(game.turns)
        self.index = 0
        self.eyes: Eyes = "all"
        self.guesses: dict[int, bool] = {}
        """The quiz: for each turn that was guessed, whether rightly."""
        self.verdicts = cache(self._verdicts)
        self._landmarks = cache(self._find)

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

    def guess(self, lie: bool) -> None:
        assert self.frame.turn
        self.guesses[self.frame.number] = lie == self.frame.turn.lie
        self.step(1)

    def seek(self, index: int) -> None:
        self.index = max(0, min(len(self.frames.all) - 1, index))

    def step(self, frames: int) -> None:
        self.seek(self.index + frames)

    def to_claim(self, number: int) -> None:
        self.seek(
            self.frames.firsts[max(0, number)] if number <= self.turns else len(self.frames.all)
        )

    def to_result(self, number: int) -> None:
        self.seek(self.frames.last_of(max(0, min(self.turns, number))))

    def jump(self, kind: str, step: int) -> bool:
        """Goes to the next or previous lie, doubt or crossing. Returns whether there is one."""
        numbers = self._landmarks(kind, self.eyes)
        here = self.frame.number
        at = bisect_right(numbers, here) if step > 0 else bisect_left(numbers, here) - 1
        if 0 <= at < len(numbers):
            self.to_claim(numbers[at])
        return 0 <= at < len(numbers)

    def _verdicts(self, eyes: Eyes) -> list[Verdict]:
        return [known_verdict(turn, eyes) for turn in self.game.turns]

    def _find(self, kind: str, eyes: Eyes) -> list[int]:
        found = []
        for turn, verdict in zip(self.game.turns, self.verdicts(eyes), strict=True):
            crossed = any(turn.after.across(s) > turn.before.across(s) for s in turn.after.seats)
            kinds = {"lie": verdict in ("bluff", "caught"), "doubt": turn.doubter is not None}
            if kinds.get(kind, crossed):
                found.append(turn.number)
        return found
