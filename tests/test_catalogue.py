"""In a made-up language, whatever is still English has bypassed the catalogue."""

import json
import re
from datetime import date
from pathlib import Path
from string import Formatter

import pytest

from ciaotui import locales
from ciaotui.app.arguments import COMMANDS
from ciaotui.base.language import speaking
from ciaotui.bots.styles import STYLES
from ciaotui.export.files import render
from ciaotui.features.hosting.web.pages import PageConnection
from ciaotui.features.puzzles.screen import open_puzzles
from ciaotui.replay.opening import watch
from ciaotui.rules.options import Rules
from ciaotui.tui.sitting import sit_at
from scripts.catalogue import extract
from tests.browser import HOST, chromium, needs_chromium
from tests.helpers import HOUSE, NAMES, game_of, random_game, table_of, write
from tests.lines import type_at
from tests.made_up_language import made_up, made_up_language
from tests.screen import HOME, attending, screen
from tests.serving import hosting
from tests.table.prompts.scenes import SCENES

pytestmark = pytest.mark.slow

GAME = random_game(1, NAMES[:2], HOUSE)
KEYS = "enter esc tab space del PgDn home end ctrl"
TYPED = "start bot sit rules match timer renew ahead ssh html"
NOT_WORDS = {*NAMES, *STYLES, *KEYS.split(), *TYPED.split(), "oracle", "Player", "CIAO"}
NOT_WORDS |= {"key"}  # The tests' host key.
NOT_WORDS |= {"English", "Deutsch"}  # Each language names itself.
NOT_TEXT = re.compile(r"\S*[/@]\S*|SHA256:\S+|\b[0-9a-f]{16}\b|\S+\.(json|html)|no\s+space\s+left")
"""Paths, codes, and the system's own word for a fault."""
each_scene = pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)


@pytest.fixture
def saves(tmp_path, monkeypatch):
    """A long path would be wrapped, at a place that changes from run to run."""
    monkeypatch.chdir(tmp_path)
    return Path("./1")


@pytest.fixture(autouse=True)
def in_the_made_up_language(die, monkeypatch):
    monkeypatch.setattr("ciaotui.locales.ENGLISH", made_up_language())
    for cached in (locales._read, locales.translations, locales.readable):
        cached.cache_clear()
    with speaking(made_up_language()):
        yield
    for cached in (locales._read, locales.translations, locales.readable):
        cached.cache_clear()


def english_in(text):
    assert re.search("[а-я]", text)
    return set(re.findall(r"[A-Za-z]{3,}", NOT_TEXT.sub("", text))) - NOT_WORDS


def placeholders(message):
    return [name for _, name, _, _ in Formatter().parse(message) if name is not None]


def test_messages_are_whole_and_their_placeholders_have_names():
    for message in filter(lambda message: message.id and not message.context, extract()):
        for form in message.id if message.pluralizable else [message.id]:
            assert form == form.strip(), message.locations
            assert all(name.isidentifier() for name in placeholders(form)), message.locations


def test_the_language_is_longer():
    assert len(made_up("Do you believe it?")) > 1.3 * len("Do you believe it?")


@each_scene
async def test_the_tables_screens(saves, scene):
    async with attending(saves, scene.reach(saves)[1], size=(160, 48)) as ui:
        for key in ("f9", "?", "escape", "tab"):
            await ui.press(key)
            assert not english_in(ui.text)


@each_scene
async def test_line_mode(saves, scene, capsys, monkeypatch):
    screens = await type_at(scene.reach(saves)[1], ["?", "zzz", "m"], capsys, monkeypatch)
    assert not english_in("".join(screens))


@each_scene
async def test_a_phones_scenes(saves, scene):
    state = json.loads(PageConnection(scene.reach(saves)[1], lambda page: None, {}).state()[1])
    shown = state["scene"]
    texts = [shown["title"], *(text for row in shown["text"] for text, _ in row), *state["rules"]]
    texts += [each["label"] + each["detail"] for each in shown["buttons"] + shown["side"]]
    assert not english_in(" ".join(texts))


TOURS = {
    "the cup": (lambda app: sit_at(app, table_of(app.folder, "X")), "enter space x n 2 b tab 2 1"),
    "home": (HOME, "? escape s escape l enter escape d escape escape"),
    "setup": (HOME, "n enter down enter escape down down down enter"),
    "records": (HOME, "a n"),
    "puzzles": (lambda app: open_puzzles(app, date(2027, 1, 31)), "? escape b 1"),
    "replay": (lambda app: watch(app, GAME, None, 9), "? escape v v v v g escape 2 3 4 down 5 e"),
}


@pytest.mark.parametrize(("start", "keys"), TOURS.values(), ids=TOURS)
async def test_the_other_screens(saves, start, keys, monkeypatch):
    monkeypatch.setattr("ciaotui.features.records.library_screen.examples", list)
    write(GAME, saves / "game.json")
    write(game_of("22-"), saves / "open.json")
    async with screen(saves, start, size=(160, 48)) as ui:
        for key in ("f9", *keys.split()):
            await ui.press(key)
            while ui.app.screen.query("ProgressView") and re.search(r"[█░]{24} \d+%", ui.text):
                await ui.settle()
            assert not english_in(ui.text), ui.text


@pytest.mark.parametrize(
    "words",
    [
        "audit --coach",
        "stats",
        "replay --plain",
        "solve --ladder 3 --pawns 2 --goal 1",
        "resume --plain",
        "replay --turn 999",
    ],
)
def test_what_commands_print(run, saves, words):
    write(GAME, saves / "game.json")
    _, output, errors = run(*words.split())
    assert not english_in(output + errors.removeprefix("ciaotui:"))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_options_help(run, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    helps = re.findall(r"^  (?!-h)\S.*?\s{2,}(\S.*)$", run(command, "--help")[1], re.MULTILINE)
    assert not english_in(" ".join(helps))


@pytest.mark.parametrize("suffix", [".md", ".txt"])
def test_reports(suffix):
    assert not english_in(render(GAME, suffix).decode())


READ_ALOUD = """[...document.querySelectorAll("script, style, noscript")].map((node) => node.remove()) &&
  [document.body.textContent, ...[...document.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel)].join(" ")"""  # noqa: E501


async def text_of(page):
    await page.evaluate('document.querySelectorAll("body *").forEach((node) => node.append(" "))')
    return await page.evaluate(READ_ALOUD)


@needs_chromium
async def test_both_pages_in_a_browser(saves, tmp_path):
    (tmp_path / "game.html").write_bytes(render(GAME, ".html"))
    async with hosting(saves, Rules(4, 1, 1)) as server, chromium() as browser:
        exported = await browser.open(f"{(tmp_path / 'game.html').as_uri()}#turn-3")
        await exported.click("#share")
        assert not english_in(await text_of(exported))
        phone = await browser.open(
            f"http://{HOST}:{server.web_port}/#{server.room.hosting.invitation}"
        )
        await phone.fill("#name", "Ana")
        await phone.click("#name-button")
        await server.reaching(lambda: server.room.seating.chairs)
        await server.phone("Bo")
        await phone.wait_for_selector("#cup-pad:visible")
        assert not english_in(await text_of(phone)) - {"Ciao"}
