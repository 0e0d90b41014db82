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
from ciaotui.export.files import render
from ciaotui.features.expedition.progress import match_id, strangers_on
from ciaotui.log import copies
from ciaotui.rules.events import Match
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.settings import store
from ciaotui.table.game.bot_games import bot_games
from scripts.photo import photo
from tests.browser import chromium
from tests.features.expedition.expeditions import DAY
from tests.helpers import ROOT, write
from tests.phones import SHARE_SHEET, button, join, press, shared, sit, tap
from tests.terminal import CIAOTUI, Terminal

EXAMPLE = ROOT / "saves" / "example-quick.json"
PICTURES = ROOT / "docs" / "pictures"
FOUR = ROOT / "saves" / "example-four.json"
FRAME_MS = 100
GAP = 12


def shoot(name, words, steps, size=(80, 24)):
    """Each step is keys to press, and text to wait for."""
    with Terminal([*CIAOTUI, *map(str, words)], size) as terminal:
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
    side_by_side("phones", shots)


async def club():
    """One phone: its front page, a game that has waited, and the same game after its move."""
    command = [*CIAOTUI, "serve", "--listen", "127.0.0.1", "--port", "0", "--web-port", "0"]
    options = {"size": (340, 620), "before": SHARE_SHEET}
    shots = []
    async with chromium() as browser:
        with Terminal(command) as terminal:
            terminal.wait_for("http://")
            ana = await join(browser, re.search(r"http://\S+", terminal.text)[0], "Ana", **options)
            for name in ("Cleo", "Bo"):
                await press(ana, "Invite friends")
                friend = await join(
                    browser, await shared(ana, "Send the invitation"), name, **options
                )
                await tap(ana, re.compile("^Start"))
                await tap(ana, "Say 3")
                await press(ana, "Games")
            await tap(friend, "Believe")
            await tap(friend, "Say 4")
            await press(friend, "Games")
            for labels, then in (
                ([], "Bo says"),
                (["Bo says"], "Doubt"),
                (["Doubt", "Say 2"], None),
            ):
                for label in labels:
                    await tap(ana, label)
                await (button(ana, then) if then else ana.get_by_text("nudge").wait_for())
                shots.append(Image.open(io.BytesIO(await ana.screenshot())))
    side_by_side("club", shots)


async def page(folder):
    """An exported page on a phone: as it opens, with a lie, and its audit."""
    path = folder / "page.html"
    path.write_bytes(render(load(FOUR), ".html"))
    shots = []
    async with chromium() as browser:
        phone = await browser.open(path.as_uri(), size=(340, 700))
        for part in ("h1", "#show-lies", "#headline a"):
            await phone.locator(part).tap()
            shots.append(Image.open(io.BytesIO(await phone.screenshot())))
            await asyncio.sleep(0.5)  # The page ignores a second tap that comes sooner.
    side_by_side("page", shots)


def side_by_side(name, shots):
    width = sum(shot.width + GAP for shot in shots) - GAP
    sheet = Image.new("RGB", (width, shots[0].height), "gray")
    x = 0
    for shot in shots:
        sheet.paste(shot, (x, 0))
        x += shot.width + GAP
    sheet.quantize(128).save(PICTURES / f"{name}.png")


def with_a_tell(folder):
    """Games in which Ana plays as the crocodile does, so that the coach has something to find."""
    for number, game in enumerate(bot_games(["skeptic", "expert"], Rules(), 5, 1)):
        players = Player("Ana"), game.start.players[1]
        start = replace(game.start, players=players, practice=False)
        write(copies.before(game, start, len(game.turns) + 1), folder / f"{number}.json")


def after_two_games(folder):
    """Of an expedition, against its first stranger."""
    stranger = strangers_on(DAY)[0]
    for number, game in enumerate(bot_games(["expert", stranger], Rules(), 2, 1), 1):
        players = Player("Ana"), game.start.players[1]
        match = Match(match_id(DAY, 1, "0"), number, None)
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
    shoot("home", [], [("", "Rivals")])
    roll = ["resume", before_a_claim(Path(work), 11)]
    shoot("private-roll", roll, [("", "Pass to"), ("\r", "peek"), (" ", "say")])
    replay = ["replay", FOUR, "--turn", 26]
    shoot("replay", replay, [("", "Chances:"), ("\x1b[C", "doubts")], (120, 36))
    shoot("audit", replay, [("", "Turn 26"), ("a", "lied most")], (120, 24))
    shoot("explore", ["explore", "2@4,2@0/0101"], [("", "believe")])
    with_a_tell(Path(work) / "tell")
    shoot("coach", ["--saves", f"{work}/tell"], [("", "Rivals"), ("a", "Ana"), ("e", "rival")])
    after_two_games(Path(work) / "expedition")
    expedition = ["expedition", "--date", DAY, "--saves", f"{work}/expedition"]
    shoot("evidence", expedition, [("", "Field guide"), ("e", "tell?")])
    film()
    asyncio.run(phones())
    asyncio.run(club())
    asyncio.run(page(Path(work)))
