"""Each scene of the table's prompts, as a phone is sent it."""

import json

import pytest

from ciaotui.base.lines import line, plain
from ciaotui.features.hosting.web.pages import PageConnection
from tests.table.prompts.scenes import OWN_WAYS, each_scene, prompt_of, stakes_of

pytestmark = pytest.mark.usefixtures("die")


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
    values = {str(each.label): plain(line(each.value)) for each in prompt_of(connection).choices}
    for label in scene.offers:
        assert buttons[label]["detail"] == (values.get(label) or stakes[label])
    assert page.choose(shown["prompt"], buttons[scene.chosen]["id"], "") is None
    assert scene.has_happened(room)
