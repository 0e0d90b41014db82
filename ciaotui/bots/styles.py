"""The bots that a table can seat."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Protocol

from ciaotui.bots.habits import Habits
from ciaotui.bots.simple import Simple
from ciaotui.errors import UsageError
from ciaotui.rules.options import Claim, Rules
from ciaotui.rules.players import Player, checked_name
from ciaotui.rules.view import View
from ciaotui.text import printable, suggestion

STYLES = {
    "bluffer": "Always says 4. Doubts one claim in five.",
    "honest": "Lies only on an X, and never doubts.",
    "skeptic": "Lies only on an X. Doubts most 3s and 4s.",
    "novice": "Lies only on an X. Doubts one claim in three.",
    "expert": "Plays the equilibrium: nobody beats it over time.",
    "reader": "Learns your habits, and punishes them.",
}
"""From the weakest to the strongest, as `scripts/bench bots` measures them."""
SOLVING = ("expert", "reader")
"""The styles that need the solver."""


class Bot(Protocol):
    def claim(self, view: View) -> Claim:
        """A number from 1 to 4, or "X" to admit an X."""

    def doubt(self, view: View) -> bool:
        """Whether to doubt `view.claim`."""


def checked_style(style: str) -> str:
    if style not in STYLES:
        advice = suggestion(style, list(STYLES))
        raise UsageError(f'There is no bot style "{printable(style)}". {advice}')
    return style


def parse_player(word: str) -> Player:
    """A name, or bot:STYLE."""
    if word.lower().startswith("bot:"):
        style = checked_style(word[4:].lower())
        return Player(style, style)
    return Player(checked_name(word.strip()))


def make_bot(style: str, rng: Random, memory: Mapping[int, Habits] | None = None) -> Bot:
    """`memory` is what earlier games showed of each seat."""
    if style == "expert":
        from ciaotui.bots.expert import Expert

        return Expert(rng)
    if style == "reader":
        from ciaotui.bots.reader import Reader

        return Reader(rng, memory or {})
    return Simple(checked_style(style), rng)


def warm_up(style: str, rules: Rules, seats: int, progress: Callable[[float], None]) -> None:
    """Do now what one of the `SOLVING` styles would otherwise do at its first decision."""
    from ciaotui.solver.oracle import oracle_for
    from ciaotui.solver.replies import replies_for

    oracle = oracle_for(rules, seats, progress)
    if style == "reader":
        replies_for(oracle)
