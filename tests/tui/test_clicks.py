"""A click counts only for what it was aimed at."""

import re

from textual.geometry import Offset

from ciaotui.features.records.library_screen import LibraryScreen
from tests.helpers import HOUSE, NAMES, random_game, table_of
from tests.screen import at, replaying, screen


async def test_sliding_off_a_button_answers_nothing(saves):
    table = table_of(saves, "3", ("Ana", "Bo:honest"), turns="22- 33")
    async with at(table) as ui:
        await ui.until("Believe")
        believe = Offset(*ui.place_of("Believe  Bo"))
        await ui.drag(believe, ui.place_of("Doubt"))
        assert len(table.game.turns) == 1
        await ui.drag(believe, believe + Offset(3, 0))
        assert table.game.turns[1].doubter is None


async def test_sliding_off_an_item_of_a_menu_opens_nothing(saves):
    table = table_of(saves, "3", ("Ana", "Bo:honest"))
    async with at(table) as ui:
        await ui.press("tab")
        menu = ui.app.screen
        await ui.drag(ui.place_of("How to play"), ui.place_of("Settings"))
        assert ui.app.screen is menu
        await ui.click("Settings")
        assert ui.app.screen is not menu


async def test_a_double_click_in_the_list_of_turns_lands_on_that_turn(saves):
    async with replaying(saves, random_game(1, NAMES[:2], HOUSE), size=(120, 36)) as ui:
        number = re.findall(r"│ +(\d+) (?:Ana|Bo) +.→", ui.text)[-1]
        place = ui.place_of(re.findall(rf" {number} (?:Ana|Bo) +.→", ui.text)[0])
        await ui.click_at(place)
        await ui.click_at(place, after=0.3)
        assert ui.app.screen.cursor.frame.number == int(number)


async def test_a_click_on_a_list_that_has_no_rows_yet_does_nothing(saves, monkeypatch):
    monkeypatch.setattr(LibraryScreen, "_read", lambda self: None)
    async with screen(saves, lambda app: app.push_screen_wait(LibraryScreen(saves))) as ui:
        await ui.click_at(ui.app.screen.query_one("Rows").region.offset + Offset(3, 0))
        assert ui.app.failure is None
