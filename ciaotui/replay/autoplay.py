"""Steps through a replay by itself."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

_SPEEDS = (0.5, 1, 2, 4, 8)
_STEP_SECONDS = 0.9


class Autoplay:
    def __init__(self, owner: Widget, step: Callable[[], None]) -> None:
        self.speed: float = 1
        self._owner = owner
        self._step = step
        self._timer: Timer | None = None

    @property
    def is_on(self) -> bool:
        return self._timer is not None

    def start(self) -> None:
        self.stop()
        self._timer = self._owner.set_interval(_STEP_SECONDS / self.speed, self._step)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def change_speed(self, step: int) -> None:
        at = _SPEEDS.index(self.speed) + step
        self.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, at))]
        if self.is_on:
            self.start()
