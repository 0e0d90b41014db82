"""Audits, records, pages and resuming, beside the release: the first time, and again."""

from dataclasses import replace
from statistics import median

from benchmarks.measure import released, report, saved_games, to_exit
from ciaotui.base.folders import cache_folder
from ciaotui.rules.events import Match
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player
from ciaotui.table.bot_games import bot_games
from tests.helpers import HOUSE, NAMES, longest_game, write

ROUNDS = 3


def among_people(seats, count):
    """Games of `novice`, each a match of its own."""
    players = tuple(map(Player, NAMES[:seats]))
    for number, game in enumerate(bot_games(["novice"] * seats, HOUSE, count, 1)):
        start = replace(game.start, players=players, match=Match(str(number), 1, 1))
        yield Game.of([start, *game.events[1:]])


def forget_results(work):
    """All but the solutions, which the release keeps too."""
    for path in [*cache_folder().glob("*.bin"), *work.glob("released/cache/**/*.bin")]:
        if not path.name.startswith("solution"):
            path.unlink()


def run(work):
    ours, theirs = released(work)
    to_exit([*ours, "solve"])
    to_exit([*theirs, "solve"])

    def compare(what, *commands, status=0):
        rows = []
        for words in commands:
            forget_results(work)
            rows.append([to_exit([*each, *words], status)[0] for each in (theirs, ours, ours)])
        old, first, again = (median(column) for column in zip(*rows, strict=True))
        report(
            what, f"{first / old:.2f}x ({first:.2f} s), again {again / old:.2f}x ({again:.2f} s)"
        )

    fours = [write(game, work / f"four-{n}.json") for n, game in enumerate(among_people(4, ROUNDS))]
    compare("audit --coach, four players", *(["audit", path, "--coach"] for path in fours))
    for count in (300, 3000):
        compare(f"stats on {count:,} games", *[["stats", saved_games(work, count)]] * ROUNDS)
    for what, game in (("a duel", next(among_people(2, 1))), ("the longest game", longest_game())):
        words = ["export", write(game, work / "game.json"), "-o", work / "game.html", "--force"]
        compare(f"the page of {what}", *[words] * ROUNDS)
    for number, game in enumerate(among_people(2, 3000)):
        write(game, work / "matches" / f"{number}.json")
    words = ["host", "--resume", "--headless", "--listen", "127.0.0.1", "--saves", work / "matches"]
    compare("host --resume among 3,000 finished matches", *[words] * ROUNDS, status=1)
