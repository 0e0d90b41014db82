"""How long a move takes to reach every player, with 5 players and 10 watchers, on the loopback."""

import asyncio
import os
import re
import subprocess
import time

import asyncssh

from benchmarks.measure import CIAOTUI, ESCAPES, p95, report

TURNS = 30


class Guest(asyncssh.SSHClientSession):
    def __init__(self):
        self.received, self._news = b"", asyncio.Event()

    def data_received(self, data, datatype):
        self.received += data
        self._news.set()

    async def sees(self, text):
        while text.encode() not in ESCAPES.sub(b"", self.received):
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), 30)


async def pester(guest):
    """Opens and closes pages, and sends garbage, just too slowly to be disconnected."""
    while True:
        guest.send(b"??" * 20 + os.urandom(40).translate(None, b"\x03\x11\r\n\t3m\x1b"))
        await asyncio.sleep(0.05)


async def play(port, code, *, rowdy):
    guests = []
    for number in range(15):
        connection = await asyncssh.connect(
            "127.0.0.1", port, username=code, known_hosts=None, client_keys=None, config=None
        )
        channel, guest = await connection.create_session(
            Guest, term_type="xterm", term_size=(80, 24), encoding=None
        )
        guest.channel, guest.send = channel, channel.write
        guests.append(guest)
        if number < 5:
            await guest.sees("your name?")
            guest.send(b"P%d\r" % number)
        await guest.sees("way back" if number < 5 else "watching")

    async def move(guest, key, text):
        for each in guests:
            each.received = b""
        began = time.perf_counter()
        guest.send(key)
        await asyncio.gather(*(player.sees(text) for player in guests[:5]))
        return time.perf_counter() - began

    if rowdy:
        guests[-1].channel.pause_reading()
        pestering = asyncio.create_task(pester(guests[-2]))
    times = []
    for turn in range(TURNS):
        mover, *others = (guests[(turn + step) % 5] for step in range(5))
        await mover.sees("What do you say?")
        await asyncio.sleep(0.3)
        times.append(await move(mover, b"2", f"P{turn % 5} says 2"))
        await asyncio.sleep(0.3)
        for other in others[1:]:
            other.send(b"b")
        await asyncio.sleep(0.2)
        times.append(await move(others[0], b"d" if turn % 4 == 0 else b"b", f"Turn {turn + 1} "))
    assert not rowdy or not pestering.done()
    return times


def measure(*, rowdy):
    words = "host --headless --seats 5 --listen 127.0.0.1 --port 0 --pawns 9 --goal 4"
    with subprocess.Popen(
        [*CIAOTUI, *words.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as host:
        try:
            port, code = re.match(r"ssh -p (\d+) (.*)@", host.stdout.readline()).groups()
            return asyncio.run(play(int(port), code, rowdy=rowdy))
        finally:
            host.terminate()


def run(work):
    for what, rowdy in (("a move over SSH", False), ("the same, with a flood and a stall", True)):
        report(what, p95(measure(rowdy=rowdy)))
