"""A club behind its ports, spoken to as its page and ssh do."""

import json
from dataclasses import replace

import asyncssh
import pytest

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.log.loading import parse
from tests.club import DAY, ONE_MOVE, served
from tests.serving import CLIENT, FREE_PORTS, Guest, Phone

pytestmark = pytest.mark.usefixtures("die")


async def test_a_browser_stays_known_by_a_cookie_that_no_script_reads(saves):
    async with served(saves) as club:
        ana = Phone(club.client, club.url)
        await ana.join(club.store.club().code)
        await ana.type("Ana")
        [cookie] = club.client.cookie_jar
        assert cookie["httponly"]
        assert int(cookie["max-age"]) == 365 * 24 * 3600
        later = Phone(club.client, club.url)
        assert await later.join("") == 200
        assert (await later.look())["name"] == "Ana"
        assert cookie.value not in json.dumps([later.code, later.received])


@pytest.mark.parametrize(("answer", "name"), [("Stay Ana", "Ana"), ("Switch to Bo", "Bo")])
async def test_anothers_personal_link_takes_a_browser_over_only_if_it_says_so(saves, answer, name):
    async with served(saves) as club:
        phone = Phone(club.client, club.url)
        for each in ("Ana", "Bo"):
            await phone.join(club.join(each).code)
            assert (await phone.look())["name"] == "Ana"
        await phone.tap(answer)
        await phone.join("")
        assert (await phone.look())["name"] == name


async def test_a_nudges_link_admits_no_stranger_and_says_what_to_do(saves, monkeypatch):
    monkeypatch.setattr(limits, "TOO_FAST_SECONDS", 0)
    async with served(saves) as club:
        await club.table("Ana", "Bo")
        answer = await Phone(club.client, club.url).call("join", codes=["table-1"])
        assert answer == (403, {"refusal": str(says.UNKNOWN)})


async def test_an_open_page_learns_that_a_week_has_passed(saves, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0)
    async with served(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        ana.close()
        phone = Phone(club.client, club.url)
        await phone.join(bo.code)
        await phone.tap("Waiting for Ana.")
        await phone.look()
        club.now += 7 * DAY
        assert await phone.tap("Let a bot play for Ana") is None


async def test_health_tells_whether_a_move_can_be_saved_and_nothing_else(saves, monkeypatch):
    monkeypatch.setattr("ciaotui.features.hosting.club.access._HEALTH_SECONDS", 0)
    async with served(saves) as club:
        well = await club.client.get(f"{club.url}health")
        assert (well.status, await well.read()) == (200, b"")
        club.store._db.execute("PRAGMA query_only = ON")
        assert (await club.client.get(f"{club.url}health")).status == 503


@pytest.mark.slow
async def test_a_finished_game_leads_to_its_page_and_its_log(saves):
    async with served(saves) as club:
        ana, bo = await club.table("Ana", "Bo", rules=ONE_MOVE)
        await ana.tap("Say 4")
        await bo.tap("Believe")
        await bo.sees("Rematch")
        game = club.game_at(1)
        phone = Phone(club.client, club.url)
        await phone.join(bo.code)
        await phone.tap("Ana won. Who lied.")
        await phone.look()
        replay = f"{club.url}replay?ticket={phone.ticket}&game={game.start.id}"
        for url in (replay, f"{replay}&log"):
            fetched = await (await club.client.get(url)).read()
            assert parse(fetched, "fetched").whole().events == game.events
        async with asyncssh.connect(
            "127.0.0.1", club.addresses.port, username=bo.code, **CLIENT
        ) as ssh:
            assert (
                parse((await ssh.run("log")).stdout.encode(), "log").whole().events == game.events
            )


async def test_clubs_that_differ_in_a_hidden_roll_send_and_list_the_same(
    tmp_path, die, monkeypatch
):
    """To whoever opened the table, a rival, a watcher, and a member who is not at it."""
    monkeypatch.setattr("ciaotui.table.game.dice.new_id", lambda: "same")
    monkeypatch.setattr("ciaotui.table.guests.hosting.new_code", lambda: "same")
    options = replace(FREE_PORTS, url="https://club.test/")

    async def received(roll):
        die[:] = [2, roll, 2]
        async with served(tmp_path / str(roll), options) as club:
            ana, bo, cleo = await club.table("Ana", "Bo", "Cleo")
            links = {ana.code: "table-1", cleo.code: "table-1"}
            links |= {club.join("Dan").code: "same", club.join("Eve").code: "table-1"}
            await ana.tap("Say 2")
            await bo.tap("Believe")
            await cleo.tap("Believe")
            seen = []
            for screen, label in (
                (bo, "Say 4"),
                (ana, "Believe"),
                (cleo, "Believe"),
                (cleo, "Say 1"),
            ):
                await bo.reaching(lambda: bo.snapshot.play.waiting_for)
                for code, link in links.items():
                    seen += await front_page_and_table(club, code, link)
                if screen is not bo:
                    screen.visit.return_to(1)
                await screen.tap(label)
            assert club.game_at(1).turns[1].roll == roll
            return json.dumps(seen)

    assert await received(4) == await received(1) == await received("X")


async def front_page_and_table(club, code, link):
    club.client.cookie_jar.clear()
    phone = Phone(club.client, club.url)
    for each in (code, link):
        await phone.join(each)
        await phone.look()
    return phone.received


async def test_a_member_plays_over_ssh_with_their_personal_code(saves, hasty):
    async with served(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Say 2")
        async with asyncssh.connect(
            "127.0.0.1", club.addresses.port, username=bo.code, **CLIENT
        ) as ssh:
            channel, guest = await ssh.create_session(
                Guest, term_type="xterm", term_size=(80, 24), encoding=None
            )
            guest.channel = channel
            await guest.sees("Ana says 2. Do you believe it?", "\r")
            await guest.sees("Believe", "d")
            await ana.reaching(lambda: club.game_at(1).turns)
            assert club.game_at(1).turns[0].doubter == 1
