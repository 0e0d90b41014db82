"""From a key to the last byte of the frames that it brings, on a real terminal."""

import os
import time
from pathlib import Path

from benchmarks.measure import CIAOTUI, p95, report, until_sent
from tests.helpers import longest_game, write
from tests.terminal import Terminal

RIGHT, LEFT, HOME, END = "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"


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


def play(size):
    times = []
    with Terminal(
        [*CIAOTUI, "play", "Ana", "bot:reader"], size, TEXTUAL_ANIMATIONS="none"
    ) as terminal:
        settle(terminal, "What do you say?")
        time.sleep(2)
        while len(times) < 200:
            asked = terminal.wait_for("What do you say?", "Believe ", "Rematch")
            if asked == "Rematch":
                timed(terminal, "r", 1)
            else:
                times.append(timed(terminal, "3" if "say" in asked else "bbd"[len(times) % 3]))
        report(f"a key in play against reader, {size[0]}x{size[1]}", p95(times))
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def hand_over():
    times = []
    with Terminal([*CIAOTUI, "play", "Ana", "Bo", "Chul"], TEXTUAL_ANIMATIONS="none") as terminal:
        settle(terminal, "Pass to Ana")
        for _ in range(15):
            times += [timed(terminal, key) for key in " 1"]
            settle(terminal, "we all believe")
            times.append(timed(terminal, "\r"))
    report("a key with three people at one keyboard", p95(times))


def idle():
    with Terminal([*CIAOTUI, "play", "Ana", "bot:novice"]) as terminal:
        settle(terminal, "What do you say?")
        before = cpu_seconds(terminal)
        time.sleep(10)
        report("an idle table", f"{10 * (cpu_seconds(terminal) - before):.1f}% of a core")


def seek(path, size):
    with Terminal([*CIAOTUI, "replay", str(path)], size) as terminal:
        settle(terminal, "Scoreboard")
        for where, jump, step in (("start", RIGHT, RIGHT), ("end", END, LEFT)):
            timed(terminal, jump)
            times = [timed(terminal, step) for _ in range(100)]
            report(f"a seek at the {where} of the longest game, {size[0]}x{size[1]}", p95(times))
        timed(terminal, HOME)
        began = time.perf_counter()
        terminal.send(RIGHT * 300)
        until_sent(terminal, "Turn 104 of")
        report(
            "300 arrow keys at once, to the last frame",
            f"{1000 * (time.perf_counter() - began):.0f} ms",
        )


def run(work):
    longest = write(longest_game(), work / "longest.json")
    memory = max(play(size) for size in ((80, 24), (160, 48)))
    report("peak memory in those games", f"{memory:.0f} MB")
    for size in ((80, 24), (160, 48)):
        seek(longest, size)
    hand_over()
    idle()
