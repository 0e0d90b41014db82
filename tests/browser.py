"""Chromium at a phone's size. It can reach nothing but the loopback."""

import shutil
from contextlib import asynccontextmanager

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
HOST = "table.test"
"""Unlike localhost, it is no secure context, which is how phones meet the page."""
_ARGUMENTS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-proxy-server"),
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Browser:
    def __init__(self, browser):
        self._browser = browser
        self.surprises = []

    async def open(self, url, size=(390, 720), before="", **options):
        """`before` is a script that runs ahead of the page's own."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"viewport": viewport, "has_touch": True, "reduced_motion": "reduce", **options}
        context = await self._browser.new_context(**options)
        await context.add_init_script(before)
        return await self.new_tab(context, url)

    async def new_tab(self, context, url):
        page = await context.new_page()
        for event in ("pageerror", "dialog"):
            page.on(event, lambda what: self.surprises.append(what))
        page.on("console", lambda said: "Policy" in said.text and self.surprises.append(said))
        await page.goto(url)
        return page


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright, expect

    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=CHROMIUM, args=_ARGUMENTS)
        browser = Browser(launched)
        yield browser
        await launched.close()
    assert not browser.surprises


async def serious_faults(page):
    from axe_playwright_python.async_playwright import Axe

    violations = (await Axe().run(page)).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]


async def swipe(page, start, by):
    """With a finger, so that the browser itself decides whether that scrolls."""
    session = await page.context.new_cdp_session(page)
    steps = 10
    for step in range(steps + 1):
        point = {"x": start[0] + by[0] * step / steps, "y": start[1] + by[1] * step / steps}
        kind = "touchMove" if step else "touchStart"
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
