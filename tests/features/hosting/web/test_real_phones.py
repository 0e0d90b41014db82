"""Small screens, old browsers, slow networks and sound."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from ciaotui.rules.options import Rules
from ciaotui.table import commands as c
from tests.browser import chromium, needs_chromium
from tests.helpers import ROOT
from tests.phones import button, is_sound, link, peek, sit, tap
from tests.serving import hosting

pytestmark = [pytest.mark.slow, needs_chromium, pytest.mark.usefixtures("die")]
UNREACHABLE = """[...document.querySelectorAll("#pad button, #pad a, #die")].filter((node) => {
  if (!node.offsetWidth) return false;
  node.scrollIntoView({ block: "nearest" });
  const box = node.getBoundingClientRect();
  const x = box.left + box.width / 2;
  const isHit = (y) => node.contains(document.elementFromPoint(x, y));
  return !isHit(box.top + 2) || !isHit(box.bottom - 2);
}).map((node) => node.outerHTML)"""


@pytest.mark.parametrize("size", [(240, 400), (568, 260)], ids=str)
async def test_with_large_text_and_five_players_all_can_be_read_and_reached(saves, size):
    async with hosting(saves, Rules(4, 1, 1), seats=5) as server, chromium() as browser:
        page = await sit(browser, link(server), "Grandma Anna Maria", size=size)
        others = [await server.phone(name) for name in ("Grandma Anna Lena", "Bo", "Cy", "W" * 24)]

        async def check(label, said):
            await expect(page.locator("#buttons:not(.held)")).to_contain_text(label)
            assert await page.evaluate(UNREACHABLE) == []
            await expect(page.locator("#text").get_by_text(said)).to_be_in_viewport(ratio=0.9)

        await check("Say 1", "true or not")
        assert await peek(page) == "3"
        for end in ("Maria", "Lena"):
            shown = page.locator(".standings").get_by_text(end, exact=True)
            assert (await shown.bounding_box())["width"] > 25
        await tap(page, "Say 1")
        await server.reaching(lambda: server.game.state.phase == "answer")
        for other in others:
            await other.tap("Believe")
        await others[0].tap("Say 4")
        await check("Doubt", "says 4")
        await tap(page, "Believe")
        for other in others[1:]:
            await other.tap("Believe")
        await check("Rematch", "wins")


async def test_a_browser_from_before_ios_15_4_plays(saves):
    lacking = "delete Array.prototype.at; delete HTMLDialogElement.prototype.showModal"
    async with hosting(saves) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana", before=lacking)
        await server.phone("Bo")
        await ana.get_by_role("button", name="Menu").tap()
        await expect(ana.get_by_role("dialog")).to_contain_text("Your way back")
        await ana.keyboard.press("Escape")
        await tap(ana, "Say 2")
        await server.reaching(lambda: server.game.state.phase == "answer")
        await expect(ana.locator("#too-old")).to_have_count(0)


@pytest.mark.parametrize(
    "options",
    [{"before": "delete Element.prototype.replaceChildren"}, {"java_script_enabled": False}],
    ids=["old", "no script"],
)
async def test_a_browser_that_cannot_play_is_told_so(saves, options):
    async with hosting(saves) as server, chromium() as browser:
        page = await browser.open(link(server), **options)
        await expect(page.get_by_text("this browser is too old")).to_be_visible()


async def test_a_pending_tap_shows_and_does_not_swallow_the_next(saves):
    async with hosting(saves) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana")
        bo = await server.phone("Bo")
        may_arrive = asyncio.Event()
        may_answer = asyncio.Event()

        async def slowly(route):
            await may_arrive.wait()
            await bo.call("choose", **route.request.post_data_json)
            await may_answer.wait()
            await route.fulfill(json={})

        await ana.route(re.compile("/choose"), slowly, times=1)
        await tap(ana, "Say 1")
        await expect(ana.locator(".pending")).to_contain_text("Say 1")
        may_arrive.set()
        await server.reaching(lambda: server.game.state.phase == "answer")
        await bo.tap("Believe")
        await bo.tap("Say 2")
        await tap(ana, "Doubt")
        await server.reaching(lambda: len(server.game.turns) == 2)
        may_answer.set()


async def test_a_timer_counts_down(saves):
    async with hosting(saves, timer=60) as server, chromium() as browser:
        ana, bo = await server.phone("Ana"), await sit(browser, link(server), "Bo")
        await ana.tap("Say 2")
        await button(bo, "Believe")
        first = int(await bo.locator("#clock").text_content())
        await expect(bo.locator("#clock")).not_to_have_text(str(first))
        assert int(await bo.locator("#clock").text_content()) < first <= 60
        assert await is_sound(bo)


async def test_sound_comes_back_muting_is_remembered_and_the_screen_stays_awake(saves):
    lock = "navigator.wakeLock = { request: async (kind) => (window.locked = { kind }) }"
    async with hosting(saves) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana", before=lock)
        assert await ana.evaluate("locked.kind") == "screen"
        await ana.evaluate("speaker.suspend()")
        resumed = await ana.evaluate_handle(
            "[new Promise((resolve) => (speaker.onstatechange = () => {"
            " if (speaker.state === 'running') resolve(true); }))]"
        )
        await ana.get_by_role("button", name="Menu").tap()
        assert await resumed.evaluate("([promise]) => promise")
        await ana.get_by_role("button", name="How to play").tap()
        await ana.get_by_label("Beep on my turn").uncheck()
        await ana.reload()
        await expect(ana.locator("#me")).to_contain_text("Ana")
        await expect(ana.locator("#sound")).not_to_be_checked()


def test_no_style_is_newer_than_the_browsers_that_are_promised():
    too_new = (
        r"[{; ](translate|rotate|scale|aspect-ratio|container-type|text-wrap):|:has\(|\d[dsl]vh"
    )
    for path in (*(ROOT / "ciaotui").rglob("*.css"), *(ROOT / "ciaotui").rglob("*.js")):
        assert not re.findall(too_new, path.read_text("utf-8")), path


async def test_back_closes_a_menu_one_step_at_a_time_and_stays_at_the_table(saves):
    async with hosting(saves) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana")
        await server.phone("Bo")
        await button(ana, "Say 1")
        await ana.get_by_role("button", name="Menu").tap()
        await ana.get_by_role("button", name="Language").tap()
        await expect(ana.get_by_role("dialog")).to_contain_text("Deutsch")
        await ana.evaluate("history.back()")
        await expect(ana.get_by_role("dialog")).to_contain_text("Your way back")
        await ana.evaluate("history.back()")
        await expect(ana.get_by_role("dialog")).to_have_count(0)
        await tap(ana, "Say 1")


async def test_a_small_phone_shows_whose_figure_and_score_and_the_number_for_a_seat(saves):
    small = {"size": (375, 553)}
    async with hosting(saves, has_host=True, seats=5, first_to=2) as server, chromium() as browser:
        page = await sit(browser, link(server), "Christina", **small)
        for name in ("Christoph", "Bo", "Cy", "Dee"):
            await server.phone(name)
        server.host.send(c.Start())
        await expect(page.locator("#me")).to_contain_text("First to 2: Ch…ina 0, Ch…oph 0")
        await expect(page.locator(".ravine .own.red")).to_have_text("You")
        await page.context.close()
        again = await browser.open(link(server), **small)
        await tap(again, "I am Christina")
        await expect(again.locator("#dialog .loud")).to_be_in_viewport(ratio=1)
        await again.get_by_role("button", name="Cancel").tap()
        await server.reaching(lambda: not server.host.look().keyboard.wanted_seats)


async def test_a_phone_times_a_claim_from_the_first_peek_and_not_without_one(saves):
    clock = "let now = 0; performance.now = () => now; window.wait = (ms) => (now += ms);"
    async with hosting(saves) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana", before=clock)
        bo = await server.phone("Bo")
        await button(ana, "Say 1")
        await ana.evaluate("wait(9000)")
        await peek(ana)
        await ana.evaluate("wait(200)")
        await tap(ana, "Say 1")
        await bo.tap("Believe")
        await bo.tap("Say 1")
        await tap(ana, "Believe")
        await tap(ana, "Say 1")
        await bo.tap("Believe")
        assert [turn.took for turn in server.game.turns] == [0.2, None, None]
