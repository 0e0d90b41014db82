"""Each scene is played on the full screen, in line mode and on a phone."""

import json
import re

import pytest

from ciaotui.base.lines import joined, line, plain
from ciaotui.features.hosting.web.pages import PageConnection
from ciaotui.table.prompts.prompt import Medium, Role, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from tests.lines import type_at
from tests.screen import attending
from tests.table.prompts.scenes import SCENES

pytestmark = pytest.mark.usefixtures("die")
each_scene = pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
OWN_WAYS = {"Export", "Keep the replay"}
"""To take a game away: a file on this machine, or a download."""


def prompt_of(connection):
    return Prompter(connection, ScreenState(Medium.FULL_SCREEN)).look()


def stakes_of(connection):
    """By label. An uncovered roll also marks the truth."""
    choices = prompt_of(connection).with_role(Role.MAIN, Role.ONWARD)
    stakes = {plain(line(each.label)): plain(joined(each.detail)) for each in choices}
    return {label: text.removesuffix(" True.") for label, text in stakes.items()}


def is_shown(text, screen):
    """Word by word, in order, wherever the lines break."""
    words = [word for word in text.split() if len(word) < 30]  # A path may be broken anywhere.
    return re.search(".*?".join(map(re.escape, words)), screen, re.DOTALL)


def button_of(label, ui):
    """Where the label stands alone, and not within a sentence."""
    for y, strip in enumerate(ui.strips):
        if found := re.search(rf"(?<=  |▶ ){label}(?! ?\w)", strip.text):
            return found.start(), y
    raise AssertionError(f"no button {label}")


@each_scene
async def test_on_the_full_screen(saves, scene):
    room, connection = scene.reach(saves)
    stakes = stakes_of(connection)
    assert [label for label in stakes if label not in OWN_WAYS] == scene.offers
    async with attending(saves, connection) as ui:
        for label in scene.offers:
            assert label in ui.text
        assert is_shown(stakes[scene.chosen], ui.text)
        assert not scene.has_happened(room)
        await ui.click_at(button_of(scene.chosen, ui))
        assert scene.has_happened(room)


@each_scene
async def test_in_line_mode(saves, scene, capsys, monkeypatch):
    room, connection = scene.reach(saves)
    stakes = stakes_of(connection)

    def key_for_the_chosen(written):
        key = re.search(rf"^  (\w+): {scene.chosen}", written, re.MULTILINE)[1]
        return "" if key == "Enter" else key

    def stop_once_chosen():
        if scene.has_happened(room):
            raise EOFError

    written, *_ = await type_at(
        connection, [key_for_the_chosen], capsys, monkeypatch, stop_once_chosen
    )
    rows = re.findall(r"^  \w+: (.*?)(?: \(.*\))?(?: - (.*))?$", written, re.MULTILINE)
    assert [label for label, _ in rows] == scene.offers
    for label, detail in rows:
        assert detail.removesuffix(" True.") == stakes[label]
    assert scene.has_happened(room)


@each_scene
async def test_on_a_phone(saves, scene):
    room, connection = scene.reach(saves)
    stakes = stakes_of(connection)
    page = PageConnection(connection, lambda page: None, {})
    shown = json.loads(page.state()[1])["scene"]
    buttons = {each["label"]: each for each in shown["buttons"] if each["label"] not in OWN_WAYS}
    # A phone's roll is covered, so it offers to show an X on any roll.
    is_covered_x = shown["pad"] == "cup" and "Show an X" not in scene.offers
    assert list(buttons) == scene.offers + ["Show an X"] * is_covered_x
    for label in scene.offers:
        assert buttons[label]["detail"] == stakes[label]
    assert page.choose(shown["prompt"], buttons[scene.chosen]["id"], "") is None
    assert scene.has_happened(room)


@each_scene
@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=str)
async def test_no_prompt_loses_its_end(saves, scene, size):
    _, connection = scene.reach(saves)
    prompt = prompt_of(connection)
    texts = [*map(plain, prompt.lines), prompt.aside.text if prompt.aside else ""]
    async with attending(saves, connection, size=size) as ui:
        shown = ui.text
        if "PgDn" in shown:
            await ui.press("pagedown")
            shown += ui.text
        assert set("╯┛") & set(ui.text.rpartition("╭")[2])
        for text in texts:
            assert is_shown(text, shown), shown
