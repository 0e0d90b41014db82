"""The analysis board, by key and by mouse."""

from textual import events

from ciaotui.features.explore.screen import ExploreScreen
from ciaotui.log import saves as saved
from ciaotui.rules.options import Rules
from ciaotui.rules.position import from_text
from tests.helpers import HOUSE, game_of
from tests.screen import replaying, screen


def exploring(folder, position="2@4,2@0/0101", **options):
    return screen(
        folder,
        lambda app: app.push_screen_wait(ExploreScreen(from_text(position, HOUSE))),
        **options,
    )


async def test_keys_set_up_a_position(saves):
    async with screen(saves) as driver:
        await driver.press("b", "right", "right", "minus", "down", "c")
        await driver.until("6@2,6@0/1")
        await driver.press("u", "m", "n")
        await driver.until("7@0,7@0,6@2")
        await driver.until("Estimated")


async def test_a_click_puts_a_pawn_on_a_rung(saves):
    async with exploring(saves) as driver:
        await driver.press("down")
        await driver.click(" 7  ")
        await driver.until("2@4,2@7/0101")


async def test_the_answer_changes_with_the_rival(saves):
    async with exploring(saves) as driver:
        await driver.until("Solved exactly")
        await driver.press("r", "r", "r", "r")
        await driver.until("against Monkey")
        assert "55.6% ★" in driver.text


async def test_an_illegal_change_keeps_the_position_and_says_why(saves):
    async with exploring(saves) as driver:
        await driver.press("c")
        assert "would have won" in driver.words
        driver.app.post_message(events.Paste("2@9,2@0"))
        await driver.until("rung 9")
        assert "2@4,2@0/0101" in driver.text
        driver.app.post_message(events.Paste("3@1,3@2\n"))
        await driver.until("3@1,3@2")


async def test_nothing_is_cut_off_on_the_smallest_screen(saves):
    async with exploring(saves, "7@0,7@0,7@0,7@0,7@0", size=(60, 20)) as driver:
        await driver.until("Estimated")
        assert "…" not in driver.text


async def test_playing_on_is_a_practice_game_from_there(saves, die):
    async with exploring(saves) as driver:
        await driver.press("r", "p")
        await driver.until("you rolled")
        await driver.press("3")
    _, loaded = saved.latest(saves)
    start = loaded.game.start
    assert (start.practice, start.players[1].bot) == (True, "bluffer")
    assert loaded.game.first_board == from_text("2@4,2@0/0101", HOUSE)


async def test_a_replay_opens_it_at_the_turn_that_is_shown(saves):
    async with replaying(saves, game_of("33- 22- 11-"), 2) as driver:
        await driver.press("x")
        await driver.until("Ana believes")
        assert "7@0,7@3" in driver.text


async def test_full_width_punctuation_acts_as_the_plain_key(saves):
    board = from_text("２＠４，２＠０", Rules())
    async with screen(saves, lambda app: app.push_screen_wait(ExploreScreen(board))) as ui:
        await ui.press("＋")
        assert "3@4,2@0" in ui.text
        await ui.press("ー", "ー", "＝")
        assert "2@4,2@0" in ui.text
        await ui.press("？")
        assert "Pawns left" in ui.text


async def test_a_position_is_copied_and_pasted_with_its_rules(saves):
    async with exploring(saves) as ui:
        ui.app.post_message(events.Paste("3@1,3@2:quick"))
        await ui.until("3@1,3@2:quick")
        assert ui.app.screen.rules.ladder == 6
        await ui.press("s")
        assert ui.app.clipboard == "3@1,3@2:quick"
