"""The real command behind a real Caddy, with phones and OpenSSH, a crash and a wound clock."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from playwright.async_api import expect

from ciaotui import load
from tests.browser import HOST, chromium, needs_chromium
from tests.club import DAY
from tests.helpers import ROOT
from tests.phones import SHARE_SHEET, is_sound, join, peek, press, shared, tap
from tests.serving import free_port

pytestmark = [
    pytest.mark.slow,
    needs_chromium,
    pytest.mark.skipif(
        not (shutil.which("caddy") and shutil.which("ssh")), reason="needs Caddy and ssh"
    ),
]
CADDY_ALONE = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
}
"""
SERVE = """
import itertools, sys, time
from ciaotui.app import main
from ciaotui.table.game import live
face, seconds_later, *words = sys.argv[1:]
live.rolls = lambda seed: itertools.repeat(int(face))
now = time.time
time.time = lambda: now() + int(seconds_later)
main(words)
"""


@contextmanager
def caddy(folder, port, inner):
    """With the manual's own Caddyfile."""
    manual = (ROOT / "docs" / "club.md").read_text("utf-8")
    site = re.search(r"```caddyfile\n(.*?)```", manual, re.DOTALL)[1]
    site = site.replace("ciao.example.org", f"{HOST}:{port}").replace("8222", str(inner))
    (folder / "Caddyfile").write_text(CADDY_ALONE + site)
    env = {**os.environ, "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stderr=subprocess.PIPE) as proxy:
        try:
            assert any(b"certificate obtained" in said for said in proxy.stderr)
            yield
        finally:
            proxy.kill()


class ServedClub:
    def __init__(self, port, inner):
        self._words = ["serve", "--listen", "127.0.0.1", "--port", "0", "--web-port", str(inner)]
        self._words += ["--url", f"https://{HOST}:{port}/"]
        self.printed = ""

    def start(self, face, seconds_later=0):
        command = [sys.executable, "-c", SERVE, str(face), str(seconds_later), *self._words]
        self._process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        return [self._process.stdout.readline().strip() for _ in range(2)]

    def kill(self):
        self._process.kill()
        self.printed += self._process.communicate()[0]

    async def crash(self, pages, seconds_later=0):
        """Returns once the pages have come back by themselves."""
        sessions = [await page.evaluate("link.session") for page in pages]
        self.kill()
        printed = self.start(2, seconds_later)
        for page, old in zip(pages, sessions, strict=True):
            await page.wait_for_function(
                "(old) => link.session && link.session !== old && link.seen", arg=old
            )
        return printed


async def open_table(page, *, has_timer):
    await press(page, "Invite friends")
    if has_timer:
        await press(page, "Timer", "60")
    return await shared(page, "Send the invitation")


def ssh(line, folder):
    from tests.terminal import Terminal

    program, *words = line.split()
    options = f"-F none -o StrictHostKeyChecking=no -o UserKnownHostsFile={folder}/known".split()
    return Terminal([program, *options, *words])


def answer(terminal, question, keys):
    terminal.wait_for(question)
    terminal.press(keys)


async def play_to_the_end(*pages):
    """Everyone says 4, and believes."""

    async def play(page):
        going_on = page.locator("#buttons button", has_text=re.compile("Say 4|Believe|Rematch"))
        while "Rematch" not in (label := await going_on.first.inner_text()):
            await going_on.first.tap()
            await expect(going_on.filter(has_text=label.split("\n")[0])).to_have_count(0)

    await asyncio.gather(*map(play, pages))


async def test_a_live_game_and_a_slow_one_outlast_a_crash_and_a_week(saves, tmp_path):
    port, inner = free_port(), free_port()
    club = ServedClub(port, inner)
    with caddy(tmp_path, port, inner), ExitStack() as stack:
        link, ssh_line = club.start(3)
        stack.callback(club.kill)
        async with chromium() as browser:
            phone = partial(join, browser, before=SHARE_SHEET, ignore_https_errors=True)
            ana, cleo = await phone(link, "Ana"), await phone(link, "Cleo")
            bo = await phone(await open_table(ana, has_timer=True), "Bo")
            slow = await open_table(cleo, has_timer=False)
            dan_line = ssh_line.replace(link.split("#")[1], slow.split("#")[1])
            with ssh(dan_line, tmp_path) as dan:
                answer(dan, "What is your name?", "Dan\r")
                dan.wait_for("You are in")
                dan_line = re.search(r"ssh -p \d+ \S+", dan.text)[0]
            await tap(ana, re.compile("^Start"))
            await tap(cleo, re.compile("^Start"))
            await tap(cleo, "Say 3")
            assert re.fullmatch(r"Dan, it is your turn.*/#table-2", await shared(cleo, "nudge"))
            await expect(ana).to_have_title("● Your turn")

            assert await club.crash([ana, bo, cleo]) == [link, ssh_line]
            assert await peek(ana) == "3"
            await play_to_the_end(ana, bo)

            await club.crash([ana, bo, cleo], 8 * DAY)
            await press(cleo, "Let a bot play for Dan", "Let it play")
            await expect(cleo.locator("#buttons")).to_contain_text("Believe")
            with ssh(dan_line, tmp_path) as dan:
                answer(dan, "A bot plays for you", "\r")
                dan.wait_for("Cleo")
                await tap(cleo, "Believe")
                await tap(cleo, "Say 1")
                answer(dan, "Believe ", "d")
                answer(dan, "you say?", "2")
                await tap(cleo, "Believe")
            await press(bo, "Games")
            assert await is_sound(bo)
            await press(bo, "Who lied?")
            async with bo.context.expect_page() as opened:
                await bo.get_by_text("The replay and the audit").tap()
            await expect((await opened.value).locator("h1")).to_contain_text("Ana")
            [cookie] = await bo.context.cookies()
    live, slow = sorted(
        (load(path, reveal=True) for path in saves.glob("*.json")), key=lambda game: game.names
    )
    assert live.finished
    assert [turn.roll for turn in live.turns[:2]] == [3, 2]
    assert [bool(turn.bots[1]) for turn in slow.turns[:3]] == [True, True, False]
    assert cookie["secure"]
    assert not re.search(r"\w{5}(-\w{5}){3}|Traceback", club.printed)
