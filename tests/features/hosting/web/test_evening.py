"""A whole evening on phones, with the real program as its host."""

import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.async_api import Error, expect

from ciaotui.log.loading import read
from tests.browser import HOST, chromium, needs_chromium
from tests.phones import button, give_name, peek, sit, tap
from tests.terminal import CIAOTUI

pytestmark = [pytest.mark.slow, needs_chromium]


@contextmanager
def host_that_crashes(words):
    command = [*CIAOTUI, "host", "--headless", "--listen", "127.0.0.1", *words.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            link = next(line for line in host.stdout if line.startswith("http"))
            yield link.strip().replace("127.0.0.1", HOST)
        finally:
            host.kill()


async def play(winner, *others):
    await tap(winner, "Say 4")
    for page in others:
        await tap(page, "Believe")


async def rematch(*pages):
    for page in pages:
        await tap(page, "Rematch")


async def from_the_menu(page, label):
    await page.get_by_role("button", name="Menu").tap()
    await page.get_by_role("dialog").get_by_role("button", name=label).tap()


async def type_name(page, name):
    await page.fill("#name", name)
    await page.get_by_role("button", name="Done").tap()


async def has_kept(page, count):
    await page.wait_for_function("(count) => keptReplays.size === count", arg=count)


async def test_an_evening_of_four_games(tmp_path):
    async with chromium() as browser:
        table = "--seats 3 --port 0 --web-port 0 --ladder 4 --pawns 1 --goal 1"
        with host_that_crashes(table) as link:
            ana = await sit(browser, link, "Ana")
            kid = await browser.new_tab(ana.context, link)
            await expect(kid.get_by_role("button", name="I am Ana")).to_be_visible()
            await give_name(kid, "Kid")
            bo = await sit(browser, link, "Bp")
            for page, name in ((ana, "Ana"), (kid, "Kid")):
                await page.reload()
                await expect(page.locator("#me")).to_have_text(f"You are {name}")
            await expect(kid.locator("#cup-pad")).to_be_hidden()

            gran = await browser.open(link)
            await gran.get_by_role("button", name="Play next").tap()
            await type_name(gran, "Gran")
            await expect(gran.locator("#me")).to_contain_text("number 1 in the queue")
            await play(ana, kid, bo)
            await rematch(ana, kid, bo)
            await play(kid, ana, bo)

            await tap(kid, "Leave")
            await kid.get_by_role("dialog").get_by_role("button", name="Leave").tap()
            await from_the_menu(bo, "Change my name")
            await type_name(bo, "Bo")
            await expect(ana.locator("#text")).to_contain_text("Next game: Ana, Bo and Gran.")
            await rematch(ana, bo, gran)
            await play(ana, bo, gran)
            await has_kept(bo, 3)

        await bo.get_by_role("button", name="Replays").tap()
        async with bo.context.expect_page() as opened:
            await bo.get_by_role("link", name="Watch").last.tap()
        replay = await opened.value
        await replay.get_by_text("Show me the lies").tap()
        await expect(replay.locator("#download")).to_be_visible()
        async with bo.expect_download() as started:
            await bo.get_by_role("link", name="Keep").last.tap()
        await (await started.value).save_as(tmp_path / "kept.html")
        assert read(tmp_path / "kept.html").whole().names == ("Ana", "Kid", "Bp")
        await expect(bo.locator("#notice")).to_contain_text("tap Keep")
        await bo.get_by_role("button", name="Back").tap()

        with host_that_crashes("--resume"):
            for page in (ana, bo, gran):
                await expect(page.get_by_role("button", name="Replays")).to_be_hidden()
            await rematch(ana, bo, gran)
            await play(bo, gran, ana)
            await expect(gran.locator("#text")).to_contain_text("Ana 2, Bo 1, Gran 0")
            await from_the_menu(gran, "Replays")
            await expect(gran.get_by_role("link", name="Watch")).to_have_count(4)


def answer_to_plain_http(link):
    with socket.create_connection(("127.0.0.1", urlsplit(link).port), timeout=10) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\nHost: table.test\r\n\r\n")
        return plain.recv(1000)


async def pass_the_warning(page, link):
    with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        await page.goto(link)
    await page.get_by_role("button", name="Advanced").click()
    await page.get_by_role("link", name="Proceed").click()
    return page


async def test_a_game_over_https_with_a_reload_and_a_crash():
    async with chromium() as browser:
        table = "--seats 2 --port 0 --web-port 0 --ladder 8 --pawns 1 --goal 1 --network shared"
        with host_that_crashes(f"{table} --address {HOST}") as link:
            assert b"HTTP" not in answer_to_plain_http(link)
            ana = await give_name(
                await pass_the_warning(await browser.open("about:blank"), link), "Ana"
            )
        with host_that_crashes("--resume") as again:
            assert again == link
            bo = await give_name(
                await pass_the_warning(await browser.open("about:blank"), link), "Bo"
            )
            await button(ana, "Say 4")
            roll = await peek(ana)
            await ana.reload()
            await button(ana, "Say 4")
            assert await peek(ana) == roll
            await play(ana, bo)
            await button(bo, "Say 4")
        with host_that_crashes("--resume"):
            await bo.reload()
            await play(bo, ana)
            await play(ana, bo)
            await expect(bo.locator("#text")).to_contain_text("Ana wins")
