"""A hosted table on the loopback, and guests for it."""

import asyncio
import re
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
import asyncssh
import pyte

from ciaotui.app.features import FEATURES
from ciaotui.features.hosting.command import is_left_open
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.features.hosting.server import Server
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.room import Room
from ciaotui.table.scheduler import run_room
from ciaotui.table.series import Terms
from tests.helpers import HOUSE

CLIENT = dict.fromkeys(("known_hosts", "client_keys", "agent_path", "config", "gss_host"))
FREE_PORTS = ServerOptions("127.0.0.1", 0, web_port=0)


LOBBY = "the lobby"
"""For `resume`, in place of a log's path."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Guest(asyncssh.SSHClientSession):
    def __init__(self):
        self.screen = pyte.Screen(80, 24)
        self.received = b""
        self.gone = asyncio.Event()
        self._stream = pyte.ByteStream(self.screen)
        self._news = asyncio.Event()

    def data_received(self, data, datatype):
        self.received += data
        self._stream.feed(data)
        self._news.set()

    def connection_lost(self, exc):
        self.gone.set()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def code(self):
        return re.search(rb"(\S+)@127", self.received)[1].decode()

    async def sees(self, text, then=""):
        while text not in self.text:
            self._news.clear()
            try:
                await asyncio.wait_for(self._news.wait(), 30)
            except TimeoutError:
                raise AssertionError(f"never saw {text}:\n{self.text}") from None
        if then:
            self.channel.write(then.encode())


class Phone:
    """Speaks to the server as the phone's page does."""

    def __init__(self, client, url):
        self._client = client
        self._url = url
        self.session = self.seen = ""
        self.state = None
        self.received = []

    async def call(self, path, headers=None, **message):
        message = {"session": self.session, **message}
        async with self._client.post(self._url + path, json=message, headers=headers) as response:
            return response.status, await response.json()

    async def join(self, code):
        status, answer = await self.call("join", codes=[code])
        if status == 200:
            self.session = answer["session"]
            self.code = answer.get("code")
            self.ticket = answer["ticket"]
        return status

    async def look(self, *, waits=False):
        """If it `waits`, then for the next change."""
        _, answer = await self.call("look", seen=self.seen if waits else "")
        self.seen = answer["seen"]
        self.state = answer["state"] or self.state
        self.received.append(answer)
        return self.state

    async def type(self, text):
        scene = (await self.look())["scene"]
        _, answer = await self.call("choose", prompt=scene["prompt"], choice="field", text=text)
        return answer["refusal"]

    async def tap(self, label):
        """Once the button is there: the table may still be rolling."""
        for looks in range(20):
            state = await self.look(waits=looks > 0)
            scene = state["dialog"] or state["scene"]
            for button in scene["buttons"] + scene["side"]:
                if re.fullmatch(rf"{label}( \d/\d)?", button["label"]):
                    _, answer = await self.call(
                        "choose", prompt=scene["prompt"], choice=button["id"]
                    )
                    return answer["refusal"]
        raise AssertionError(f"never saw {label}: {scene}")


class HostedTable:
    def __init__(self, room, stack):
        self.room = room
        self.port = room.hosting.addresses.port
        self._stack = stack

    @property
    def game(self):
        return self.room.live.game

    @property
    def web_port(self):
        return urlsplit(self.room.hosting.addresses.url).port

    def connect(self, code=None):
        code = code or self.room.hosting.invitation
        return asyncssh.connect("127.0.0.1", self.port, username=code, **CLIENT)

    async def join(self, name=None, code=None, terminal="xterm", **env):
        connection = await self.connect(code)
        channel, guest = await connection.create_session(
            Guest, term_type=terminal, term_size=(80, 24), encoding=None, env=env
        )
        guest.connection = connection
        guest.channel = channel
        if name:
            await guest.sees("What is your name?", f"{name}\r")
            await guest.sees("way back")
        return guest

    async def cut_off_and_back(self, guest):
        guest.connection.abort()
        return await self.join(code=guest.code)

    async def client(self):
        return await self._stack.enter_async_context(aiohttp.ClientSession())

    async def phone(self, name=None, code=None):
        peer = Phone(await self.client(), f"http://127.0.0.1:{self.web_port}/")
        assert await peer.join(code or self.room.hosting.invitation) == 200
        if name:
            assert await peer.type(name) is None
        return peer

    async def reaching(self, condition):
        changed = asyncio.Event()
        self.room.listeners.append(changed.set)
        while not condition():
            await asyncio.wait_for(changed.wait(), 60)
            changed.clear()


@asynccontextmanager
async def hosting(
    folder,
    rules=HOUSE,
    players=(),
    *,
    has_host=False,
    moves=True,
    options=FREE_PORTS,
    resume=None,
    new_codes=False,
    **terms,
):
    """For two, unless told otherwise. Without `moves`, the test makes the room's own."""
    factory = GameFactory(folder, is_left_open=is_left_open)
    room = Room(
        factory,
        Terms(rules, **{"seats": 2, **terms}),
        players,
        hosting=Hosting(has_keyboard=has_host),
        pace=0,
    )
    table = factory.resume(resume) if resume and resume != LOBBY else None
    server = Server(room, options, FEATURES, table, resumes=bool(resume), new_codes=new_codes)
    async with AsyncExitStack() as stack, server.open():
        server = HostedTable(room, stack)
        server.host = connect_keyboard(room) if has_host else None
        moving = asyncio.create_task(run_room(room) if moves else asyncio.sleep(0))
        yield server
        room.close()
        await moving
