"""Drives the app without a terminal, on a clock that the test winds."""

import time
from contextlib import asynccontextmanager

from textual import events

from ciaotui.app.features import FEATURES
from ciaotui.app.home import home
from ciaotui.replay.opening import watch
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.tui.local import LocalApp
from ciaotui.tui.sitting import attend, sit_at


class Driver:
    def __init__(self, app):
        self.app = app
        self.pilot = None
        self.now = 0.0
        app.input_filter.clock = lambda: self.now
        app.time_of = lambda event: self.now

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "".join(f"{strip.text.rstrip()}\n" for strip in self.strips)

    @property
    def words(self):
        """The text, wherever its lines break."""
        return " ".join(self.text.split())

    @property
    def look(self):
        """The text and its colours."""
        return [list(strip.simplify()) for strip in self.strips]

    async def settle(self):
        """Until nothing has been under way for a few rounds. A new screen arrives by a timer."""
        quiet_rounds = 0
        while quiet_rounds < 3:
            await self.pilot.pause()
            quiet_rounds = 0 if self._is_busy else quiet_rounds + 1

    @property
    def _is_busy(self):
        app = self.app
        if not app.is_running or app.failure or app._exit or not app.screen_stack:
            return False
        has_messages = any(node.message_queue_size for node in (app, *app.screen.walk_children()))
        return app._is_screen_arriving or app._waiting_keys or has_messages

    async def press(self, *keys, after=2.0):
        """Each key comes `after` so many seconds on the app's clock."""
        for key in keys:
            self.now += after
            await self.pilot.press(key)
            await self.settle()

    async def until(self, *texts):
        deadline = time.monotonic() + 60
        while not (found := next((text for text in texts if text in self.text), None)):
            assert self.app.failure is None
            assert time.monotonic() < deadline, f"never saw {texts}:\n{self.text}"
            await self.pilot.pause()
        return found

    def place_of(self, text):
        assert text in self.text
        return next(
            (row.index(text), y) for y, row in enumerate(self.text.split("\n")) if text in row
        )

    async def click(self, text, after=2.0):
        await self.click_at(self.place_of(text), after)

    async def click_at(self, place, after=2.0):
        await self.drag(place, place, after)

    async def drag(self, start, end, after=2.0):
        """Through the app, as a terminal's would come. The pilot's own clicks pass the gate by."""
        self.now += after
        for kind, place in (events.MouseDown, start), (events.MouseUp, end):
            self.app.post_message(kind(None, *place, 0, 0, 1, False, False, False, *place))
            await self.pilot.pause()
        await self.settle()


HOME = home(None)


@asynccontextmanager
async def screen(folder, start=HOME, size=(80, 24), **options):
    driver = Driver(LocalApp(folder, start, FEATURES, **options))
    async with driver.app.run_test(size=size) as driver.pilot:
        await driver.until(" ? ", " f1 ", "Cannot read", "Only the valid part")
        await driver.settle()
        yield driver


def at(table, **options):
    return screen(table.save.folder, lambda app: sit_at(app, table), **options)


def attending(folder, connection, **options):
    """The test keeps the room moving, if it is to move."""
    prompter = Prompter(connection, ScreenState(Medium.FULL_SCREEN))
    return screen(folder, lambda app: attend(app, prompter), **options)


def replaying(folder, game, turn=0, **options):
    return screen(folder, lambda app: watch(app, game, None, turn), **options)
