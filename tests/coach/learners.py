"""Simulated players with one tell. The benchmark uses them too."""

from random import Random

from ciaotui.bots.stranger import Stranger
from ciaotui.bots.tells import Tell
from ciaotui.coach.findings import Assessment
from ciaotui.rules.options import QUICK
from ciaotui.table.bot_games import bot_games

PLANTED = {
    "x_is_2": {"roll": "X", "claim": 2, "answer": None, "when": None},
    "x_is_4": {"roll": "X", "claim": 4, "answer": None, "when": None},
    "x_is_4 behind high": {"roll": "X", "claim": 4, "answer": None, "when": "behind"},
    "small_is_4": {"roll": [1, 2], "claim": 4, "answer": None, "when": None},
    "believes_4": {"roll": None, "claim": 4, "answer": "believe", "when": None},
    "doubts_big": {"roll": None, "claim": [3, 4], "answer": "doubt", "when": None},
    "doubts_all behind high": {
        "roll": None,
        "claim": [1, 2, 3, 4],
        "answer": "doubt",
        "when": "behind",
    },
}


def played(tell, games, seed, rules=QUICK):
    """The oldest first. With None for a tell, the player in seat 0 plays perfectly."""
    player = Stranger(Random(seed), (Tell.named(tell),) if tell else ())
    return list(bot_games([player, "expert"], rules, games, seed))


def assessed(oldest_first):
    return Assessment([(game, 0) for game in reversed(oldest_first)])


def about(tell, games):
    """What the coach has found that asks for some of the same moves as the planted tell."""
    rule = Tell.named(tell).pattern.rule
    return next((each for each in assessed(games).tells if each.rule.overlaps(rule)), None)


def counted(tell, games):
    """A tell's "count" and "of", from the turns alone."""

    def among(value, values):
        return value in values if isinstance(values, list) else value == values

    done = []
    for turn in (turn for game in games for turn in game.turns):
        board = turn.before
        ways = [
            board.steps.count(seat) * board.rules.ladder + board.rungs[seat] for seat in board.seats
        ]
        if tell["when"] not in (None, "behind" if ways[0] < max(ways) else "ahead"):
            continue
        if tell["roll"] and turn.seat == 0 and among(turn.roll, tell["roll"]):
            done.append(turn.claim == tell["claim"])
        if tell["answer"] and among(turn.claim, tell["claim"]) and 0 in board.doubters():
            done.append(turn.answers[0] == tell["answer"])
    return sum(done), len(done)
