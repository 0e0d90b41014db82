"""The phones' server, spoken to as its page does."""

import asyncio
import json
import re
from dataclasses import replace

import pytest

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.web.site import FILES
from ciaotui.log.loading import parse
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import words as says
from ciaotui.table.scheduler import do_what_is_due
from tests.serving import FREE_PORTS, Phone, free_port, hosting

pytestmark = pytest.mark.usefixtures("die")


async def test_two_phones_play_a_game_and_fetch_its_replay(saves):
    async with hosting(saves, Rules(4, 1, 1)) as server:
        ana, bo = await server.phone("Ana"), await server.phone("Bo")
        client = await server.client()
        replay = f"{server.room.hosting.addresses.url}replay?ticket={bo.ticket}"
        assert [(await each.look())["roll"] for each in (ana, bo)] == [3, None]
        assert (await client.get(replay)).status == 404
        claim = {"prompt": ana.state["scene"]["prompt"], "choice": "4"}
        refusals = [(await ana.call("choose", **claim))[1]["refusal"] for _ in range(2)]
        assert refusals == [None, str(says.TOO_LATE)]
        await bo.tap("Believe")
        assert (await bo.look())["ending"]
        page = await (await client.get(replay)).read()
        assert parse(page, "replay").whole().events == server.game.events
        assert await (await client.get(f"{replay}&game={server.game.start.id}")).read() == page


async def test_games_that_differ_in_a_hidden_roll_send_the_same_bytes(tmp_path, die, monkeypatch):
    monkeypatch.setattr("ciaotui.table.game.dice.new_id", lambda: "same")

    async def received(roll):
        die[:] = [roll, 2, 2]
        parrot = [Player("bluffer", "bluffer")]
        async with hosting(
            tmp_path / str(roll), players=parrot, seats=3, moves=False, seed=1
        ) as server:
            peers = [await server.phone("Ana"), await server.phone("Bo"), await server.phone()]
            for answering in (None, None, None, *peers[:2], None, None):
                if answering:
                    await answering.tap("Believe")
                else:
                    do_what_is_due(server.room)
                for peer in peers:
                    await peer.look()
            assert server.game.turns[0].roll == roll
            return json.dumps([peer.received for peer in peers])

    assert await received(4) == await received(1) == await received("X")


async def test_a_poll_is_answered_as_soon_as_there_is_news(saves):
    async with hosting(saves) as server:
        ana, bo = await server.phone("Ana"), await server.phone("Bo")
        await bo.look()
        poll = asyncio.create_task(bo.call("look", seen=bo.received[-1]["seen"]))
        await ana.tap("Say 2")
        assert (await poll)[1]["state"]["scene"]["claim"] == 2


async def test_a_page_that_stops_asking_is_away_and_its_code_brings_it_back(saves, monkeypatch):
    async with hosting(saves) as server:
        ana, _ = await server.phone("Ana"), await server.phone("Bo")
        with monkeypatch.context() as patch:
            patch.setattr(limits, "ABSENCE_SECONDS", 0)
            await ana.look()
            await server.reaching(
                lambda: server.room.seating.is_away(server.room.seating.chairs[0])
            )
        assert (await ana.call("look"))[0] == 410
        await ana.join(ana.code)
        assert (await ana.look())["roll"] == 3


async def test_the_server_hands_out_its_own_few_files_and_nothing_else(saves):
    async with hosting(saves) as server:
        client = await server.client()
        url = server.room.hosting.addresses.url.rstrip("/")
        page = b""
        for path in FILES:
            response = await client.get(url + path)
            assert "default-src 'none'" in response.headers["Content-Security-Policy"]
            page += await response.read()
        assert len(page) < 60_000
        assert not re.search(rb"https?://(?!www.w3.org/2000/svg)|innerHTML", page)
        for path in ("/static/phone.js", "/%2e%2e/site.py", "/link.js", "/look", "/replay"):
            assert (await client.get(url + path)).status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Content-Type": "text/plain"},
    ],
    ids=str,
)
async def test_another_origin_can_neither_read_nor_move(saves, headers):
    async with hosting(saves) as server:
        ana = await server.phone("Ana")
        for path in ("join", "look", "choose"):
            assert await ana.call(path, headers) == (403, {"refusal": str(says.OTHER_ORIGIN)})


@pytest.mark.parametrize(
    ("url", "origin", "host", "status"),
    [
        ("https://Example.test:443/ciao/", "https://example.test", "127.0.0.1:8222", 200),
        ("https://würfel.test/", "https://xn--wrfel-kva.test", "127.0.0.1:8222", 200),
        ("https://example.test/", "https://www.example.test", "www.example.test:443", 200),
        ("https://example.test/", "http://example.test", "127.0.0.1:8222", 403),
        ("https://example.test/", "https://example.test:8443", "example.test", 403),
        ("https://example.test/", "https://example.test:port", "example.test", 403),
    ],
)
async def test_origins_are_compared_as_browsers_do(saves, url, origin, host, status):
    options = replace(FREE_PORTS, web_port=free_port(), url=url)
    async with hosting(saves, options=options) as server:
        phone = Phone(await server.client(), f"http://127.0.0.1:{options.web_port}/")
        headers = {"Origin": origin, "Host": host}
        assert (await phone.call("join", headers, codes=[server.room.hosting.invitation]))[
            0
        ] == status


async def test_a_remembered_code_lets_in_but_takes_no_seat_unasked(saves):
    async with hosting(saves) as server:
        ana, _ = await server.phone("Ana"), await server.phone("Bo")
        tab = Phone(await server.client(), server.room.hosting.addresses.url)
        _, answer = await tab.call("join", codes=["an old invitation"], remembered=[ana.code])
        tab.session = answer["session"]
        assert [(await each.look())["roll"] for each in (ana, tab)] == [3, None]
        await tab.tap("I am Ana")
        assert (await tab.look())["roll"] == 3


async def test_the_last_games_can_be_fetched_and_the_one_in_play_cannot(saves, monkeypatch):
    monkeypatch.setattr("ciaotui.table.limits.KEPT_GAMES", 2)
    async with hosting(saves, Rules(4, 1, 1)) as server:
        phones = [await server.phone("Ana"), await server.phone("Bo")]
        games = []
        for first in (0, 1, 0):
            await phones[first].tap("Say 4")
            await phones[1 - first].tap("Believe")
            games.append(server.game.start.id)
            await server.reaching(lambda: server.room.ending.is_over)
            for phone in phones:
                await phone.tap("Rematch")
        offered = [replay["game"] for replay in (await phones[0].look())["replays"]]
        assert offered == [games[2], games[1]]
        client = await server.client()

        async def status(ticket, game):
            query = {"ticket": ticket, "game": game}
            return (
                await client.get(f"{server.room.hosting.addresses.url}replay", params=query)
            ).status

        games.append(server.game.start.id)
        assert [await status(phones[0].ticket, game) for game in games] == [404, 200, 200, 404]
        assert await status("a guess", games[2]) == 404


async def test_wrong_codes_and_malformed_messages_are_refused(saves):
    async with hosting(saves) as server:
        ana, _ = await server.phone("Ana"), await server.phone("Bo")
        assert await ana.join("babad") == 403
        prompt = (await ana.look())["scene"]["prompt"]
        for message in ({"choice": 4}, {"choice": ["4"]}, {"choice": "4", "prompt": None}):
            assert (await ana.call("choose", **{"prompt": prompt, **message}))[0] == 400
        assert (await ana.call("choose", prompt=prompt, choice="start"))[1]["refusal"]
        assert (await ana.call("choose", text="x" * 3000))[0] == 413
        assert (await ana.call("send"))[0] == 404
        assert server.game.state.phase == "claim"


async def test_a_flood_is_slowed_and_others_are_not(saves, monkeypatch):
    monkeypatch.setattr(limits, "TOO_FAST_SECONDS", 0)
    monkeypatch.setattr(limits, "page_requests", lambda: limits.Allowance(10, 0))
    async with hosting(saves) as server:
        ana, flooder = await server.phone("Ana"), await server.phone()
        assert [(await flooder.call("look"))[0] for _ in range(11)][-2:] == [200, 429]
        assert (await ana.call("look"))[0] == 200
