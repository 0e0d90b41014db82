"""From a key to the last byte of the frames that it brings, on a real terminal."""

import os
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import (
    CIAOTUI,
    EMPTY_APP,
    p95,
    report,
    saved_games,
    until_sent,
)
from tests.helpers import longest_game, write
from tests.terminal import Terminal

RIGHT, LEFT, END = "\x1b[C", "\x1b[D", "\x1b[F"


def timed(terminal, keys, quiet=0.06):
    seen, began = len(terminal.output), time.perf_counter()
    terminal.send(keys)
    terminal.read_raw(2)
    ended = time.perf_counter()
    while terminal.read_raw(quiet):
        ended = time.perf_counter()
    terminal.feed(terminal.output[seen:])
    return ended - began


def settle(terminal, text):
    terminal.wait_for(text)
    while terminal.read(1):
        pass


def cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def glance():
    """A key that comes sooner after a prompt, or repeats the last one sooner, is dropped."""
    time.sleep(0.25)


def floor():
    with Terminal(EMPTY_APP) as terminal:
        settle(terminal, "Ready")
        return [timed(terminal, key) for key in "ab" * 50]


def play(size):
    times = []
    endings = []
    words = ["play", "Ana", "bot:reader", "--seed", "1"]
    with Terminal([*CIAOTUI, *words], size, TEXTUAL_ANIMATIONS="none") as terminal:
        settle(terminal, "What do you say?")
        time.sleep(2)
        while len(times) < 120:
            glance()
            asked = terminal.wait_for("What do you say?", "Believe ", "Rematch", "podium")
            if asked in ("Rematch", "podium"):
                timed(terminal, "r" if asked == "Rematch" else "\x1b", 1)
            else:
                keys = "234" if "say" in asked else ("b", LEFT, "d")
                seconds = timed(terminal, keys[len(times) % 3])
                # The ending is another screen, and is timed as the cup is.
                is_over = "Rematch" in terminal.text or "podium" in terminal.text
                (endings if is_over else times).append(seconds)
    return times, endings


def hand_over():
    modal, others = [], []
    with Terminal([*CIAOTUI, "play", "Ana", "Bo", "Chul"], TEXTUAL_ANIMATIONS="none") as terminal:
        settle(terminal, "Pass to Ana")
        for _ in range(20):
            for key, times in (("\r", modal), (" ", others), ("1", modal), ("\r", others)):
                time.sleep(2.1 if "We all believe" in terminal.text else 0.85)
                times.append(timed(terminal, key))
    return modal, others


def home(folder):
    with Terminal([*CIAOTUI, "--saves", folder]) as terminal:
        until_sent(terminal, "Rivals")
        times = [timed(terminal, "\x1b[B", 0.03) for _ in range(20)]
    report("a key at home while it counts 3,000 saves", p95(times))


def idle():
    with Terminal([*CIAOTUI, "play", "Ana", "bot:novice"]) as terminal:
        settle(terminal, "What do you say?")
        before = cpu_seconds(terminal)
        time.sleep(10)
        report("an idle table", f"{10 * (cpu_seconds(terminal) - before):.1f}% of a core")


def seek(path, size):
    times = []
    with Terminal([*CIAOTUI, "replay", str(path)], size) as terminal:
        settle(terminal, "Audit")
        for jump, step in ((RIGHT, RIGHT), (END, LEFT)):
            timed(terminal, jump)
            times += [timed(terminal, step) for _ in range(100)]
    return times


def run(work):
    longest = write(longest_game(), work / "longest.json")
    report("a key in an empty app", p95(floor()))
    for size in ((80, 24), (160, 48)):
        where = f"{size[0]}x{size[1]}"
        keys, endings = play(size)
        report(f"a key against reader, {where}", p95(keys))
        report("the key that ends a game", f"{1000 * median(endings):.0f} ms")
        report(f"a step in the longest game, {where}", p95(seek(longest, size)))
    cup, others = hand_over()
    report("a key that opens or closes the cup", p95(cup))
    report("other keys with three people at one keyboard", p95(others))
    home(saved_games(work, 3000))
    idle()
