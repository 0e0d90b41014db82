"""Each scene is played on the full screen and in line mode. The hosting tests add the phone."""

import re

import pytest

from ciaotui.base.lines import plain
from tests.lines import type_at
from tests.screen import attending
from tests.table.prompts.scenes import OWN_WAYS, each_scene, prompt_of, stakes_of

pytestmark = pytest.mark.usefixtures("die")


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
@pytest.mark.slow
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
