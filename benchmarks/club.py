"""A club under load, and its start with many sleeping games. All on the loopback."""

import asyncio
import subprocess
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import urlopen

import aiohttp

from benchmarks.measure import CIAOTUI, compare, p95, report
from benchmarks.phones import PollingPhone, seconds_to_reach
from ciaotui.features.hosting.club import limits
from ciaotui.table import commands as c
from tests.club import open_club

TABLES = 100
SEATS = 3
SECONDS = 60
THINKING_SECONDS = (1, 3)
"""Before each claim and each answer. That is brisk for people."""
SLEEPING = 5000


@contextmanager
def serving(folder):
    words = f"serve --listen 127.0.0.1 --port 0 --web-port 0 --saves {folder}".split()
    with subprocess.Popen(
        [*CIAOTUI, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as club:
        try:
            yield club.pid, club.stdout.readline().split("#")[0]
        finally:
            club.terminate()


def megabytes(pid):
    """The peaks of a process and its children."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.split("VmHWM:")[1].split()[0]) / 1024
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return own + sum(megabytes(child) for each in lists for child in each.read_text().split())


async def set_tables_up(folder, count):
    """Returns the personal codes of each table's players."""
    async with open_club(folder, time.time()) as club:
        codes = []
        for table in range(count):
            screens = await club.table(*(f"P{table}-{seat}" for seat in range(SEATS)))
            codes.append([screen.code for screen in screens])
        return codes


async def set_slow_work_up(folder):
    """Returns a member's code. They have a long game behind them, and four jaguars ahead."""
    async with open_club(folder, time.time()) as club:
        ana = club.join("Ana")
        for style in ("skeptic", "reader"):
            await ana.tap("Invite friends")
            for command in (c.SetTerms(limits.LARGEST_RULES, None, None), *[c.AddBot(style)] * 4):
                assert ana.send(command) is None
            await ana.tap("Start")
            await ana.sees("Say 4")
            if style == "skeptic":
                await ana.tap("Menu", "Leave this game to a bot", "Let it play")
                await ana.sees("Who lied?")
        return ana.code


async def seated(stack, url, code, table):
    client = await stack.enter_async_context(
        aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
    )
    phone = PollingPhone(client, url)
    await phone.join(code)
    await phone.join(f"table-{table}")
    stack.callback(asyncio.create_task(phone.keep_looking()).cancel)
    return phone


def is_offered(label):
    return lambda state: any(each["label"] == label for each in state["scene"]["buttons"])


async def keep_playing(phones, times, random):
    async def tap(phone, label):
        await phone.sees(is_offered(label))
        await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        times.append(await seconds_to_reach(phones, phone, label))

    while True:
        await tap(phones[0], "Say 1")
        for other in phones[1:]:
            await tap(other, "Believe")
        phones = [*phones[1:], phones[0]]


async def keep_the_jaguars_thinking(phone):
    while True:
        await phone.sees(lambda state: is_offered("Say 1")(state) or is_offered("Believe")(state))
        before = phone.seen
        await phone.press("Say 1" if is_offered("Say 1")(phone.state) else "Believe")
        await phone.sees(lambda state, before=before: phone.seen != before)
        await asyncio.sleep(0.3)


async def keep_opening_replays(stack, url, code):
    """In one language after another, as each page is kept once it is made."""
    phone = await seated(stack, url, code, 0)
    await phone.sees(lambda state: state["scene"]["buttons"])
    [game] = [each for each in phone.state["scene"]["buttons"] if "Who lied" in each["label"]]
    await phone.press(game["label"])
    await phone.sees(lambda state: state["dialog"])
    client = await stack.enter_async_context(aiohttp.ClientSession())
    for language in ("en", "de", "ja", "ko"):
        await asyncio.sleep(SECONDS / 6)
        query = f"ticket={phone.ticket}&game={game['id'].split()[1]}&lang={language}"
        assert (await client.get(f"{url}replay?{query}")).status == 200
    await asyncio.Event().wait()


async def play(url, codes, slow_work):
    times = []
    async with AsyncExitStack() as stack:
        tables = [
            [await seated(stack, url, code, table) for code in players]
            for table, players in enumerate(codes, 1)
        ]
        work = [keep_playing(phones, times, Random(seed)) for seed, phones in enumerate(tables)]
        if slow_work:
            work.append(
                keep_the_jaguars_thinking(await seated(stack, url, slow_work, len(codes) + 2))
            )
            work.append(keep_opening_replays(stack, url, slow_work))
        tasks = list(map(asyncio.create_task, work))
        ended, _ = await asyncio.wait(tasks, timeout=SECONDS, return_when=asyncio.FIRST_COMPLETED)
        for task in ended:
            task.result()
        for task in tasks:
            task.cancel()
    return times


def under_load(folder, count, *, has_slow_work):
    codes = asyncio.run(set_tables_up(folder, count))
    slow_work = asyncio.run(set_slow_work_up(folder)) if has_slow_work else None
    with serving(folder) as (pid, url):
        times = asyncio.run(play(url, codes, slow_work))
        return f"{p95(times)}, {megabytes(pid):.0f} MB"


async def put_games_to_sleep(folder):
    async with open_club(folder, time.time()) as club:
        for pair in range(SLEEPING // limits.TABLES_EACH):
            ana, bo = club.join(f"A{pair}").code, club.join(f"B{pair}").code
            for _ in range(limits.TABLES_EACH):
                host = club.screen(ana)
                await host.tap("Invite friends")
                guest = club.screen(bo, host.snapshot.host.invitation)
                await host.tap("Start", "Say 2")
                host.close()
                guest.close()
        await club.asleep()


def starting(folder, sizes):
    """The seconds until it answers."""
    began = time.perf_counter()
    with serving(folder) as (pid, url):
        assert urlopen(f"{url}health").status == 200
        seconds = time.perf_counter() - began
        time.sleep(1)
        sizes.append(megabytes(pid))
    return seconds


def run(work):
    report(
        "a move to every page, at a club's lone table",
        under_load(work / "lone", 1, has_slow_work=False),
    )
    report(f"the same at {TABLES} tables", under_load(work / "busy", TABLES, has_slow_work=False))
    report(
        "the same, with long replays and four jaguars",
        under_load(work / "busier", TABLES, has_slow_work=True),
    )
    asyncio.run(put_games_to_sleep(work / "sleeping"))
    full, empty = [], []
    compare(
        f"a start with {SLEEPING} sleeping games, against an empty club's",
        lambda: starting(work / "sleeping", full),
        lambda: starting(work / "empty", empty),
        rounds=7,
    )
    report("their memory", f"{median(full):.0f} MB against {median(empty):.0f} MB")
