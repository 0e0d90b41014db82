"""Times the animation of each new turn. It draws nothing, and tells its screen of each step."""

from typing import cast

from textual.message import Message
from textual.timer import Timer
from textual.widget import Widget

from ciaotui.rules.view import View
from ciaotui.table.prompts.animation import Step, animation
from ciaotui.tui.base_app import BaseApp
from ciaotui.wording import Wording


class Animator(Widget):
    DEFAULT_CSS = "Animator { display: none; }"

    class Moved(Message):
        pass

    def __init__(self, view: View) -> None:
        super().__init__()
        self._turns_shown = len(view.history)
        self._steps: list[Step] = []
        self._timer: Timer | None = None

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def _pace(self) -> float:
        return cast(BaseApp, self.app).pace

    def has_more(self, view: View) -> bool:
        is_behind = len(view.history) > self._turns_shown
        return bool(self._steps) or (is_behind and self._pace > 0)

    def catch_up(self, view: View, words: Wording) -> None:
        if len(view.history) > self._turns_shown:
            self._turns_shown = len(view.history)
            self.stop()
            if self._pace:
                self._steps = animation(view.history[-1], words)
                self._time_step()

    def stop(self) -> None:
        self._steps = []
        if self._timer:
            self._timer.stop()

    def _time_step(self) -> None:
        steps = self._steps

        def next_step() -> None:
            if self._steps is steps:
                self._steps = steps[1:]
                self._time_step()
                self.post_message(self.Moved())

        if steps:
            self._timer = self.set_timer(max(0.001, steps[0].seconds * self._pace), next_step)
