"""Whether a headless table slows down as its games pile up."""

import time
from statistics import median

from benchmarks.measure import report
from ciaotui.table import commands as c
from tests.table.party import Party

GAMES = 2000
SAMPLE = 100


def seconds_a_move(party, guests):
    """Over one game and its rematch. Every guest looks after each move, as a screen does.

    The coach is left out: it works in a thread, on no more than the last 20 games.
    """
    began = time.perf_counter()
    moves = 0
    while not party.room.is_over:
        [asked] = [guest for guest in guests if guest.look().play.asked]
        party.move(asked, "believe" if asked.look().play.view.claim else 1)
        moves += 1
    for guest in guests:
        guest.send(c.Rematch(guest.look().play.game))
    party.wait(10)
    return (time.perf_counter() - began) / moves


def run(work):
    party = Party(work / "evening", has_host=False, seats=2, seed=1)
    guests = party.start("Ana", "Bo")
    times = [seconds_a_move(party, guests) for _ in range(GAMES)]
    party.room.close()
    first = 1000 * median(times[:SAMPLE])
    last = 1000 * median(times[-SAMPLE:])
    what = f"a move in the last {SAMPLE} of {GAMES:,} games, against the first {SAMPLE}"
    report(what, f"{last / first:.2f}x ({last:.1f} ms against {first:.1f} ms)")
