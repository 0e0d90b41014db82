"""Games to test with."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from ciaotui.log import writer
from ciaotui.log.savefile import SaveFile
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import DIE, Rules
from ciaotui.rules.players import Player
from ciaotui.rules.referee import State, claimed
from ciaotui.table.game.live import LiveGame

ROOT = Path(__file__).parents[1]
GOLDEN = ROOT / "tests" / "golden"
NAMES = ("Ana", "Bo", "Chul", "Dee", "Eli")
AWKWARD = ("<script>", "=1+1", "a|b", "[/", "김철수")
HOUSE = Rules()


def new_game(names=NAMES[:2], rules=HOUSE, **start):
    """A name such as "Bo:skeptic" is a bot."""
    players = tuple(Player(*name.split(":")) for name in names)
    return Game(ev.GameStarted(rules, players, **start))


def play(game, turns):
    """Turns as in a fingerprint: roll, claim and doubter, such as "141 X3- XX-". May stop short."""
    for turn in turns.split():
        roll, *claim = (mark if mark == "X" else int(mark) for mark in turn[:2])
        game.play(ev.Rolled(game.board.mover, roll))
        if claim:
            game.play(claimed(game.board.mover, claim[0]))
        if turn[2:] and claim != ["X"]:
            game.play(ev.Believed() if turn[2] == "-" else ev.Doubted(int(turn[2])))
    return game


def game_of(turns, names=NAMES[:2], rules=HOUSE, **start):
    return play(new_game(names, rules, **start), turns)


def game_at(pawns, rungs=None, steps=(), mover=0, rules=HOUSE):
    game = new_game(NAMES[: len(pawns)], rules)
    rungs = rungs or (0,) * len(pawns)
    game.state = State(game.board._replace(pawns=pawns, rungs=rungs, steps=steps, mover=mover))
    return game


def random_rules(rng):
    pawns = rng.randint(1, 9)
    reward, goal = rng.choice(["difference", "claim"]), rng.randint(1, min(4, pawns))
    return Rules(rng.randint(2, 20), pawns, goal, reward, rng.random() < 0.5)


def random_game(seed, names=None, rules=None, **start):
    rng = Random(seed)
    game = new_game(names or NAMES[: rng.randint(2, 5)], rules or random_rules(rng), **start)
    while not game.finished:
        roll, doubters = rng.choice(DIE), game.board.doubters()
        claim = rng.choice([1, 2, 3, 4, *[roll] * 4 * (roll != "X" or game.rules.admit_x)])
        play(
            game, f"{roll}{claim}{rng.choice(doubters) if doubters and rng.random() < 0.3 else '-'}"
        )
    return game


@cache
def longest_game():
    """Every pawn climbs a rung at a time, and falls from the last."""
    game = new_game(NAMES, Rules(20, 9, 4))
    while not game.finished:
        play(game, "XX-" if game.board.rungs[game.board.mover] == 19 else "21-")
    return game


def write(game, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(writer.dumps(game.events, game.notes))
    return path


def table_of(folder, rolls, names=NAMES[:2], rules=HOUSE, turns=""):
    """With a loaded die, which goes round `rolls`."""
    game = game_of(turns, names, rules, id="test")
    faces = [mark if mark == "X" else int(mark) for mark in rolls]
    return LiveGame(game, SaveFile(folder, game), seed=1, die=iter(faces * 1000))


def holds(found, recorded):
    """Fields may be added, but none may go or change."""
    if isinstance(recorded, dict):
        return all(key in found and holds(found[key], each) for key, each in recorded.items())
    if isinstance(recorded, list):
        return len(found) == len(recorded) and all(map(holds, found, recorded))
    return found == (pytest.approx(recorded, abs=1e-6) if type(recorded) is float else recorded)
