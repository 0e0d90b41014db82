"""Keys come in bursts, so also before a screen is laid out and after it has gone."""

import asyncio
from contextlib import suppress
from datetime import date
from itertools import product
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from ciaotui.art.boxes import Area
from ciaotui.features.hosting.screen import host_and_play
from ciaotui.features.puzzles.screen import open_puzzles
from ciaotui.features.tutorial.screen import open_tutorial
from ciaotui.replay.opening import watch
from ciaotui.rules.options import Rules
from ciaotui.settings import Settings
from ciaotui.tui.modals import copying
from ciaotui.tui.modals.exporting import export_with_dialogs
from ciaotui.tui.sitting import sit_at
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from tests.helpers import HOUSE, NAMES, random_game, table_of, write
from tests.screen import HOME, screen

pytestmark = pytest.mark.slow

NAMED = ["enter", "escape", "tab", "space", "backspace", "delete", "f1", "home", "end"]
NAMED += ["up", "down", "left", "right", "pageup", "pagedown"]
CHARACTERS = {**{key: key for key in "012345abcdefghlmnpqrstvxyz"}, "slash": "/", "space": " "}
KEYS = [*NAMED, *NAMED, *CHARACTERS]
WIDTHS = (1, 2, 7, 20, 59, 60, 80, 100, 130, 200)
HEIGHTS = (1, 2, 5, 12, 19, 20, 24, 33, 55)
SHORT = Rules(4, 2, 1)
GAME = random_game(1, NAMES[:2], SHORT)
SOLO = ("Ana", "Bo:honest")


def playing(names, turns=""):
    return lambda app: sit_at(app, table_of(app.folder, "X24", names, SHORT, turns))


def from_home(key):
    def start(app):
        app.call_later(app.simulate_key, key)
        return HOME(app)

    return start


SCREENS = {
    "home": HOME,
    "setup": from_home("n"),
    "library": from_home("l"),
    "records": from_home("a"),
    "settings": from_home("s"),
    "replay": lambda app: watch(app, GAME, None),
    "export": lambda app: export_with_dialogs(app, GAME, None),
    "puzzles": lambda app: open_puzzles(app, date(2027, 1, 31)),
    "tutorial": lambda app: open_tutorial(app, HOUSE),
    "lobby": lambda app: host_and_play(app),
    "analysis board": from_home("b"),
    "expedition": from_home("e"),
    "alone": playing(SOLO),
    "one keyboard": playing(NAMES[:3]),
    "ending": playing(NAMES[:3], "11- 22- 11- X4"),
}


@pytest.fixture(autouse=True)
def nothing_outside_the_test(hasty, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(copying, "copy_to_clipboard", lambda text: False)
    monkeypatch.setattr("ciaotui.features.records.library_screen.examples", list)
    monkeypatch.setattr("ciaotui.features.hosting.network.of_this_machine", list)


def again_and_again(start):
    async def run(app):
        while True:
            await start(app)

    return run


async def send(ui, keys, rng, resizing=0):
    for key in keys:
        ui.now += 1
        if rng.random() < resizing:
            size = Size(rng.choice(WIDTHS), rng.choice(HEIGHTS))
            ui.app._driver._size = size
            ui.app.post_message(events.Resize(size, size))
        ui.app.post_message(events.Key(key, CHARACTERS.get(key)))
        for _ in range(rng.choice([0, 0, 1, 3, 10, 40])):
            await asyncio.sleep(0)
    # The pilot would wait for ever for a widget that is removed meanwhile.
    with suppress(TimeoutError):
        await asyncio.wait_for(ui.pilot.pause(), 5)
    is_alive = asyncio.Event()
    ui.app.call_later(is_alive.set)
    await asyncio.wait_for(is_alive.wait(), 60)


@pytest.mark.parametrize("name", SCREENS)
async def test_no_burst_of_keys_crashes_a_screen(saves, name, monkeypatch):
    rng = Random(name)
    write(GAME, saves / "game.json")
    monkeypatch.setattr(Settings, "lacks_name", False)
    async with screen(saves, again_and_again(SCREENS[name])) as ui:
        for _ in range(20):
            keys = rng.choices(KEYS, k=rng.randint(1, 5))
            await send(ui, [*keys, *[rng.choice(KEYS)] * rng.randint(0, 4)], rng, resizing=0.1)
        assert ui.app.is_running
    assert ui.app.failure is None


@pytest.mark.parametrize("tab", "2345")
async def test_leaving_the_replay_while_a_tab_opens(saves, tab):
    async with screen(saves, again_and_again(SCREENS["replay"])) as ui:
        for seed in range(6):
            await send(ui, [tab, "q"], Random(seed))
        await ui.until("The start")


async def test_paging_while_the_endings_menu_opens(saves):
    async with screen(saves, SCREENS["ending"]) as ui:
        await ui.press("enter")
        await ui.until("The podium")
        ui.app.screen.query_one(Menu).show([Item("Rematch")])
        ui.app.screen.set_focus(ui.app.screen.query_one("OptionList"))  # It has no size yet.
        await send(ui, ["pagedown", "escape", *["pagedown"] * 30], Random(1))
        await ui.until("Rematch")


@pytest.mark.parametrize("name", SCREENS)
async def test_every_picture_can_be_drawn_at_any_size(saves, name, monkeypatch):
    """A screen may be painted at a new size before it has heard of it, as a key uncovers it."""
    monkeypatch.setattr(Settings, "lacks_name", False)
    async with screen(saves, SCREENS[name], size=(130, 40)) as ui:
        drawings = [each for shown in ui.app.screen_stack for each in shown.query(Drawing)]
        for drawing, width, height in product(drawings, (1, 2, 3, 5, 9, 20, 40), range(1, 8)):
            assert isinstance(drawing._picture(Area(width, height)), list)


async def test_leaving_a_screen_just_as_it_opens_a_dialog(saves):
    write(GAME, saves / "game.json")
    async with screen(saves, SCREENS["library"]) as ui:
        await ui.until("Bo won")
        library = ui.app.screen
        library.finish()
        library.on_data_table_row_selected()
        await send(ui, ["escape"], Random(1))
        assert ui.app.is_running
