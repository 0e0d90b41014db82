import os
import re

import pytest

from ciaotui import settings
from ciaotui.app import core
from ciaotui.base.folders import config_folder
from ciaotui.features import puzzles
from ciaotui.features.records import library_screen as library
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules.options import QUICK, Rules
from ciaotui.rules.players import Player
from tests.helpers import HOUSE, game_of, random_game, write
from tests.screen import screen


async def test_the_home_screen_and_its_help(saves, snapshot):
    async with screen(saves) as ui:
        await ui.until("Next to beat")
        snapshot.assert_match(ui.text, "home.txt")
        await ui.press("?")
        snapshot.assert_match(ui.text, "help.txt")


@pytest.mark.slow
async def test_a_new_game_sets_names_looks_bots_and_rules_and_is_remembered(saves, snapshot):
    async with screen(saves) as ui:
        await ui.press("n", *"Al", "enter", "down", "c", "l", "z", "enter", "down", "right")
        await ui.click("Add a player")
        await ui.press(*"AL", "enter")
        assert 'called "AL" already' in ui.text
        await ui.press("backspace", "/", "enter", "down", "down", "left", "down", "right")
        snapshot.assert_match(ui.text, "setup.txt")
        await ui.click("Start")
        await ui.until("Pass to Al")
    start = read(files(saves)[0]).game.start
    assert start.players == (
        Player("Al", None, "blue", "Z"),
        Player("honest", "honest"),
        Player("A/"),
    )
    assert (start.rules, start.match.first_to) == (QUICK, 2)
    assert settings.load()[0].player("al") == Player("al", None, "blue", "Z")
    async with screen(saves) as ui:
        await ui.press("n")
        assert all(text in ui.text for text in ("A/", "Sloth", "quick"))


async def test_the_home_screen_has_the_record_the_next_rival_and_a_game_to_resume(saves):
    write(game_of("14- 11- " * 8 + "44-", ("Player", "bluffer:bluffer")), saves / "won.json")
    write(game_of("2", ("Zoë", "Bo")), saves / "open.json")
    async with screen(saves) as ui:
        await ui.until("Next to beat: Sloth")
        assert re.search(r"✓ Parrot +★·+ +1 +0", ui.text)
        assert "Zoë and Bo" in ui.text
        await ui.click("›")
        assert "‹ Sloth ›" in ui.text


@pytest.mark.slow
async def test_five_puzzles_make_a_streak_and_lead_to_practice(saves):
    async with screen(saves) as ui:
        await ui.press("z")
        await ui.until("Puzzle 1")
        for key in "b1d2b":
            await ui.press(key)
            assert "Best against" in ui.text
            await ui.press("enter")
        assert "Your streak: 1 day" in ui.text
        await ui.press("p")
        await ui.until("no costly decision")
        await ui.press("enter")
        await ui.until("Together")
        await ui.press("g")
        await ui.until("5/5, streak 1")


async def test_records_rename_a_person(saves):
    write(random_game(1, ("Player", "Bo:novice"), HOUSE), saves / "game.json")
    async with screen(saves) as ui:
        await ui.press("a")
        await ui.until("1 finished game")
        await ui.press("n", "1", *"Zed", "enter")
        await ui.until("Zed ")
    assert settings.load()[0].name == "Zed"


async def test_settings_last(saves):
    async with screen(saves) as ui:
        before = ui.look
        await ui.press("s", "right", "right", "down", "right", "down", "enter", "escape")
        assert ui.look[0] != before[0]
    assert settings.load() == (settings.Settings(theme="light", speed="fast", bell=False), None)


async def test_damaged_settings_get_a_notice(saves):
    config_folder().mkdir()
    (config_folder() / "settings.json").write_text("{")
    async with screen(saves) as ui:
        assert "is not whole JSON. Until it is mended, the defaults hold." in ui.words


@pytest.fixture
def saved(saves, monkeypatch):
    monkeypatch.setattr(library, "examples", list)
    at = "2026-03-01T10:00:00Z"
    paths = [
        write(game_of("22- 3", ("Zoë", "[/"), at=at), saves / "a.json"),
        write(random_game(1, ("Ana", "Bo"), HOUSE, at=at), saves / "b.json"),
        write(game_of("22- 33- 1", ("Cut", "Off"), at=at), saves / "c.json"),
        saves / "[b]notes.txt",
    ]
    paths[2].write_bytes(paths[2].read_bytes()[:-9])
    paths[3].touch()
    for age, path in enumerate(paths):
        os.utime(path, (1e9 - age, 1e9 - age))
    return paths


async def test_the_library_lists_searches_and_resumes(saves, saved, snapshot):
    async with screen(saves) as ui:
        await ui.press("l")
        await ui.until("4 files")
        snapshot.assert_match(ui.text, "library.txt")
        await ui.press("/", *"ZOË", "enter")
        assert "1 file " in ui.text
        await ui.press("r")
        await ui.until("Pass to [/")


async def test_the_library_deletes_only_after_asking(saves, saved):
    async with screen(saves) as ui:
        await ui.press("l", "d", "enter")
        assert saved[0].exists()
        await ui.press("d", "y")
        await ui.until("3 files")
        assert not saved[0].exists()


@pytest.mark.parametrize(("key", "then"), [("v", "The start"), ("r", "Pass to Cut")])
@pytest.mark.slow
async def test_a_damaged_log_is_offered_in_part(saves, saved, key, then):
    before = saved[2].read_bytes()
    async with screen(saves) as ui:
        await ui.press("l", "down", "down", key)
        assert "Use the valid part (9 events, 2 turns)" in ui.text
        await ui.press("enter")
        await ui.until(then)
    assert saved[2].read_bytes() == before


async def test_a_foreign_file_stops_nothing(saves, saved):
    async with screen(saves) as ui:
        await ui.press("l", "end", "v")
        assert "empty" in ui.text
        await ui.press("enter", "escape", "a")
        await ui.until("1 finished game")
        await ui.press("end")
        await ui.until("Skipped")


async def test_an_arrow_on_the_rules_keeps_ones_own(saves):
    settings.store(lambda _: {"introduced": True, "rules": Rules(12, 5, 2)})
    async with screen(saves) as ui:
        await ui.press("down", "right", "n", "end", "up", "up", "right", "home", "enter")
        await ui.until("you rolled")
    assert read(files(saves)[0]).game.rules == Rules(12, 5, 2)


async def test_a_lone_player_picks_the_rules_and_a_match_under_play(saves):
    family = (Player("Ana"), Player("Bo"))
    settings.store(lambda _: {"introduced": True, "players": family})
    async with screen(saves) as ui:
        await ui.press("down", "left", "enter", "end", "up", "right", "home", "enter")
        await ui.until("you rolled")
    start = read(files(saves)[0]).game.start
    assert (start.rules, start.match.first_to, start.players[1].bot) == (QUICK, 2, "bluffer")
    assert settings.load()[0].players == family


async def test_a_seat_turns_into_a_bot_and_back_and_can_be_removed(saves):
    players = (Player("Ana", figure="fox"), Player("Bo"), Player("Cy"))
    settings.store(lambda _: {"introduced": True, "players": players})
    async with screen(saves) as ui:
        await ui.press("n", "down", "right")
        assert "Parrot (bot)" in ui.text
        await ui.press("left", "f", "down", "delete", "home", "enter")
        await ui.until("Pass to Ana")
    assert settings.load()[0].players == (Player("Ana", figure="pig"), Player("Cy"))


async def test_a_seat_on_a_phone_opens_the_same_table_to_guests(saves, hasty):
    settings.store(lambda _: {"introduced": True, "name": "Ana"})
    async with screen(saves) as ui:
        await ui.press("n", "end", "up", "right")
        await ui.click("Add a phone")
        await ui.until("Ana (host)")
        assert "first to 2" in ui.text


async def test_continue_stands_on_top_but_enter_still_plays(saves):
    write(game_of("2", ("Zoë", "Bo")), saves / "open.json")
    settings.store(lambda _: {"introduced": True})
    async with screen(saves) as ui:
        await ui.until("Continue")
        assert ui.place_of("Continue")[1] < ui.place_of("Together")[1]
        await ui.press("enter")
        await ui.until("you rolled")


async def test_a_door_with_nothing_behind_it_is_not_shown(saves, monkeypatch):
    monkeypatch.setattr("tests.screen.FEATURES", [core.FEATURE, puzzles.FEATURE])
    async with screen(saves) as ui:
        assert ("Train" in ui.text, "Review" in ui.text) == (True, False)


async def test_leaving_the_setup_keeps_its_rules_and_a_newcomers_welcome(saves):
    settings.store(lambda _: {"introduced": True})
    async with screen(saves) as ui:
        await ui.press("down", "enter", "end", "up", "up", "left", "escape")
        await ui.until("‹ quick ›")
        assert "New here?" in ui.text
