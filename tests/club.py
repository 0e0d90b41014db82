"""A club in this process, and its members' screens."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager, closing
from itertools import count

import aiohttp

from ciaotui.app.features import FEATURES
from ciaotui.base.lines import line, plain
from ciaotui.features.hosting.club.club import Club
from ciaotui.features.hosting.club.serve import serving
from ciaotui.features.hosting.club.store import Store
from ciaotui.features.hosting.club.visit import Visit
from ciaotui.rules.options import Rules
from ciaotui.table import commands as c
from ciaotui.table.guests.hosting import Addresses
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from tests.serving import FREE_PORTS

ADDRESSES = Addresses("club.test", "127.0.0.1", 2222, "SHA256:key", "https://club.test/")
DAY = 24 * 3600
ONE_MOVE = Rules(4, 1, 1)
"""A 4 that is believed wins."""


def label_of(choice):
    return plain(line(choice.label))


class MemberScreen:
    def __init__(self, club, code=None):
        self.visit = Visit(club, code, on_phone=True)
        self.connection = self.visit.connection
        self._prompter = Prompter(self.connection, ScreenState(Medium.PHONE), count().__next__)
        self._changed = asyncio.Event()
        self.connection.listen(self._changed.set)

    @property
    def snapshot(self):
        return self.connection.look()

    @property
    def prompt(self):
        return self._prompter.look().topmost

    @property
    def code(self):
        return self.snapshot.code

    @property
    def table(self):
        return self.snapshot.club.table

    @property
    def labels(self):
        return list(map(label_of, self.prompt.choices))

    @property
    def text(self):
        prompt = self.prompt
        lines = [prompt.title, *prompt.recap, *prompt.lines]
        return "\n".join([*map(plain, lines), *self.labels])

    def choice(self, pattern):
        return next(
            (each for each in self.prompt.choices if re.match(pattern, label_of(each))), None
        )

    def send(self, command):
        """Returns the reason for a refusal."""
        refusal = self.connection.send(command)
        return refusal and refusal.reason

    async def reaching(self, condition):
        while not condition():
            self._changed.clear()
            try:
                await asyncio.wait_for(self._changed.wait(), 60)
            except TimeoutError:
                raise AssertionError(f"stuck at:\n{self.text}") from None

    async def sees(self, text):
        await self.reaching(lambda: text in self.text)

    async def tap(self, *patterns):
        """Each in turn, once it is there. Returns what the last one led to."""
        for pattern in patterns:
            await self.reaching(lambda pattern=pattern: self.choice(pattern))
            outcome = self._prompter.choose(self.prompt.id, self.choice(pattern).id)
        return outcome

    def give_name(self, name):
        refusal = self._prompter.choose(self.prompt.id, "field", name)
        return refusal and refusal.reason

    def close(self):
        self.connection.close()


class OpenClub:
    def __init__(self, folder, store, now):
        self.folder = folder
        self.store = store
        self.now = now
        self.club = Club(folder, store, pace=0, clock=lambda: self.now)
        self.club.hosting.addresses = ADDRESSES

    def screen(self, code=None, link=None):
        screen = MemberScreen(self.club, code)
        if link:
            screen.visit.follow_link(link)
        return screen

    def join(self, name, link=None):
        screen = self.screen(link=link or self.store.club().code)
        assert screen.give_name(name) is None
        return screen

    async def table(self, *names, rules=None, timer=None, starts=True):
        """The first opens it, and the others come by its invitation."""
        host = self.join(names[0])
        await host.tap("Invite friends")
        assert host.send(c.SetTerms(rules or Rules(), timer, None)) is None
        guests = [self.join(name, host.snapshot.host.invitation) for name in names[1:]]
        if starts:
            await host.tap("Start")
            await host.sees("Say 4")
        return [host, *guests]

    def game_at(self, table):
        return self.club.table(table).room.live.game

    async def asleep(self):
        async with asyncio.timeout(60):
            while self.club.awake:
                await asyncio.sleep(0)

    def as_after_a_crash(self, folder):
        """A copy of all that has reached the disk."""
        return shutil.copytree(
            self.folder, folder, ignore=shutil.ignore_patterns("*.lock", "*-shm")
        )


@asynccontextmanager
async def open_club(folder, now=1_800_000_000):
    with closing(Store(folder)) as store:
        opened = OpenClub(folder, store, now)
        await opened.club.look_after()
        try:
            yield opened
        finally:
            opened.club.close()
            await opened.asleep()


@asynccontextmanager
async def served(folder, options=FREE_PORTS):
    async with (
        open_club(folder) as club,
        serving(club.club, options, FEATURES) as addresses,
        aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as client,
    ):
        club.addresses = addresses
        club.client = client
        club.url = f"http://127.0.0.1:{club.store.club().web_port}/"
        yield club
