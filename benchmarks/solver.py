"""The solver, from a cold start and from its cache."""

from statistics import median
from timeit import repeat

from benchmarks.measure import CIAOTUI, PYTHON, report, to_exit
from ciaotui.solver.oracle import build
from tests.helpers import HOUSE


def run(work):
    rounds = [
        (to_exit([*CIAOTUI, "solve", "--no-cache"]), to_exit([PYTHON, "-m", "benchmarks.highs"]))
        for _ in range(3)
    ]
    (seconds, memory), (baseline, _) = sorted(rounds, key=lambda pair: pair[1][0] / pair[0][0])[1]
    report("solve, from a cold start", f"{seconds:.2f} s, {memory:.0f} MB")
    report("plain Python with HiGHS", f"{baseline:.1f} s: {baseline / seconds:.0f} times as long")
    loads = repeat(lambda: build(HOUSE, 2, lambda _: None), number=1, repeat=9)
    report("loading a cached solution", f"{1000 * median(loads):.0f} ms")
