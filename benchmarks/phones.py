"""How long a tap takes to reach every phone, with 5 phones and 10 watchers, on the loopback."""

import asyncio
import subprocess
import time
from urllib.parse import urlsplit

import aiohttp

from benchmarks.measure import CIAOTUI, p95, report
from ciaotui.features.hosting.web.site import FILES
from tests.serving import Phone

TURNS = 60


class PollingPhone(Phone):
    """It keeps a poll open, as the page does."""

    def __init__(self, client, url):
        super().__init__(client, url)
        self._news = asyncio.Event()

    async def keep_looking(self):
        while True:
            _, answer = await self.call("look", seen=self.seen)
            self.seen = answer["seen"]
            self.state = answer["state"] or self.state
            self._news.set()

    async def sees(self, condition):
        while not self.state or not condition(self.state):
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), 30)

    async def press(self, label):
        scene = self.state["scene"]
        [button] = [each for each in scene["buttons"] if each["label"] == label]
        _, answer = await self.call("choose", prompt=scene["prompt"], choice=button["id"])
        assert answer["refusal"] is None


async def seconds_to_reach(phones, phone, label):
    """From one phone's tap until all of them have news."""
    before = {each: each.seen for each in phones}
    began = time.perf_counter()
    await phone.press(label)
    for each in phones:
        await each.sees(lambda state, each=each: each.seen != before[each])
    return time.perf_counter() - began


async def flood(peer):
    while True:
        await peer.call("look")


async def stall(url):
    """Asks for the page again and again, and reads none of it."""
    _, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
    writer.write(b"GET /phone.js HTTP/1.1\r\nHost: table\r\n\r\n" * 200)
    await asyncio.Event().wait()


async def play(client, url, code, *, rowdy):
    phones = [PollingPhone(client, url) for _ in range(15)]
    for number, phone in enumerate(phones):
        await phone.join(code)
        if number < 5:
            await phone.type(f"P{number}")
    tasks = [asyncio.create_task(phone.keep_looking()) for phone in phones]
    if rowdy:
        flooder = Phone(client, url)
        await flooder.join(code)
        tasks += map(asyncio.create_task, [stall(url), *(flood(flooder) for _ in range(8))])

    async def tap(phone, label):
        await asyncio.sleep(0.05)
        return await seconds_to_reach(phones, phone, label)

    times = []
    for turn in range(TURNS):
        mover, *others = (phones[(turn + step) % 5] for step in range(5))
        await mover.sees(lambda state: state["scene"]["pad"] == "cup")
        times.append(await tap(mover, "Say 1"))
        times += [await tap(other, "Believe") for other in others]
    for task in tasks:
        assert not task.done()
        task.cancel()
    return times


async def measure(link, *, rowdy):
    async with aiohttp.ClientSession() as client:
        return await play(client, *link.split("#"), rowdy=rowdy)


def run(work):
    size = sum(part.stat().st_size for _, parts in FILES.values() for part in parts)
    report("the phones' page", f"{size / 1000:.0f} kB")
    words = "host --headless --seats 5 --listen 127.0.0.1 --port 0 --web-port 0"
    for what, rowdy in (
        ("a tap, to all 15 pages", False),
        ("the same, with a flood and a stall", True),
    ):
        with subprocess.Popen(
            [*CIAOTUI, *words.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as host:
            try:
                link = next(line for line in host.stdout if line.startswith("http")).strip()
                report(what, p95(asyncio.run(measure(link, rowdy=rowdy))))
            finally:
                host.terminate()
