"""The club's page in Chromium."""

import pytest
from playwright.async_api import expect

from tests.browser import chromium, needs_chromium
from tests.club import served
from tests.phones import button, is_sound, join, press

pytestmark = [pytest.mark.slow, needs_chromium, pytest.mark.usefixtures("die")]


async def test_back_closes_a_menu_and_then_leads_from_a_table_to_the_front_page(saves):
    async with served(saves) as club, chromium() as browser:
        ana = await join(browser, f"{club.url}#{club.store.club().code}", "Ana")
        assert "#" not in ana.url
        await press(ana, "Play a bot")
        await button(ana, "Say 4")
        await press(ana, "Menu")
        await expect(ana.locator("#dialog")).to_be_visible()
        await ana.go_back()
        await expect(ana.locator("#dialog")).to_be_hidden()
        await ana.go_back()
        await button(ana, "Your roll, against")
        assert await is_sound(ana)


async def test_a_watcher_whose_page_was_cut_off_is_back_at_the_table(saves):
    async with served(saves) as club, chromium() as browser:
        ana, _ = await club.table("Ana", "Bo")
        cleo = await join(browser, f"{club.url}#{ana.snapshot.host.invitation}", "Cleo")
        await expect(cleo.locator("#board")).to_be_visible()
        session = await cleo.evaluate("link.session")
        await cleo.evaluate("link.session = ''; link.hurry()")
        await cleo.wait_for_function("(old) => ![old, ''].includes(link.session)", arg=session)
        await ana.tap("Say 2")
        await expect(cleo.locator("#said")).to_have_text("2")


async def test_without_a_share_sheet_the_invitation_is_copied_with_one_tap(saves):
    async with served(saves) as club, chromium() as browser:
        link = f"{club.url}#{club.store.club().code}"
        ana = await join(browser, link, "Ana", permissions=["clipboard-read", "clipboard-write"])
        await press(ana, "Invite friends", "Send the invitation", "Copy")
        await expect(ana.locator("#notice")).to_have_text("Copied!")
        copied = await ana.evaluate("navigator.clipboard.readText()")
        assert club.store.table_with(copied.split("#")[1]) == 1


async def test_a_browser_that_is_shut_out_is_offered_no_button_that_leads_nowhere(saves):
    async with served(saves) as club, chromium() as browser:
        stranger = await browser.open(club.url)
        await expect(stranger.locator("#text")).to_contain_text("does not know this browser")
        await expect(stranger.get_by_role("button")).to_have_count(0)
