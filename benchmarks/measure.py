"""Stopwatches."""

import re
import subprocess
import sys
import time
from statistics import median, quantiles

from ciaotui.table.game.bot_games import bot_games
from tests.helpers import HOUSE, ROOT, write
from tests.terminal import Terminal

PYTHON = sys.executable
CIAOTUI = [PYTHON, "-P", "-m", "ciaotui"]
EXAMPLE = str(ROOT / "saves" / "example-duel.json")
EMPTY_APP = [PYTHON, str(ROOT / "benchmarks" / "empty_app.py")]
ESCAPES = re.compile(rb"\x1b\[[0-9;?<>]*[a-zA-Z]")
# A child starts with its parent's peak memory, so the parent must be small.
_LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def report(what, figure):
    print(f"{what:<66}{figure}", flush=True)


def p95(seconds):
    return f"{1000 * quantiles(seconds, n=20)[-1]:.0f} ms at p95 of {len(seconds)}"


def to_exit(command, status=0):
    """Seconds, and the peak memory in MB."""
    words = [PYTHON, "-S", "-c", _LAUNCHER, *map(str, command)]
    ended, seconds, kilobytes = subprocess.check_output(words).split()
    assert int(ended) == status, command
    return float(seconds), int(kilobytes) / 1024


def until_sent(terminal, text):
    """Reads no more than it must, so as not to compete with the program."""
    seen, deadline = len(terminal.output), time.monotonic() + 60
    while text.encode() not in terminal.output[seen:]:
        assert time.monotonic() < deadline, f"never saw {text}"
        terminal.read_raw(1)


def to_screen(command, text):
    began = time.perf_counter()
    with Terminal(command) as terminal:
        until_sent(terminal, text)
        return time.perf_counter() - began


def compare(what, ours, baseline, rounds=21):
    """The two take turns, and the median of their ratios counts."""
    ours(), baseline()
    pairs = [(ours(), baseline()) for _ in range(rounds)]
    mine, theirs = (1000 * median(column) for column in zip(*pairs, strict=True))
    report(what, f"{median(a / b for a, b in pairs):.2f}x ({mine:.0f} ms against {theirs:.0f} ms)")


def saved_games(work, count):
    """A folder of finished two-player games."""
    folder = work / f"{count}-games"
    if not folder.exists():
        for number, game in enumerate(bot_games(["novice", "skeptic"], HOUSE, count, 1)):
            write(game, folder / f"{number}.json")
    return str(folder)
