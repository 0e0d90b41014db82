"""The four simple styles. They are the yardsticks for stronger bots, so they stay as they are."""

from random import Random

from ciaotui.rules.options import Claim
from ciaotui.rules.view import View

DOUBTS = {
    "honest": (0, 0, 0, 0),
    "novice": (1 / 3, 1 / 3, 1 / 3, 1 / 3),
    "skeptic": (1 / 4, 1 / 4, 3 / 4, 3 / 4),
    "bluffer": (1 / 5, 1 / 5, 1 / 5, 1 / 5),
}
"""For each style, its chance to doubt each claim."""


class Simple:
    def __init__(self, style: str, rng: Random) -> None:
        self._style = style
        self._rng = rng

    def claim(self, view: View) -> Claim:
        # Drawn on every face, so that a roll has no bearing on any later choice.
        blind = 1 + int(4 * self._rng.random())
        if self._style == "bluffer":
            return 4
        return view.roll if isinstance(view.roll, int) else blind

    def doubt(self, view: View) -> bool:
        assert view.claim
        return self._rng.random() < DOUBTS[self._style][view.claim - 1]
