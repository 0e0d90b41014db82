"""How near readability comes to the truth, and what memory is worth to `reader`."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean

import ciaotui
from benchmarks.measure import report
from ciaotui.coach.past_games import decisions_in
from ciaotui.coach.readability import readability
from ciaotui.table.game.bot_games import bot_games
from tests.bots.people import BUILT_IN, HELD_OUT, TUNED_ON, Person
from tests.helpers import HOUSE

SAMPLES = 20
GAMES = 600


def readings(name):
    """Each from five games against `expert`."""
    found = []
    for seed in range(SAMPLES):
        games = bot_games(
            [name if name == "expert" else Person(name, seed), "expert"], HOUSE, 5, seed
        )
        found.append(readability([decisions_in(game, 0) for game in games]))
    return found


def miss(name):
    truth = Person(name).true_readability()
    return mean(abs(share - truth) for share in readings(name))


def readers_shares(name):
    return [
        ciaotui.simulate(["reader", Person(name)], games=GAMES, seed=1, remember=remember)[0]
        / GAMES
        for remember in (False, True)
    ]


def run(work):
    with ProcessPoolExecutor() as pool:
        for kind, names in (("built-in", BUILT_IN), ("held-out", HELD_OUT)):
            misses = dict(zip(names, pool.map(miss, names), strict=True))
            each = ", ".join(f"{name} {100 * points:.1f}" for name, points in misses.items())
            report(f"readability's mean miss, {kind}", f"{100 * mean(misses.values()):.1f}: {each}")
        shares = readings("expert")
        report("expert's readability, mean and highest", f"{mean(shares):.0%}, {max(shares):.0%}")
        names = [*TUNED_ON, "reacher", "coward"]
        for name, (fresh, knowing) in zip(names, pool.map(readers_shares, names), strict=True):
            report(f"reader against {name}, without memory and with", f"{fresh:.1%}, {knowing:.1%}")
