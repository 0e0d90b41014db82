"""Many games, and the largest ones."""

import time
from statistics import median

from benchmarks.keys import settle
from benchmarks.measure import (
    CIAOTUI,
    RELEASE,
    compare,
    released,
    report,
    saved_games,
    to_exit,
    until_sent,
)
from ciaotui.record import copies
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
    for count in (1000, 10_000):
        seconds, memory = sorted(
            to_exit([*CIAOTUI, "stats", saved_games(work, count)]) for _ in range(3)
        )[1]
        report(f"stats over {count:,} games", f"{seconds:.1f} s, {memory:.0f} MB")
    seconds = median(first_rows(saved_games(work, 1000)) for _ in range(7))
    report("the library with 1,000 games, to its first rows", f"{1000 * seconds:.0f} ms")

    game = longest_game()
    whole = write(game, work / "longest.json")
    half = write(copies.until(game, game.start, 451, claimed=False), work / "half.json")
    ours, theirs = released(work)

    def export(command, path, suffix):
        return lambda: to_exit(
            [*command, "export", path, "-o", work / f"out.{suffix}", "--force", "--reveal"]
        )[0]

    for suffix in ("html", "gif"):
        longest = export(ours, whole, suffix)
        old = export(theirs, whole, suffix)
        compare(f"{suffix} of the longest game, against {RELEASE}", longest, old, 3)
        compare(f"{suffix} of it, against half of it", longest, export(ours, half, suffix), 3)

    for name, text in (("too large", " " * 6_000_000), ("too deep", "[" * 4_900_000)):
        (work / "bad.json").write_text(text)
        seconds, _ = to_exit([*CIAOTUI, "audit", work / "bad.json"], status=1)
        report(f"refusing a log that is {name}", f"{seconds:.2f} s")
