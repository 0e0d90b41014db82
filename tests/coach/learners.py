"""Simulated players with one tell. The benchmark uses them too."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from ciaotui.bots.stranger import Stranger
from ciaotui.bots.tells import Tell
from ciaotui.coach.debrief import Debrief, MissionStore
from ciaotui.coach.findings import Assessment
from ciaotui.coach.past_games import GAMES
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import QUICK
from ciaotui.rules.players import Player
from ciaotui.table.game.bot_games import bot_games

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


class Learner:
    """Perfect play, but for its habits. Each is a tendency, and how often it is kept."""

    def __init__(self, seed, habits=()):
        self._rng = Random(seed)
        self._perfect = Stranger(self._rng, ())
        self._habits = habits

    def _tendencies(self):
        return [tendency for tendency, share in self._habits if self._rng.random() < share]

    def claim(self, view):
        says = [
            tendency.says[view.roll]
            for tendency in self._tendencies()
            if view.roll in tendency.says
        ]
        return says[0] if says else self._perfect.claim(view)

    def doubt(self, view):
        doubts = [
            tendency.doubts[view.claim]
            for tendency in self._tendencies()
            if view.claim in tendency.doubts
        ]
        would_win = view.board.would_win(view.board.mover, view.claim)
        return doubts[0] if doubts and not would_win else self._perfect.doubt(view)


def games_of(player, games, seed, rules=QUICK):
    return list(bot_games([player, "expert"], rules, games, seed))


def played(tell, games, seed, rules=QUICK):
    """The oldest first. With None for a tell, the player in seat 0 plays perfectly."""
    player = Stranger(Random(seed), (Tell.named(tell),) if tell else ())
    return games_of(player, games, seed, rules)


def as_anas(games):
    """The same games, with a person in seat 0, an hour apart."""
    players = Player("Ana"), Player("expert", "expert")
    found = []
    for number, game in enumerate(games):
        at = f"{datetime(2020, 1, 1) + timedelta(hours=number):%Y-%m-%dT%H:%M:%SZ}"
        start = replace(game.start, players=players, id=str(number), at=at)
        found.append(Game.of([start, *game.events[1:]]))
    return found


def coached(games):
    """Ana's debrief after each of these games, which she always reads."""
    games = as_anas(games)
    memory = {}
    for count in range(1, len(games) + 1):
        debrief = Debrief(assessed(games[:count][-GAMES:]), MissionStore("Ana", {}, memory))
        debrief.note_shown()
        yield debrief


def timed(game, seconds):
    """With the time that `seconds(is_lie)` gives on each of seat 0's claims."""
    events = []
    for event in game.events:
        if isinstance(event, ev.Rolled):
            roll = event.face
        if isinstance(event, ev.Claimed) and event.seat == 0:
            event = replace(event, took=min(60, round(seconds(event.number != roll), 1)))
        events.append(event)
    return Game.of(events)


def assessed(oldest_first):
    return Assessment([(game, 0) for game in reversed(oldest_first)])


def about(tell, games):
    """What the coach has found that asks for some of the same moves as the planted tell."""
    tendency = Tell.named(tell).pattern.tendency
    return next(
        (each for each in assessed(games).tells() if each.tendency.overlaps(tendency)), None
    )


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
