"""What a person does on the phones' page."""

from playwright.async_api import expect

from tests.browser import HOST, serious_faults

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


def link(server):
    return f"http://{HOST}:{server.web_port}/#{server.room.hosting.invitation}"


async def sit(browser, url, name, **options):
    return await give_name(await browser.open(url, **options), name)


async def give_name(page, name):
    await page.fill("#name", name)
    await page.get_by_text("Sit down").tap()
    await expect(page.locator("#me")).to_contain_text(name)
    return page


async def join(browser, url, name, **options):
    """At a club."""
    page = await browser.open(url, **options)
    await page.fill("#name", name)
    await page.get_by_role("button", name="Join").tap()
    await expect(page.locator("#me")).to_contain_text(name)
    return page


async def press(page, *labels):
    """Buttons anywhere on the page, one after the other."""
    for label in labels:
        await page.get_by_role("button", name=label).last.tap()


async def shared(page, label):
    """What a button hands to `SHARE_SHEET`."""
    await page.evaluate("window.shared = ''")
    await press(page, label)
    return await (await page.wait_for_function("() => window.shared")).json_value()


async def button(page, label):
    """Once it has been there for a glance."""
    found = page.locator("#buttons button", has=page.locator("b", has_text=label))
    await expect(found).to_be_visible()
    await expect(found).to_be_enabled()
    return found


async def tap(page, label):
    await (await button(page, label)).tap()


async def peek(page):
    await page.locator("#cup-pad").hover()
    await page.mouse.down()
    face = await page.locator("#die").text_content()
    await page.mouse.up()
    await expect(page.locator("#die")).to_have_text("?")
    return face


async def is_sound(page):
    """Nothing sticks out, every button suits a thumb, and axe finds nothing serious."""
    misfits = await page.evaluate(
        """[...document.querySelectorAll("button, a")].filter((node) => {
          const box = node.getBoundingClientRect();
          const isOut = box.right > innerWidth || box.bottom > innerHeight;
          return box.width && (isOut || box.height < 43 || node.scrollHeight > box.height);
        }).map((node) => node.outerHTML)"""
    )
    assert (misfits, await serious_faults(page)) == ([], [])
    return True
