import asyncio

import pytest
from selenium.webdriver.support.expected_conditions import number_of_windows_to_be
from selenium.webdriver.support.wait import WebDriverWait

from ciaotui.rules.options import Rules
from tests.serving import hosting
from tests.webkit import needs_webkit, webkit

pytestmark = [pytest.mark.slow, needs_webkit, pytest.mark.usefixtures("die")]


def has_kept_the_replay(browser):
    return browser.execute_script("return keptReplays.size")


async def test_a_whole_game_in_webkit_whose_replay_outlasts_the_table(saves):
    with webkit() as browser:
        wait = WebDriverWait(browser, 30)

        def find(path):
            return browser.find_element("xpath", path)

        def sit(url):
            browser.get(url)
            find("//form[not(@hidden)]/input").send_keys("Ana")
            find("//button[.='Sit down']").click()
            find("//h1[.='You are in!']")

        def tap(label):
            find(f"//div[not(contains(@class, 'held'))]/*[b='{label}']").click()

        async with hosting(saves, Rules(5, 2, 1)) as server:
            await asyncio.to_thread(
                sit, server.room.hosting.addresses.link(server.room.hosting.invitation)
            )
            bo = await server.phone("Bo")
            await asyncio.to_thread(tap, "Say 3")
            await server.reaching(lambda: server.game.state.phase == "answer")
            await bo.tap("Believe")
            await bo.tap("Say 4")
            await asyncio.to_thread(tap, "Doubt")
            await server.reaching(lambda: server.game.finished)
            await asyncio.to_thread(find, "//p[contains(., 'Ana wins')]")
            await asyncio.to_thread(wait.until, has_kept_the_replay)
        table = browser.current_window_handle
        find("//button[.='Replays' and not(@hidden)]").click()
        find("//a[.='Watch']").click()
        wait.until(number_of_windows_to_be(2))
        [replay] = set(browser.window_handles) - {table}
        browser.switch_to.window(replay)
        assert find("//a[@id='download' and @href]").is_displayed()
