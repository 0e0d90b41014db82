"""Audits, records, pages and resuming: the first time, and again."""

from dataclasses import replace

from benchmarks.measure import CIAOTUI, EXAMPLE, report, saved_games, to_exit
from ciaotui.base.folders import cache_folder
from ciaotui.rules.events import Match
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player
from ciaotui.table.game.bot_games import bot_games
from tests.helpers import HOUSE, NAMES, longest_game, write

ROUNDS = 3


def among_people(seats, count):
    """Games of `novice`, each a match of its own."""
    players = tuple(map(Player, NAMES[:seats]))
    for number, game in enumerate(bot_games(["novice"] * seats, HOUSE, count, 1)):
        start = replace(game.start, players=players, match=Match(str(number), 1, 1))
        yield Game.of([start, *game.events[1:]])


def forget_results():
    """All but the solved two-player games."""
    for path in cache_folder().glob("*.bin"):
        if not path.name.startswith("solution"):
            path.unlink()


def run(work):
    to_exit([*CIAOTUI, "solve"])

    def measure(what, *commands, status=0):
        rows = []
        for words in commands:
            forget_results()
            rows.append([to_exit([*CIAOTUI, *words], status) for _ in range(2)])
        (first, memory), (again, _) = (
            sorted(each)[ROUNDS // 2] for each in zip(*rows, strict=True)
        )
        report(what, f"{first:.2f} s in {memory:.0f} MB, again {again:.2f} s")

    measure("audit of a duel, without the coach", *[["audit", EXAMPLE]] * ROUNDS)
    fours = [write(game, work / f"four-{n}.json") for n, game in enumerate(among_people(4, ROUNDS))]
    measure("audit --coach, four players", *(["audit", path, "--coach"] for path in fours))
    for count in (300, 3000):
        measure(f"stats on {count:,} games", *[["stats", saved_games(work, count)]] * ROUNDS)
    for what, game in (("a duel", next(among_people(2, 1))), ("the longest game", longest_game())):
        words = ["export", write(game, work / "game.json"), "-o", work / "game.html", "--force"]
        measure(f"the page of {what}", *[words] * ROUNDS)
    for number, game in enumerate(among_people(2, 3000)):
        write(game, work / "matches" / f"{number}.json")
    words = ["host", "--resume", "--headless", "--listen", "127.0.0.1", "--saves", work / "matches"]
    measure("host --resume among 3,000 finished matches", *[words] * ROUNDS, status=1)
