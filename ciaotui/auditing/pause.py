"""How long someone takes over a lie, and over the truth."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, median
from typing import Any, NamedTuple

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, sentence
from ciaotui.base.text import decimal
from ciaotui.rules.game import Turn
from ciaotui.rules.options import X

_LEAST_OF_EACH = 4
"""With fewer, not even a perfect split would be clear."""
_SLOWER_BY_CHANCE = 0.032
_QUICKER_BY_CHANCE = 0.008
"""Together, under the 1 in 20 that even timing may be given a tell. A lie mostly takes longer."""
_LEAST_RATIO = 1.2
"""Nobody at a table would notice less."""


class Pause(NamedTuple):
    lies: Sequence[float]
    truths: Sequence[float]
    """Seconds for each claim."""

    @property
    def is_slower_on_a_lie(self) -> bool:
        return median(self.lies) > median(self.truths)

    @property
    def is_tell(self) -> bool:
        shorter, longer = sorted([median(self.lies), median(self.truths)])
        limit = _SLOWER_BY_CHANCE if self.is_slower_on_a_lie else _QUICKER_BY_CHANCE
        return longer > _LEAST_RATIO * shorter and self._by_chance() < limit

    def _by_chance(self) -> float:
        """Mann and Whitney's test. It goes by rank, so one long think proves nothing."""
        pairs = len(self.lies) * len(self.truths)
        lead = sum((lie > truth) - (lie < truth) for lie in self.lies for truth in self.truths)
        spread = sqrt(pairs * (len(self.lies) + len(self.truths) + 1) / 3)
        return NormalDist().cdf((1 - (lead if self.is_slower_on_a_lie else -lead)) / spread)

    def as_json(self) -> dict[str, Any]:
        lie, truth = (round(median(each), 2) for each in self)
        return {"lie": lie, "truth": truth, "is_tell": self.is_tell}


def pause_in(own_turns: Iterable[Turn]) -> Pause | None:
    """None without enough timed claims of both kinds. Showing an X is neither."""
    times: dict[bool, list[float]] = {True: [], False: []}
    for turn in own_turns:
        if turn.took is not None and turn.roll is not None and turn.claim != X:
            times[turn.lie].append(turn.took)
    has_enough = min(map(len, times.values())) >= _LEAST_OF_EACH
    return Pause(times[True], times[False]) if has_enough else None


def in_seconds(seconds: float) -> str:
    return tr("{seconds} s", seconds=decimal(seconds, 1))


def pause_told(name: Span, pause: Pause) -> Line:
    lie, truth = (in_seconds(median(each)) for each in pause)
    if not pause.is_tell:
        return sentence("{name}'s pause gives nothing away so far.", name=name)
    if pause.is_slower_on_a_lie:
        return sentence(
            "{name} is slower on a lie: {lie}, against {truth}.", name=name, lie=lie, truth=truth
        )
    return sentence(
        "{name} is quicker on a lie: {lie}, against {truth}.", name=name, lie=lie, truth=truth
    )


def took(turn: Turn) -> list[Span]:
    """A sentence on this claim's pause, if it was timed."""
    if turn.took is None:
        return []
    return [Span(tr("Pause: {seconds}.", seconds=in_seconds(turn.took)), "dim")]
