"""The one registry of the bots that a table can seat."""

from collections.abc import Callable, Mapping
from itertools import count
from random import Random
from typing import Protocol

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import printable, suggestion
from ciaotui.bots.habits import Habits
from ciaotui.bots.simple import Simple
from ciaotui.bots.strangers import is_stranger, tells_of
from ciaotui.rules.options import Claim, Rules
from ciaotui.rules.players import MAX_NAME
from ciaotui.rules.view import View

STYLES = ("bluffer", "honest", "skeptic", "novice", "expert", "reader")
"""The styles from the weakest to the strongest, as `scripts/bench bots` measures them."""
ANIMALS = dict(
    zip(STYLES, ("parrot", "sloth", "crocodile", "monkey", "owl", "jaguar"), strict=True)
)
"""What people call each style, in English."""
WEAKEST = STYLES[0]
OWN: dict[str, type] = {}
"""The user's classes, by their style's name. Only the command line adds to it."""


class Bot(Protocol):
    def claim(self, view: View) -> Claim:
        """A number from 1 to 4, or "X" to admit an X."""

    def doubt(self, view: View) -> bool:
        """Whether to doubt `view.claim`."""


def is_known(style: str) -> bool:
    return style in STYLES or style in OWN or is_stranger(style)


def needs_solver(style: str | None) -> bool:
    return style in ("expert", "reader") or is_stranger(style)


def checked_style(style: str) -> str:
    """The style that this word names, by itself or by its animal."""
    by_animal = {animal: own for own, animal in ANIMALS.items()}
    if style not in OWN:
        style = by_animal.get(style, style)
    if not is_known(style):
        advice = suggestion(style, [*by_animal, *STYLES])
        raise UsageError(
            tr('There is no bot style "{style}". {advice}', style=printable(style), advice=advice)
        )
    return style


def style_of(kind: type) -> str:
    """Short enough to leave room for two numbers."""
    return kind.__name__[: MAX_NAME - 4]


def register(kind: type) -> str:
    """Returns its style, which is no other bot's."""
    taken = {style.lower() for style in (*STYLES, *OWN)}
    name = style_of(kind)
    styles = (name if number == 1 else f"{name}-{number}" for number in count(1))
    style = next(style for style in styles if style.lower() not in taken)
    OWN[style] = kind
    return style


def make_bot(style: str, rng: Random, memory: Mapping[int, Habits] | None = None) -> Bot:
    """`memory` is what earlier games showed of each seat."""
    if style == "expert":
        from ciaotui.bots.expert import Expert

        return Expert(rng)
    if style == "reader":
        from ciaotui.bots.reader import Reader

        return Reader(rng, memory or {})
    if is_stranger(style):
        from ciaotui.bots.stranger import Stranger

        return Stranger(rng, tells_of(style))
    if style in OWN:
        from ciaotui.bots.own import Checked

        return Checked(style, OWN[style])
    return Simple(checked_style(style), rng)


def warm_up(
    bot: Bot, rules: Rules, seats: int, seat: int, progress: Callable[[float], None]
) -> None:
    """Do now what a bot that needs the solver would otherwise do at its first decision."""
    from ciaotui.bots.reader import Reader
    from ciaotui.solver.oracle import oracle_for

    oracle_for(rules, seats, progress)
    if isinstance(bot, Reader):
        bot.prepare(rules, seats, seat)
