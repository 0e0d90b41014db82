"""Drives the app without a terminal, on a clock that the test winds."""

from contextlib import asynccontextmanager

from ciaotui.cli.hosting import host_from_home
from ciaotui.ui.app import LocalApp


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.now = app, pilot, 0.0
        app.clock = lambda: self.now

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "".join(f"{strip.text.rstrip()}\n" for strip in self.strips)

    @property
    def look(self):
        """The text and its colours."""
        return [list(strip.simplify()) for strip in self.strips]

    async def press(self, *keys, after=1.0):
        """Each key comes `after` so many seconds on the app's clock."""
        for key in keys:
            self.now += after
            await self.pilot.press(key)
            await self.pilot.pause()

    async def until(self, *texts):
        for _ in range(1000):
            if found := next((text for text in texts if text in self.text), None):
                return found
            await self.pilot.pause()
        raise AssertionError(f"never saw {texts}:\n{self.text}")

    async def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if text in row)
        self.now += 1
        await self.pilot.click(offset=(row.index(text), y))
        await self.pilot.pause()


@asynccontextmanager
async def screen(folder, start=LocalApp.home, size=(80, 24), **options):
    app = LocalApp(folder, lambda app: None, host_from_home, **options)
    async with app.run_test(size=size) as pilot:
        driver = Driver(app, pilot)
        app.call_later(start, app)
        await pilot.pause()
        await pilot.pause()
        yield driver


def at(table, **options):
    return screen(table.save.folder, lambda app: app.sit(table), **options)


def replaying(folder, game, turn=0, **options):
    return screen(folder, lambda app: app.replay(game, None, turn), **options)
