"""The phones' page in a real browser, under a name that is not localhost."""

import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.async_api import expect

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from tests.browser import HOST, chromium, needs_chromium
from tests.phones import button, is_sound, link, peek, sit, tap
from tests.serving import FREE_PORTS, free_port, hosting

pytestmark = [pytest.mark.slow, needs_chromium, pytest.mark.usefixtures("die")]
SHORT = Rules(4, 1, 1)


async def test_four_phones_play_a_whole_game_and_a_rematch(saves):
    names = ["<b id=x>Ana", "Bo", "김철수", "W" * 24]
    sizes = [(390, 720), (320, 568), (667, 375), (360, 640)]
    async with hosting(saves, Rules(5, 2, 1), seats=4) as server, chromium() as browser:
        phones = [
            await sit(browser, link(server), name, size=size, color_scheme=scheme)
            for name, size, scheme in zip(names, sizes, ["light", "dark"] * 2, strict=True)
        ]
        assert not await phones[0].evaluate("isSecureContext")
        for turn, mover in enumerate([*phones, phones[0]]):
            assert await peek(mover) == "31"[turn % 2]
            assert await is_sound(mover)
            await tap(mover, "Say 3")
            for phone in (each for each in phones if each is not mover):
                await button(phone, "Doubt")
                assert turn > 1 or await is_sound(phone)
                await tap(phone, "Doubt" if (turn, phone) == (1, phones[2]) else "Believe")
            await server.reaching(lambda turn=turn: len(server.game.turns) > turn)
            if server.game.finished:
                break
        assert server.game.finished
        for phone in phones:
            await expect(phone.locator("#text")).to_contain_text(" wins")
            await expect(phone.locator("#x")).to_have_count(0)
            assert await is_sound(phone)
        async with phones[1].context.expect_page() as replay:
            await phones[1].get_by_text("Replay: who lied?").tap()
        await expect((await replay.value).get_by_text("Show me the lies")).to_be_visible()
        for phone in phones:
            await tap(phone, "Rematch")
        await expect(phones[1].locator("#title")).to_have_text("Your turn")


async def test_a_mixed_table(saves, hasty):
    players = [Player("Host"), Player("honest", "honest")]
    async with (
        hosting(saves, SHORT, players, has_host=True, seats=4) as server,
        chromium() as browser,
    ):
        phone = await sit(browser, link(server), "Ana")
        guest = await server.join("Bo")
        server.host.send(c.Start())
        await phone.get_by_role("button", name="React").tap()
        await phone.get_by_role("button", name="No way!").tap()
        await guest.sees("No way!")
        assert server.host.look().is_shared
        server.host.send(c.MakeClaim(server.room.live.id, 1, 0, 4))
        await tap(phone, "Doubt")
        await expect(phone.locator("#text")).to_contain_text("You doubt it.Waiting for Bo.")
        await guest.sees("Believe ", "d")
        await guest.sees("Ana doubts!")


async def test_a_phone_comes_back_by_itself_in_every_phase(saves):
    async with chromium() as browser:
        async with hosting(saves, SHORT) as server:
            ana = await sit(browser, link(server), "Ana")
            await ana.reload()
            await expect(ana.locator("#title")).to_have_text("You are in!")
            bo = await sit(browser, link(server), "Bo")
            await ana.goto("about:blank")
            await ana.go_back()
            assert await peek(ana) == "3"
            await ana.context.set_offline(True)
            await expect(ana.locator("#notice")).to_contain_text("Out of touch")
            await ana.context.set_offline(False)
        async with hosting(
            saves, options=ServerOptions(), resume=server.room.live.save.path
        ) as server:
            await server.reaching(lambda: len(server.room.seating.clients) == 2)
            assert await peek(ana) == "3"
            await (await button(ana, "Say 4")).dblclick()
            await bo.reload()
            await tap(bo, "Believe")
            await bo.reload()
            await expect(bo.locator("#text")).to_contain_text("Ana wins")


async def test_a_browser_that_has_forgotten_everything_asks_for_its_seat(saves, monkeypatch):
    monkeypatch.setattr(limits, "ABSENCE_SECONDS", 1)
    async with hosting(saves, players=[], has_host=True) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana")
        server.host.send(c.AddBot("honest"))
        server.host.send(c.Start())
        await ana.context.close()
        again = await browser.open(link(server))
        await tap(again, "I am Ana")
        server.host.send(c.Approve(await again.locator("#dialog .loud").text_content()))
        assert await peek(again) == "3"
        await again.reload()
        assert await peek(again) == "3"


NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors; events {{}}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/cert; ssl_certificate_key {folder}/key;
    location /ciao/ {{ proxy_pass http://127.0.0.1:{inner}/; proxy_set_header Host $http_host; }}
  }}
}}
"""


@contextmanager
def nginx(folder, port, inner):
    make = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout key -out cert"
    subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    (folder / "conf").write_text(NGINX.format(folder=folder, port=port, inner=inner))
    with subprocess.Popen(["nginx", "-e", folder / "errors", "-c", folder / "conf"]) as proxy:
        try:
            yield
        finally:
            proxy.terminate()


@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")
async def test_a_game_behind_an_https_proxy(saves, tmp_path):
    port, inner = free_port(), free_port()
    options = replace(FREE_PORTS, web_port=inner, url=f"https://{HOST}:{port}/ciao/")
    with nginx(tmp_path, port, inner):
        async with hosting(saves, SHORT, options=options) as server, chromium() as browser:
            url = server.room.hosting.addresses.link(server.room.hosting.invitation)
            ana = await sit(browser, url, "Ana", ignore_https_errors=True)
            bo = await sit(browser, url, "Bo", ignore_https_errors=True)
            await tap(ana, "Say 4")
            await tap(bo, "Believe")
            await expect(ana.locator("#text")).to_contain_text("Ana wins")


async def test_buttons_are_held_for_a_glance_after_a_dialog_closes(saves):
    async with hosting(saves, SHORT) as server, chromium() as browser:
        ana = await sit(browser, link(server), "Ana")
        await server.phone("Bo")
        await button(ana, "Say 4")
        await ana.get_by_role("button", name="Menu").tap()
        await ana.get_by_role("button", name="How to play").tap()
        is_held = await ana.get_by_text("Back to the game").evaluate(
            """(back) => {
              back.click();
              return document.getElementById("buttons").classList.contains("held");
            }"""
        )
        assert is_held


async def test_a_phone_picks_a_figure_and_brings_it_to_the_next_table(saves):
    async with chromium() as browser:
        async with hosting(saves, has_host=True) as server:
            phone = await sit(browser, link(server), "Ana")
            await tap(phone, "Pick a figure")
            await phone.get_by_role("button", name="Fox").tap()
            await server.reaching(lambda: server.room.players[0].figure == "fox")
            await phone.wait_for_function("() => state.figure")
            port = int(server.room.hosting.addresses.url.rstrip("/").rpartition(":")[2])
        options = replace(FREE_PORTS, web_port=port)
        async with hosting(saves, has_host=True, options=options) as server:
            phone = await browser.new_tab(phone.context, link(server))
            await phone.get_by_role("button", name="Sit down").tap()
            await server.reaching(lambda: [p.figure for p in server.room.players] == ["fox"])
