"""Nothing is cut off in any language, and each reader has their own."""

import re

import pytest
from playwright.async_api import expect

from ciaotui import locales, settings
from ciaotui.base.language import speaking
from ciaotui.base.lines import line, wrap
from ciaotui.features.explore.screen import ExploreScreen
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.tui.widgets.menu import Menu
from ciaotui.tui.widgets.words import Words
from tests.browser import chromium, needs_chromium
from tests.helpers import game_of, table_of, write
from tests.lines import type_at
from tests.phones import is_sound, link, tap
from tests.screen import HOME, at, attending, screen
from tests.serving import hosting
from tests.table.prompts.scenes import SCENES, around
from tests.test_catalogue import GAME, TOURS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("die")]
each_language = pytest.mark.parametrize("code", locales.codes()[1:])
each_size = pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=str)
STILL_WORKING = re.compile(r"……|(nach|noch|rechnet|gesucht|bewertet|中|ます|중)…")


def cut_off(ui):
    found = re.findall(r".{0,24}…", STILL_WORKING.sub("", ui.text))
    for menu in ui.app.screen.query(Menu):
        note = menu.query_one(Words)
        width, height = note.size
        for item in menu._items if height else ():
            if len(wrap(line(item.note), width)) > height:
                found.append(line(item.note))
    return found


@each_language
@each_size
async def test_the_tables_screens(tmp_path, code, size):
    found = {}
    with speaking(locales.translations(code)):
        for name, scene in SCENES.items():
            async with attending(tmp_path, scene.reach(tmp_path / name)[1], size=size) as ui:
                found[name] = cut_off(ui)
    assert {name: cuts for name, cuts in found.items() if cuts} == {}


@each_language
@each_size
async def test_the_other_screens(saves, code, size, monkeypatch):
    monkeypatch.setattr("ciaotui.features.records.library_screen.examples", list)
    write(GAME, saves / "game.json")
    write(game_of("22-"), saves / "open.json")
    found = set()
    with speaking(locales.translations(code)):
        for name in ("the cup", "home", "setup", "puzzles"):
            start, keys = TOURS[name]
            async with screen(saves, start, size=size) as ui:
                for key in ("f9", *keys.split()):
                    await ui.press(key)
                    found |= set(map(str, cut_off(ui)))
    assert found == set()


async def test_the_language_changes_in_the_middle_of_a_game_and_is_kept(saves):
    async with at(table_of(saves, "3", ("Ana", "honest:honest"))) as ui:
        await ui.press("tab", "3", "down", "down", "down", "down", "right")
        assert "Einstellungen" in ui.text and "esc Zurück" in ui.text
        await ui.press("escape")
        assert all(each in ui.text for each in ("Was sagst du?", "Faultier", "Brücke", "Hilfe"))
    assert settings.load()[0].language == "de"


async def test_in_ascii_the_settings_offer_only_what_can_be_shown(saves):
    async with screen(saves, HOME, only_ascii=True) as ui:
        await ui.press("s", "down", "down", "down", "down", "right", "right")
        assert "Settings" in ui.text
    assert settings.load()[0].language == ""


@pytest.mark.parametrize("code", locales.codes())
async def test_the_analysis_boards_headings_are_whole(saves, code):
    with speaking(locales.translations(code)):
        opening = Board.opening(Rules(3, 2, 1), 2)
        async with screen(
            saves, lambda app: app.push_screen_wait(ExploreScreen(opening)), size=(60, 20)
        ) as ui:
            while "★" not in "".join(ui.text.splitlines()[:-2]):
                await ui.settle()
            assert cut_off(ui) == []


async def test_line_mode_changes_its_language_too(saves, capsys, monkeypatch):
    connection = around(table_of(saves, "3", ("Ana", "honest:honest")))[1]
    screens = await type_at(connection, ["m", "language", "ko"], capsys, monkeypatch)
    assert "도움말" in screens[3]


async def test_a_game_is_played_with_an_input_method_on(saves):
    table = table_of(saves, "3", ("Ana", "honest:honest"))
    async with at(table) as ui:
        await ui.press("２", "ｂ", "３", "ㅇ")
    assert [(turn.claim, turn.doubter) for turn in table.game.turns] == [
        (2, None),
        (3, None),
        (3, None),
        (3, 0),
    ]


async def sit_in(browser, server, locale, name):
    page = await browser.open(link(server), size=(320, 568), locale=locale)
    await page.fill("#name", name)
    await page.locator("#name-button").tap()
    await expect(page.locator("#me")).to_contain_text(name)
    return page


@needs_chromium
async def test_three_phones_and_an_ssh_guest_play_in_four_languages(saves):
    async with hosting(saves, Rules(3, 1, 1), seats=4) as server, chromium() as browser:
        ana = await sit_in(browser, server, "de-AT", "Ana")
        bo = await sit_in(browser, server, "ja-JP", "Bo")
        chul = await sit_in(browser, server, "fr-FR", "Chul")
        dee = await server.join(LANG="ko_KR.UTF-8")
        await dee.sees("이름이 뭐예요?", "Dee\r")
        await tap(ana, "Sag 1")
        await bo.get_by_text("ひとこと").tap()
        await bo.get_by_text("まさか！").tap()
        await expect(ana.locator("#board")).to_contain_text("Niemals!")
        await expect(chul.locator("#board")).to_contain_text("No way!")
        await dee.sees("말도 안 돼!")

        await chul.get_by_text("Menu").tap()
        await chul.get_by_text("Language").tap()
        await chul.get_by_text("Deutsch").tap()
        await expect(chul.locator("html")).to_have_attribute("lang", "de")
        await tap(chul, "Glauben")
        assert await is_sound(bo)
        await tap(bo, "信じる")
        await dee.sees("믿나요?", "b")
        await tap(bo, "3と宣言")
        for page in (ana, chul):
            await tap(page, "Glauben")
        await dee.sees("Bo의 선언은 3. 믿나요?", "b")
        await server.reaching(lambda: server.game.finished)

        await expect(ana.locator("#text")).to_contain_text(
            "Bo hat zuerst 1 Figur drüben und gewinnt."
        )
        await expect(bo.locator("#text")).to_contain_text("Boの勝ち")
        await dee.sees("Bo 승리")
        assert not re.search("[ぁ-ん가-힣]", await ana.locator("body").inner_text())
        assert not re.search("[가-힣]|gewinnt|wins", await bo.locator("body").inner_text())
        assert not re.search("[ぁ-ん]|glaub|believe", dee.received.decode())


@pytest.mark.parametrize(("code", "begins"), [("en", str.islower), ("de", str.isupper)])
async def test_a_key_bar_does_not_mix_its_capitals(saves, code, begins):
    with speaking(locales.translations(code)):
        async with at(table_of(saves, "3", ("Ana", "Bo:honest"))) as ui:
            entries = ui.text.splitlines()[-1].strip().split("  ")
    assert len(entries) > 2
    assert all(begins(entry.split()[1][0]) for entry in entries)
