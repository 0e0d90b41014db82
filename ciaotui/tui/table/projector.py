"""Runs the film of each new turn. It draws nothing, and tells its screen when the shot changes."""

from typing import cast

from textual.message import Message
from textual.timer import Timer
from textual.widget import Widget

from ciaotui.rules.view import View
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.table.animation import Shot, film
from ciaotui.words.turns import Wording


class Projector(Widget):
    DEFAULT_CSS = "Projector { display: none; }"

    class Moved(Message):
        pass

    def __init__(self, view: View) -> None:
        super().__init__()
        self._turns_shown = len(view.history)
        self._shots: list[Shot] = []
        self._timer: Timer | None = None

    @property
    def shot(self) -> Shot | None:
        return self._shots[0] if self._shots else None

    @property
    def _pace(self) -> float:
        return cast(BaseApp, self.app).pace

    def has_more(self, view: View) -> bool:
        is_behind = len(view.history) > self._turns_shown
        return bool(self._shots) or (is_behind and self._pace > 0)

    def catch_up(self, view: View, words: Wording) -> None:
        if len(view.history) > self._turns_shown:
            self._turns_shown = len(view.history)
            self.stop()
            if self._pace:
                self._shots = film(view.history[-1], words)
                self._wind()

    def stop(self) -> None:
        self._shots = []
        if self._timer:
            self._timer.stop()

    def _wind(self) -> None:
        shots = self._shots

        def next_shot() -> None:
            if self._shots is shots:
                self._shots = shots[1:]
                self._wind()
                self.post_message(self.Moved())

        if shots:
            self._timer = self.set_timer(max(0.001, shots[0].seconds * self._pace), next_shot)
