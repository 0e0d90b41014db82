"""Remake the example games in saves/. Bots play them, under made-up names."""

from dataclasses import replace
from pathlib import Path

from ciaotui.bots.styles import make_bot
from ciaotui.log import writer
from ciaotui.rules.game import Game
from ciaotui.rules.options import QUICK, Rules
from ciaotui.rules.players import Player
from ciaotui.table.game.bot_games import play_out
from ciaotui.table.game.dice import generator, new_start, rolls

EXAMPLES = {
    "duel": (Rules(), {"Ana": "skeptic", "Bo": "reader"}),
    "four": (Rules(), {"Ana": "expert", "Bo": "novice", "Chul": "reader", "Dee": "bluffer"}),
    "quick": (QUICK, {"Ana": "novice", "Bo": "expert", "Chul": "honest"}),
}


def is_worth_watching(game):
    verdicts = [turn.verdict for turn in game.turns]
    varied = all(verdicts.count(each) >= 2 for each in ("bluff", "caught", "wrongly_doubted"))
    return (
        varied
        and len(verdicts) > 17
        and sum(map(bool, game.board.scores)) >= min(3, len(game.names))
    )


for name, (rules, styles) in EXAMPLES.items():
    players = [Player(*each) for each in styles.items()]
    for seed in range(1000):
        bots = [make_bot(style, generator(seed, who)) for who, style in styles.items()]
        game = play_out(Game(replace(new_start(rules, players), practice=True)), bots, rolls(seed))
        if is_worth_watching(game):
            break
    path = Path(__file__).parents[1] / "saves" / f"example-{name}.json"
    path.write_bytes(writer.dumps(game.events))
    print(path.name, len(game.turns), "turns")
