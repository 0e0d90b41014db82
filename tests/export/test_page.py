"""The HTML export, in a real browser."""

import re
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from ciaotui import locales
from ciaotui.base.language import speaking
from ciaotui.export.files import render
from ciaotui.log import copies
from ciaotui.log.loading import read
from ciaotui.rules.notes import Notes
from ciaotui.rules.options import Rules
from tests.browser import chromium, needs_chromium, serious_faults, swipe
from tests.helpers import AWKWARD, HOUSE, game_of, random_game

pytestmark = [pytest.mark.slow, needs_chromium]
GAME = game_of("22- X4- 141 X3- 44- 11- " + "44- 11- " * 7 + "44-", at="2026-03-01T10:00:00Z")


@pytest.fixture
def visit(tmp_path):
    @asynccontextmanager
    async def visit(game=GAME, link="", at=None, **options):
        path = tmp_path / "game.html"
        path.write_bytes(render(game, ".html", at=at))
        async with chromium() as browser:
            yield await browser.open(path.as_uri() + link, **options)

    return visit


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_names_stay_text_and_the_page_fits_a_phone_and_passes_axe(visit, scheme):
    names = ("</script><b id=x>", *AWKWARD[1:4], "김" * 24)
    game = random_game(1, names, HOUSE)
    async with visit(game, size=(320, 640), color_scheme=scheme) as page:
        assert await serious_faults(page) == []
        await page.get_by_text("Show me the lies").tap()
        for name in names:
            await expect(page.locator("#glance")).to_contain_text(name)
        await expect(page.locator("#x")).to_have_count(0)
        assert await page.evaluate("document.documentElement.scrollWidth") <= 320
        assert await serious_faults(page) == []


async def test_a_liar_is_followed_by_touch_and_by_key(visit):
    async with visit(link="#turn-1") as page:
        await page.select_option("#filter", "1")
        await expect(page.locator("#caption")).to_contain_text("says 4. A lie.Believed.")
        await page.keyboard.press("l")
        assert page.url.endswith("#turn-4-result")
        await page.keyboard.press("b")
        assert page.url.endswith("#turn-2-result")
        await page.locator("#lanes .caught:not(.bold)").tap()
        await expect(page.locator("#turn")).to_have_text(f"Turn 3 of {len(GAME.turns)}")


async def test_a_what_if_the_turning_point_and_a_count_are_a_tap_each(visit):
    async with visit(link="#turn-2", size=(320, 568)) as page:
        await page.get_by_role("button", name="Ana doubts").tap()
        await expect(page.locator("#what-then")).to_contain_text("Ciao ciao, Bo!")
        await expect(page.locator("#what-then")).to_contain_text("by what Ana knew then.")
        await page.locator("#turning").tap()
        await expect(page.locator("#caption")).to_contain_text("The turning point")
        await page.locator("#glance a").first.tap()
        await page.locator("#next").tap()
        assert page.url.endswith("#turn-4-result")
        assert await page.evaluate("document.documentElement.scrollWidth") <= 320


async def test_without_spoilers_two_games_that_looked_alike_look_alike(visit):
    async def looks(turns):
        async with visit(game_of(turns), "#turn-3-hidden") as page:
            await page.keyboard.press("w")
            await page.keyboard.press("t")
            return await page.inner_html("#lanes"), await page.inner_text("#replay")

    assert await looks("14- X2- 33- 120 44-") == await looks("44- 22- X31 XX- 11- 22- 33-")


async def test_going_on_after_a_last_guess_ends_at_the_ending(visit):
    game = game_of("11- 140", rules=Rules(4, 1, 1, "claim"))
    async with visit(game, "#turn-2-hidden") as page:
        await page.locator("#forward").tap()
        await page.locator("#lie").tap()
        await expect(page.locator("#tell")).to_be_focused()
        await expect(page.locator("#go-on")).to_be_hidden()


async def test_back_from_a_link_with_spoilers_hides_them_again(visit):
    async with visit() as page:
        await page.goto(f"{page.url}#turn-3")
        await expect(page.locator("#glance")).to_be_visible()
        await page.go_back()
        await expect(page.locator("#glance")).to_be_hidden()
        await expect(page.locator("#watch")).to_be_visible()


async def test_anonymous_players_are_named_in_the_readers_language(visit):
    with speaking(locales.translations("ja")):
        async with visit(copies.anonymous(GAME), "#turn-1") as page:
            assert "Player" not in await page.inner_text("body")
            await expect(page.locator("#caption")).to_contain_text("プレイヤー")


async def test_without_spoilers_nothing_tells_and_a_reload_keeps_it_so(visit):
    async with visit(link="#turn-3-hidden") as page:
        await page.reload()
        await expect(page.locator("#caption")).to_have_text("Ana says 4.")
        await expect(page.locator("#turn")).to_have_text("Turn 3")
        await expect(page.locator("#glance")).to_be_hidden()
        scrubber = page.locator("#scrubber")
        await scrubber.fill(await scrubber.get_attribute("max"))
        await expect(page.locator("#turn")).to_have_text("Turn 3")
        assert int(await scrubber.input_value()) < int(await scrubber.get_attribute("max")) / 2
        await page.locator("#forward").tap()
        await page.locator("#lie").tap()
        await expect(page.locator("#score")).to_contain_text("1 of 1")


async def test_controls_stay_put_and_play_starts_again_at_the_end(visit):
    async with visit(link="#turn-0") as page:
        places = set()
        for _ in range(12):
            await page.locator("#forward").tap()
            places.add(str(await page.locator("#forward").bounding_box()))
        assert len(places) == 1
        await page.locator("#last").tap()
        await expect(page.locator("#board .standing.red")).to_contain_text("★★★")
        await page.locator("#play").tap()
        await expect(page.locator("#turn")).to_contain_text("Turn 1 of")


async def test_in_landscape_the_board_and_its_caption_fit_together(visit):
    async with visit(random_game(1, AWKWARD, HOUSE), "#turn-9", size=(720, 360)) as page:
        for part in ("#board", "#caption", "#forward"):
            await expect(page.locator(part)).to_be_in_viewport(ratio=1)


async def test_without_scripts_it_is_a_report_behind_a_guard(visit):
    async with visit(java_script_enabled=False) as page:
        await expect(page.locator("button:visible")).to_have_count(0)
        await expect(page.locator("#still")).to_be_hidden()
        await page.get_by_text("Show the result").tap()
        await expect(page.locator("#still")).to_contain_text("Ana: 3 across")
        await expect(page.get_by_text("Biggest liar")).to_be_visible()


async def test_the_log_downloads_under_its_own_name(visit):
    async with visit() as page:
        async with page.expect_download() as download:
            await page.click("#download")
        saved = await download.value
        assert saved.suggested_filename == "2026-03-01-1000-Ana-Bo.json"
        assert read(await saved.path()).whole().events == GAME.events


async def test_watching_to_the_end_leads_to_who_lied(visit):
    async with visit(link="#turn-999-hidden") as page:
        await page.locator("#tell").tap()
        await expect(page.locator("#glance").get_by_text("lied most")).to_be_in_viewport()


async def test_back_returns_to_the_report_and_a_reload_to_the_same_frame(visit):
    async with visit(link="#turn-1", size=(320, 568)) as page:
        await page.select_option("#filter", "1")
        await page.locator("#last").tap()
        ending = await page.locator("#caption").text_content()
        link = page.locator("#audit > p a").last
        await link.tap()
        await expect(page.locator("#board")).to_be_in_viewport()
        await page.go_back()
        await expect(link).to_be_in_viewport()
        await page.reload()
        await expect(page.locator("#caption")).to_have_text(ending)
        await expect(page.locator("#filter")).to_have_value("1")


async def test_a_turn_opens_in_another_tab_and_share_says_that_it_copied(visit):
    async with visit(link="#turn-1") as page:
        async with page.context.expect_page() as tab:
            await page.locator(".cards a.caught").first.click(modifiers=["Control"])
        await expect((await tab.value).locator("#turn")).to_contain_text("Turn 3 of")
        await page.bring_to_front()
        html = render(GAME, ".html")
        await page.route(
            "http://page.test/", lambda route: route.fulfill(body=html, content_type="text/html")
        )
        await page.goto("http://page.test/#turn-1")
        await page.locator("#share").tap()
        await expect(page.locator("#copied")).to_have_text("Copied!")


async def test_a_question_waits_by_keyboard_and_its_answer_stays(visit):
    async with visit(link="#turn-3-hidden", has_touch=False) as page:
        await page.clock.install()
        await page.locator("#play").press("Enter")
        await page.clock.run_for(5000)
        for key in ("Enter", " "):
            await page.keyboard.press(key)
        await page.clock.run_for(5000)
        await expect(page.locator("#caption")).to_contain_text("Truth or lie?")
        await expect(page.locator("#lie kbd")).to_be_visible()
        await page.keyboard.press("l")
        await page.clock.run_for(5000)
        await expect(page.locator("#go-on")).to_be_focused()
        await page.reload()
        await expect(page.locator("#score")).to_have_text("Right! 1 of 1")


async def test_a_double_tap_does_not_land_on_what_appears(visit):
    async with visit(link="#turn-3-hidden") as page:
        await page.locator("#forward").tap()
        await page.clock.install()
        await page.locator("#lie").dblclick()
        await expect(page.locator("#score")).to_have_text("Right! 1 of 1")


@pytest.mark.parametrize(("key", "has_spoilers"), [("o", False), ("ы", True), ("S", True)])
async def test_a_key_goes_by_its_letter_unless_that_is_not_latin(visit, key, has_spoilers):
    async with visit(link="#turn-1-hidden") as page:
        await page.dispatch_event("body", "keydown", {"key": key, "code": "KeyS"})
        assert await page.locator("#spoilers").is_checked() == has_spoilers


OVERFLOWING = """() => [...document.querySelectorAll("#stage *")].filter((part) => {
  const { left, right } = part.getBoundingClientRect();
  return left < 0 || right > innerWidth || part.scrollHeight > part.clientHeight + 8;
}).map((part) => part.id || part.outerHTML)"""


@pytest.mark.parametrize("link", ["", "#turn-999", "#turn-999-hidden", "#turn-2-hidden"])
async def test_large_text_and_long_names_fit_a_narrow_phone(visit, link):
    game = random_game(1, ("W" * 24, "Maximiliane von Hohenzol", "김" * 24), HOUSE)
    async with visit(game, link, size=(320, 568)) as page:
        await page.add_style_tag(content="html { font-size: 150% }")
        assert await page.evaluate(OVERFLOWING) == []
        assert await page.evaluate("document.documentElement.scrollWidth") <= 320


async def middle_of(page, selector):
    await page.locator(selector).scroll_into_view_if_needed()
    box = await page.locator(selector).bounding_box()
    return box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2


@pytest.mark.parametrize("selector", ["#lanes", "#slider"])
async def test_a_swipe_only_scrolls_and_a_slide_only_seeks(visit, selector):
    async with visit(link="#turn-2", size=(375, 553), is_mobile=True) as page:
        start = await middle_of(page, selector)
        scrolled = await page.evaluate("scrollY")
        await swipe(page, start, by=(6, -120))
        await page.wait_for_function(f"() => scrollY > {scrolled}")
        assert page.url.endswith("#turn-2")
        await page.evaluate("scrollTo(0, 0)")
        await swipe(page, await middle_of(page, selector), by=(-60, 4))
        await expect(page.locator("#turn")).not_to_contain_text("Turn 2 ")


@pytest.mark.parametrize("keys", ["", "ArrowRight", "l", "l w w", "s ArrowRight ArrowRight"])
async def test_a_link_opens_on_what_its_sender_saw(visit, keys):
    async with visit(link="#turn-1") as page:
        for key in keys.split():
            await page.keyboard.press(key)
        other = await page.context.new_page()
        await other.goto(page.url)
        assert await other.inner_text("#replay") == await page.inner_text("#replay")


async def test_space_plays_after_a_click_and_presses_a_button_after_tab(visit):
    async with visit(link="#turn-1", size=(375, 553)) as page:
        await page.evaluate("scrollBy(0, 150)")
        await page.click("#forward")
        await page.keyboard.press("Space")
        await expect(page.locator("#play")).to_have_text("Pause")
        await page.click("#first")
        await page.keyboard.press("Tab")
        await page.focus("#forward")
        await page.keyboard.press("Space")
        await expect(page.locator("#turn")).to_contain_text("Turn 1 ")
        await expect(page.locator("#play")).to_have_text("Play")


async def test_a_what_if_outlasts_turning_the_phone_and_back_returns_to_the_board(visit):
    async with visit(link="#turn-2", size=(375, 553)) as page:
        await page.get_by_role("button", name="Ana doubts").tap()
        await page.set_viewport_size({"width": 553, "height": 375})
        await page.evaluate("new Promise((done) => new ResizeObserver(done).observe(ruler))")
        await expect(page.locator("#what-board")).to_be_visible()
        await page.locator("#headline a").tap()
        await page.go_back()
        await expect(page.locator("#lanes")).to_be_in_viewport()


async def test_lane_names_tell_people_apart_and_keep_clear_of_the_claims(visit):
    names = ("Christina", "Christoph", "さくらこちゃん", "WWWWWWW")
    async with visit(random_game(1, names, HOUSE), "#turn-1") as page:
        labels = page.locator("#lanes .name:not(.dim)")
        assert await labels.all_text_contents() == ["Chr…ina", "Chr…oph", "さくら…", "WWWWWWW"]
        widths = await labels.evaluate_all("(all) => all.map((each) => each.getBBox().width)")
        assert max(widths) < await page.evaluate("NAMES - 6")


async def test_the_winner_the_turning_point_a_mistake_and_the_rules_are_a_tap_from_the_top(visit):
    async with visit(size=(375, 553)) as page:
        for label, shown in [
            ("Who won?", "#caption >> text=Ana wins"),
            ("Turning point", "#caption"),
            ("Mistakes", "#coach details[open] >> text=Better"),
            ("Rules", "#rules >> text=Roll in secret"),
        ]:
            await page.evaluate("scrollTo(0, 0)")
            await page.locator("#shortcuts").get_by_text(label).tap()
            await expect(page.locator(shown)).to_be_in_viewport()
        assert not re.search(r"\b[Yy]our?\b", await page.locator("#coach").text_content())


async def test_a_page_opens_on_its_moment_and_asks_before_it_tells(visit):
    async with visit(GAME.with_notes(Notes({2: "Cheeky"})), at=2) as page:
        await expect(page.locator("#caption")).to_have_text("Bo says 4.Truth or lie?")
        await page.locator("#lie").tap()
        await expect(page.locator("#caption")).to_contain_text("Bo rolls an X and says 4. A lie.")
        await expect(page.locator("#score")).to_contain_text("Right!")
        assert "Cheeky" not in await page.locator("body").inner_text()
        await page.keyboard.press("s")
        await page.keyboard.press("Home")
        await page.keyboard.press("m")
        await expect(page.locator("#caption")).to_contain_text("Cheeky")


async def test_a_file_is_shared_as_a_copy_that_opens_on_the_same_turn(visit, tmp_path):
    async with visit(link="#turn-4-hidden") as page:
        await page.locator("#share").tap()
        async with page.expect_download() as download:
            await page.locator("#keep-moment").click()
        await (await download.value).save_as(tmp_path / "copy.html")
        await page.goto((tmp_path / "copy.html").as_uri())
        await expect(page.locator("#caption")).to_have_text("Bo says 3.Truth or lie?")
    assert read(tmp_path / "copy.html").whole().events == GAME.events
