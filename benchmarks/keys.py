"""From a key to the last byte of the frames that it brings, on a real terminal."""

import os
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import (
    CIAOTUI,
    RELEASE,
    beside_release,
    p95,
    released,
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


def play(command, size):
    times = []
    endings = []
    words = ["play", "Ana", "bot:reader", "--seed", "1"]
    with Terminal([*command, *words], size, TEXTUAL_ANIMATIONS="none") as terminal:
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


def hand_over(command):
    modal, others = [], []
    with Terminal([*command, "play", "Ana", "Bo", "Chul"], TEXTUAL_ANIMATIONS="none") as terminal:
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


def seek(command, path, size):
    times = []
    with Terminal([*command, "replay", str(path)], size) as terminal:
        settle(terminal, "Audit")
        for jump, step in ((RIGHT, RIGHT), (END, LEFT)):
            timed(terminal, jump)
            times += [timed(terminal, step) for _ in range(100)]
    return times


def run(work):
    longest = write(longest_game(), work / "longest.json")
    commands = released(work)
    for size in ((80, 24), (160, 48)):
        where = f"{size[0]}x{size[1]}, against {RELEASE}"
        (ours, endings), (theirs, their_endings) = (play(each, size) for each in commands)
        beside_release(f"a key against reader, {where}", ours, theirs)
        mine, old = (1000 * median(each) for each in (endings, their_endings))
        report(
            "the key that ends a game", f"{mine / old:.2f}x ({mine:.0f} ms against {old:.0f} ms)"
        )
        seeks = (seek(each, longest, size) for each in commands)
        beside_release(f"a seek in the longest game, {where}", *seeks)
    (our_cup, our_others), (their_cup, their_others) = map(hand_over, commands)
    beside_release("a key that opens or closes the cup", our_cup, their_cup)
    beside_release("other keys with three people at one keyboard", our_others, their_others)
    home(saved_games(work, 3000))
    idle()
