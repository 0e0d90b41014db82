"""Whether strangers are as stated, and whether reading the evidence pays."""

import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median

from benchmarks.measure import CIAOTUI, report, until_sent
from ciaotui.bots.strangers import LEVELS, tells_of
from ciaotui.bots.styles import make_bot
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.tell_worth import worth_of
from ciaotui.features.expedition.candidates import candidates
from ciaotui.table.game.bot_games import bot_games
from tests.features.expedition.detective import (
    KINDS,
    Countering,
    likeliest,
    stranger_with,
    travelled,
)
from tests.helpers import HOUSE, game_of
from tests.terminal import Terminal

GAMES = 400
EXPEDITIONS = 400


def share_won(player, stranger):
    games = bot_games([player, stranger], HOUSE, GAMES, stranger)
    return sum((0 in game.winners) / len(game.winners) for game in games) / GAMES


def errors(stranger):
    """Simulated less stated, for safe play and for the counter."""
    tells = tells_of(stranger)
    worth = worth_of(tells)
    safe = share_won(Countering(1), stranger) - worth.safe
    return safe, share_won(Countering(1, tells), stranger) - worth.counter


def found_after(games, stranger):
    """How often the likeliest candidate is right, in 20 tries."""
    tells = tells_of(stranger)
    played = [(game, 1) for game in bot_games([Countering(1), stranger], HOUSE, 20 * games, 1)]
    tries = [Evidence(played[at : at + games]) for at in range(0, len(played), games)]
    return sum(likeliest(each, candidates(stranger, tells[0])) == tells[0] for each in tries) / 20


def tried(reads_evidence, number):
    return travelled(date(2027, 1, 1) + timedelta(number), number, reads_evidence=reads_evidence)


def first_game(work):
    """Seconds from the command to the first roll, with the key pressed at once."""
    cold = work / "cold"
    shutil.rmtree(cold, ignore_errors=True)
    (cold / "config").mkdir(parents=True)
    (cold / "config" / "settings.json").write_text('{"name": "Ana", "introduced": true}')
    folders = {f"CIAOTUI_{name.upper()}": str(cold / name) for name in ("cache", "config", "saves")}
    began = time.perf_counter()
    with Terminal([*CIAOTUI, "expedition"], **folders) as terminal:
        until_sent(terminal, "Field guide")
        opened = time.perf_counter() - began
        while terminal.read(0.5):
            pass
        began = time.perf_counter()
        terminal.send("p")
        until_sent(terminal, "you rolled")
        return opened + time.perf_counter() - began


def decision_time(style):
    game = game_of("2")
    bot, view = make_bot(style, Random(1)), game.view(0)
    bot.claim(view)
    began = time.perf_counter()
    for _ in range(20_000):
        bot.claim(view)
    return (time.perf_counter() - began) / 20_000


def run(work):
    cold = median(first_game(work) for _ in range(5))
    report("expedition, cold, to the first roll", f"{cold:.2f} s")
    ours, experts = decision_time("stranger-1"), decision_time("expert")
    report("a stranger's claim", f"{1e6 * ours:.0f} µs against expert's {1e6 * experts:.0f}")
    with ProcessPoolExecutor() as pool:
        off = [error for pair in pool.map(errors, map(stranger_with, KINDS)) for error in pair]
        report(
            f"simulated less stated, {len(off)} figures of {GAMES} games each",
            f"mean {100 * sum(off) / len(off):+.2f}, at most {100 * max(map(abs, off)):.1f} points",
        )
        for games in (1, 2, 4):
            levels = [map(stranger_with, level) for level in LEVELS[:4]]
            shares = [median(pool.map(partial(found_after, games), each)) for each in levels]
            report(f"found after {games}, by level", " ".join(f"{each:.0%}" for each in shares))
        for reads_evidence in (False, True):
            won, turns, games = zip(
                *pool.map(partial(tried, reads_evidence), range(EXPEDITIONS)), strict=True
            )
            player = "a reader of the evidence" if reads_evidence else "safe play"
            report(
                f"expeditions finished by {player}",
                f"{sum(won) / EXPEDITIONS:.0%} of {EXPEDITIONS}",
            )
            report("their median length", f"{median(games)} games, {median(turns)} turns")
