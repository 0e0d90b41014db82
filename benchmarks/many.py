"""Many games, and the largest ones."""

import time
from functools import partial
from statistics import median

from benchmarks.keys import settle
from benchmarks.measure import (
    CIAOTUI,
    compare,
    report,
    saved_games,
    to_exit,
    until_sent,
)
from benchmarks.review import forget_results
from ciaotui.log import copies
from tests.helpers import longest_game, write
from tests.terminal import Terminal


def first_rows(folder):
    with Terminal([*CIAOTUI, "--saves", folder]) as terminal:
        settle(terminal, "Settings")
        began = time.perf_counter()
        terminal.send("l")
        until_sent(terminal, " won")
        return time.perf_counter() - began


def run(work):
    for count in (3000, 30_000):
        forget_results()
        seconds, memory = to_exit([*CIAOTUI, "stats", saved_games(work, count)])
        report(f"stats over {count:,} games, the first time", f"{seconds:.1f} s, {memory:.0f} MB")
    seconds = median(first_rows(saved_games(work, 1000)) for _ in range(7))
    report("the library with 1,000 games, to its first rows", f"{1000 * seconds:.0f} ms")

    game = longest_game()
    whole = write(game, work / "longest.json")
    half = write(copies.before(game, game.start, 451), work / "half.json")

    def export(path, suffix):
        forget_results()
        return to_exit(
            [*CIAOTUI, "export", path, "-o", work / f"out.{suffix}", "--force", "--reveal"]
        )[0]

    for suffix in ("html", "gif"):
        both = (partial(export, path, suffix) for path in (whole, half))
        compare(f"{suffix} of the longest game, against half of it", *both, 3)

    for name, text in (("too large", " " * 6_000_000), ("too deep", "[" * 4_900_000)):
        (work / "bad.json").write_text(text)
        seconds, _ = to_exit([*CIAOTUI, "audit", work / "bad.json"], status=1)
        report(f"refusing a log that is {name}", f"{seconds:.2f} s")
