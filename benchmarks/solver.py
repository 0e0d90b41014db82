"""The solver, from a cold start and from its cache."""

import time
from statistics import median
from timeit import repeat

from benchmarks.measure import CIAOTUI, PYTHON, report, to_exit
from ciaotui.rules.options import Rules
from ciaotui.solver.oracle import build
from tests.helpers import HOUSE
from tests.solver.replies import gain_of


def run(work):
    seconds, memory = sorted(to_exit([*CIAOTUI, "solve", "--no-cache"]) for _ in range(3))[1]
    baseline, _ = to_exit([PYTHON, "-m", "benchmarks.highs"])
    report("solve, from a cold start", f"{seconds:.2f} s, {memory:.0f} MB")
    report("plain Python with HiGHS", f"{baseline:.1f} s: {baseline / seconds:.0f} times as long")
    began = time.perf_counter()
    small = Rules(4, 3, 2)
    oracle = build(small, 3, lambda _: None)
    report("three players, ladder 4, 3 pawns, goal 2", f"{time.perf_counter() - began:.1f} s")
    gain = sum(gain_of(seat, oracle, small, 3) for seat in range(3))
    report("what the seats' best replies gain there, in all", f"{100 * gain:.3f} points")
    loads = repeat(lambda: build(HOUSE, 2, lambda _: None), number=1, repeat=9)
    report("loading a cached solution", f"{1000 * median(loads):.0f} ms")
