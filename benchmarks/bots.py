"""How strong the bots are, and how fast."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from random import Random

import ciaotui
from benchmarks.measure import CIAOTUI, report, to_exit
from ciaotui.bots.styles import STYLES, make_bot, warm_up
from tests.helpers import HOUSE


def share(styles):
    games = 2000 if len(styles) == 2 else 400
    return ciaotui.simulate(styles, games=games, seed=2026)[0] / games


class Timed:
    """A reader that is new for each game, and notes how long it takes to decide."""

    def __init__(self, times):
        self._times, self._turn = times, float("inf")

    def _decide(self, choice, view):
        if len(view.history) < self._turn:
            self._bot = make_bot("reader", Random(len(self._times)))
        self._turn, began = len(view.history), time.perf_counter()
        decision = getattr(self._bot, choice)(view)
        self._times.append(time.perf_counter() - began)
        return decision

    def claim(self, view):
        return self._decide("claim", view)

    def doubt(self, view):
        return self._decide("doubt", view)


def run(work):
    seconds, _ = to_exit([*CIAOTUI, "simulate", "bot:novice", "bot:skeptic", "--games", "5000"])
    report("simulate, novice against skeptic", f"{5000 / seconds:,.0f} games a second")
    for seats in (2, 5):
        warm_up(make_bot("reader", Random()), HOUSE, seats, 0, lambda _: None)
        ciaotui.simulate([Timed(times := []), *["novice"] * (seats - 1)], games=30, seed=1)
        report(
            f"reader's slowest decision of {len(times):,}, {seats} players",
            f"{1000 * max(times):.0f} ms",
        )

    duels = [pair[::-1] for pair in combinations(STYLES, 2)]
    fours = [(strong, *[style] * 3) for strong in STYLES[-2:] for style in ("honest", "novice")]
    with ProcessPoolExecutor() as pool:
        shares = dict(zip(duels + fours, pool.map(share, duels + fours), strict=True))
    for (style, *rivals), won in shares.items():
        report(f"{style} against {len(rivals)} x {rivals[0]}", f"{won:.1%}")
    for style in STYLES:
        won = [
            shares[pair] if pair[0] == style else 1 - shares[pair]
            for pair in duels
            if style in pair
        ]
        report(f"{style}, on average against the other five", f"{sum(won) / len(won):.1%}")
