import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from ciaotui.export.files import render
from tests.export.test_page import GAME, OVERFLOWING
from tests.webkit import needs_webkit, webkit

pytestmark = [pytest.mark.slow, needs_webkit]


def test_a_guess_and_the_place_in_the_report_are_kept(tmp_path):
    path = tmp_path / "game.html"
    path.write_bytes(render(GAME, ".html"))
    with webkit() as browser:
        wait = WebDriverWait(browser, 30)

        def find(selector):
            return browser.find_element("css selector", selector)

        browser.get(f"{path.as_uri()}#turn-3-hidden")
        ActionChains(browser).send_keys(Keys.RIGHT, "l").perform()
        browser.refresh()
        assert find("#score").text == "Right! 1 of 1"
        assert browser.execute_script(f"return ({OVERFLOWING})()") == []
        ActionChains(browser).send_keys("s").perform()
        link = find("#audit a")
        browser.execute_script("arguments[0].scrollIntoView()", link)
        place = browser.execute_script("return scrollY")
        link.send_keys(Keys.ENTER)
        wait.until(lambda _: browser.execute_script("return scrollY") < place / 2)
        browser.back()
        wait.until(lambda _: browser.execute_script("return scrollY") == place)
