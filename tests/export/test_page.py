"""The HTML export, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ciaotui.export.files import render
from ciaotui.record.loading import read
from tests.helpers import AWKWARD, HOUSE, game_of, random_game

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture
def visit(tmp_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET.split())
        surprises = []

        def visit(game, link="", **options):
            path, page = tmp_path / "game.html", browser.new_page(**options)
            path.write_bytes(render(game, ".html"))
            for event in ("pageerror", "dialog", "console"):
                page.on(event, lambda what: surprises.append(what))
            page.on(
                "request",
                lambda r: r.url.startswith(("file:", "data:", "blob:")) or surprises.append(r),
            )
            page.goto(path.as_uri() + link)
            return page

        yield visit
        browser.close()
    assert not surprises


def test_names_stay_text_and_the_page_fits_a_phone(visit):
    names = ("</script><b id=x>", *AWKWARD[1:4], "김" * 24)
    page = visit(random_game(1, names, HOUSE), viewport={"width": 360, "height": 700})
    for name in names:
        expect(page.locator("#points")).to_contain_text(name)
        expect(page.locator("#audit")).to_contain_text(name)
    expect(page.locator("#x")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_links_keys_the_scrubber_and_spoilers(visit):
    page = visit(game_of("22- X4- 141"), "#turn-2")
    caption = page.locator("#caption")
    expect(caption).to_have_text("Bo rolls an X and says 4. A lie.")
    expect(page.locator("#decisions-2")).to_contain_text("best mix")
    page.keyboard.press("s")
    expect(caption).to_have_text("Bo says 4.")
    expect(page.locator("#marks")).to_have_text("?--")
    expect(page.locator("#audit")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("Believed.")
    page.locator("#scrubber").fill("9")
    expect(caption).to_contain_text("Ciao ciao, Ana!")
    page.keyboard.press("s")
    page.locator("#turns a").first.click()
    expect(page.locator("#link")).to_have_text("Turn 1 of 3")


def test_the_log_downloads_and_the_page_has_a_dark_side(visit, tmp_path):
    game = random_game(1, AWKWARD, HOUSE)
    page = visit(game, color_scheme="dark")
    with page.expect_download() as download:
        page.click("#download")
    assert read(download.value.path()).whole().events == game.events
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 23, 20)")
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(250, 247, 239)")
