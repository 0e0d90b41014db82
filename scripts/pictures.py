"""Remake the pictures in docs/, from the real program on a pseudo-terminal.

python -m scripts.pictures
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from ciaotui import load
from ciaotui.record import copies
from ciaotui.rules.players import Player
from scripts.photo import photo
from tests.helpers import ROOT, write
from tests.terminal import CIAOTUI, Terminal

EXAMPLE = ROOT / "saves" / "example-quick.json"


def shoot(name, words, steps, size=(80, 24)):
    """Each step is keys to send, and text to wait for."""
    with Terminal([*CIAOTUI, *map(str, words)], size) as terminal:
        for keys, text in steps:
            terminal.send(keys)
            terminal.wait_for(text)
        while terminal.read(0.3):
            pass
        photo(terminal.screen).quantize(128).save(ROOT / "docs" / "pictures" / f"{name}.png")


def at_turn(folder, turn, *, claimed):
    """The example, with people in its seats."""
    game = load(EXAMPLE)
    start = replace(game.start, players=tuple(map(Player, game.names)))
    return write(copies.until(game, start, turn, claimed=claimed), folder / f"{turn}.json")


with tempfile.TemporaryDirectory() as work:
    os.environ.update({f"CIAOTUI_{name}": work for name in ("SAVES", "CONFIG", "CACHE")})
    (ROOT / "docs" / "pictures").mkdir(exist_ok=True)
    table, roll = at_turn(Path(work), 12, claimed=True), at_turn(Path(work), 11, claimed=False)
    shoot("table", ["resume", table], [("", "we all believe"), ("b", "DOUBTS")], (110, 38))
    shoot("private-roll", ["resume", roll], [("", "Pass to"), (" ", "what do you say")])
    replay = ["replay", ROOT / "saves" / "example-duel.json", "--turn", 21]
    shoot("replay", replay, [("", "Turn 21"), ("\x1b[C\x1b[C", "Turn 21")])
    shoot("chances", replay, [("", "Turn 21"), ("4", "solved exactly")])
