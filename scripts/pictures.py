"""Remake the pictures in docs/, from the real program on a pseudo-terminal and in Chromium.

python -m scripts.pictures
"""

import asyncio
import io
import os
import re
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from PIL import Image

from ciaotui import load
from ciaotui.features.expedition.progress import WINS, match_id, strangers_on
from ciaotui.log import copies
from ciaotui.rules.events import Match
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.settings import store
from ciaotui.table.bot_games import bot_games
from scripts.photo import photo
from tests.browser import chromium
from tests.features.expedition.expeditions import DAY
from tests.helpers import ROOT, write
from tests.phones import button, sit, tap
from tests.terminal import CIAOTUI, Terminal

EXAMPLE = ROOT / "saves" / "example-quick.json"
PICTURES = ROOT / "docs" / "pictures"
FRAME_MS = 100


def shoot(name, words, steps):
    """Each step is keys to press, and text to wait for."""
    with Terminal([*CIAOTUI, *map(str, words)]) as terminal:
        for keys, text in steps:
            if keys:
                terminal.press(keys)
            terminal.wait_for(text)
        while terminal.read(0.3):
            pass
        photo(terminal.screen).quantize(128).save(PICTURES / f"{name}.png")


def film(seconds=22, size=(100, 34)):
    """A few turns against the parrot, at the game's own pace."""
    frames = []
    keys = cycle("2d4b3d4b")
    words = ["play", "Ana", "bot:bluffer", "--seed", "1"]
    with Terminal([*CIAOTUI, *words], size) as terminal:
        terminal.wait_for("What do you say?")
        asked_for = 0
        for _ in range(1000 * seconds // FRAME_MS):
            time.sleep(FRAME_MS / 1000)
            terminal.read()
            frames.append(photo(terminal.screen))
            asked_for = asked_for + 1 if re.search("you say|believe it", terminal.text) else 0
            if asked_for == 14:
                terminal.send(next(keys))
    first, *rest = frames
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


async def phones():
    """The shared screen, and beside it a phone that is asked."""
    words = ["host", "bot:novice", "--listen", "127.0.0.1", "--port", "0", "--web-port", "0"]
    async with chromium() as browser:
        with Terminal([*CIAOTUI, *words], TEXTUAL_ANIMATIONS="none") as terminal:
            terminal.wait_for("http://")
            link = re.search(r"http://\S+", terminal.text)[0]
            ana, bo = [await sit(browser, link, name, size=(360, 640)) for name in ("Ana", "Bo")]
            terminal.wait_for("Bo")
            shots = [photo(terminal.screen)]
            terminal.press("\r")
            for phone in (ana, bo):
                await tap(phone, "Believe")
            await tap(ana, "Say 4")
            await button(bo, "Doubt")
            shots.append(Image.open(io.BytesIO(await bo.screenshot())).resize((243, 432)))
    both = Image.new("RGB", (sum(shot.width for shot in shots) + 12, shots[0].height), "gray")
    both.paste(shots[0])
    both.paste(shots[1], (shots[0].width + 12, 0))
    both.quantize(128).save(PICTURES / "phones.png")


def after_two_games(folder):
    """Of an expedition, against its first stranger."""
    stranger = strangers_on(DAY)[0]
    for number, game in enumerate(bot_games(["expert", stranger], Rules(), 2, 1), 1):
        players = Player("Ana"), game.start.players[1]
        match = Match(match_id(DAY, 1, "0"), number, WINS)
        start = replace(game.start, players=players, match=match)
        write(copies.before(game, start, len(game.turns) + 1), folder / f"{number}.json")


def before_a_claim(folder, turn):
    """The example, with people in its seats."""
    game = load(EXAMPLE)
    start = replace(game.start, players=tuple(map(Player, game.names)))
    return write(copies.before(game, start, turn), folder / f"{turn}.json")


with tempfile.TemporaryDirectory() as work:
    os.environ.update(
        {f"CIAOTUI_{name}": f"{work}/{name}" for name in ("SAVES", "CONFIG", "CACHE")}
    )
    store(lambda _: {"name": "Ana", "welcomed": True, "rival": "reader"})
    shoot("home", [], [("", "Next to beat")])
    roll = ["resume", before_a_claim(Path(work), 11)]
    shoot("private-roll", roll, [("", "Pass to"), ("\r", "your cup"), (" ", "what do you say")])
    replay = ["replay", ROOT / "saves" / "example-duel.json", "--turn", 21]
    shoot("replay", replay, [("", "Turn 21"), ("2", "Who lied?")])
    shoot("coach", replay, [("", "Turn 21"), ("5", "Coach:")])
    after_two_games(Path(work) / "expedition")
    expedition = ["expedition", "--date", DAY, "--saves", f"{work}/expedition"]
    shoot("evidence", expedition, [("", "Field guide"), ("e", "It said")])
    film()
    asyncio.run(phones())
