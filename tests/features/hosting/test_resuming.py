"""What `host --resume` brings back."""

from dataclasses import replace

import pytest

from ciaotui.base.errors import LogError
from ciaotui.features.hosting.command import is_left_open
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.log.loading import read
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.entrance import Entrance
from tests.serving import FREE_PORTS, LOBBY, hosting
from tests.table.party import SHORT

pytestmark = pytest.mark.usefixtures("die")


async def interrupted(saves, options=FREE_PORTS):
    """A game of the host's with a guest."""
    async with hosting(saves, players=[Player("Mum")], has_host=True, options=options) as server:
        await server.join("Bo")
        server.host.send(c.Start())
    return server.room.live.save.path, server.room.hosting.addresses.url


async def test_with_new_codes_the_host_keeps_their_seat_and_a_guest_asks_for_theirs(saves):
    path, _ = await interrupted(saves)
    async with hosting(saves, has_host=True, resume=path, new_codes=True) as server:
        await server.reaching(lambda: server.game.state.phase == "claim")
        assert (server.host.look().mine, server.host.look().play.roll) == ((0,), 3)
        bo = await server.phone()
        await bo.tap("I am Bo")
        [asker] = server.room.seating.watchers
        server.host.send(c.Approve(asker.seat_request.number))
        assert (await bo.look())["seat"] == 1


async def url_on_resuming(saves, path, **options):
    async with hosting(
        saves, has_host=True, options=ServerOptions(**options), resume=path
    ) as again:
        return again.room.hosting.addresses.url


async def test_a_table_without_a_page_is_resumed_without_one(saves):
    path, _ = await interrupted(saves, replace(FREE_PORTS, web_port=None, no_web=True))
    assert await url_on_resuming(saves, path) is None


async def test_one_resume_without_the_page_does_not_forget_its_port(saves):
    path, url = await interrupted(saves)
    assert await url_on_resuming(saves, path, no_web=True) is None
    assert await url_on_resuming(saves, path) == url


async def play_with_bo(server):
    bo = await server.phone("Bo")
    server.host.send(c.Start())
    table = server.room.live
    while not server.room.is_over:
        await server.reaching(lambda: table.waiting_for() or server.room.is_over)
        for seat in table.waiting_for():
            if table.game.state.phase == "claim":
                table.claim(seat, 4)
            else:
                table.answer(seat, "believe")
        server.room.notify()
    return bo


async def between_games(saves):
    async with hosting(saves, SHORT, [Player("Mum")], has_host=True) as server:
        bo = await play_with_bo(server)
        server.host.send(c.Rename(server.room.seating.chairs[1].id, "Bob"))
        return server.room, bo.code


async def test_new_codes_keep_the_evening_of_a_table_that_was_stopped_between_games(saves):
    old, code = await between_games(saves)
    path = old.live.save.path
    with pytest.raises(LogError, match="this game is over"):
        GameFactory(saves).resume(path)
    async with hosting(saves, has_host=True, resume=path, new_codes=True) as server:
        assert [player.name for player in server.room.seating.lineup.players] == ["Mum", "Bob"]
        assert server.room.score == old.score
        assert not Entrance(server.room).is_personal(code)
        server.host.send(c.Leave())
    with pytest.raises(LogError, match="this game is over"):
        GameFactory(saves, is_left_open=is_left_open).resume(path)


async def test_the_name_of_someone_who_left_is_free_after_a_resume(saves):
    async with hosting(saves, SHORT, [Player("Mum")], has_host=True) as server:
        await play_with_bo(server)
        server.host.send(c.Remove(server.room.seating.chairs[1].id))
    async with hosting(saves, has_host=True, resume=server.room.live.save.path) as server:
        assert server.host.send(c.Sit("Bo")) is None


@pytest.mark.parametrize("damage", [None, b"{"])
async def test_new_codes_never_take_a_table_off_the_loopback(saves, monkeypatch, damage):
    path, _ = await interrupted(saves)
    if damage:
        guestlist.path_for(read(path).game.start).write_bytes(damage)
    monkeypatch.setenv("CIAOTUI_LISTEN", "not an address")
    anywhere = ServerOptions(port=0, web_port=0)
    async with hosting(saves, options=anywhere, resume=path, new_codes=True) as server:
        assert server.room.hosting.addresses.listening == "127.0.0.1"
        assert bool(server.room.hosting.warning) == bool(damage)


async def test_a_lobby_that_was_cut_off_comes_back_with_its_guests_and_promises(saves):
    async with hosting(saves, SHORT, [Player("Mum")], has_host=True, seats=4) as old:
        old.room.seating.promise({"kid": 2})
        bo = await old.phone("Bo")
    assert guestlist.is_open(guestlist.lobby_path(saves))
    async with hosting(saves, has_host=True, resume=LOBBY) as server:
        assert (server.room.hosting.invitation, server.room.terms) == (
            old.room.hosting.invitation,
            old.room.terms,
        )
        assert (await (await server.phone(code=bo.code)).look())["name"] == "Bo"
        server.host.send(c.Start())
    assert not guestlist.is_open(guestlist.lobby_path(saves))
    async with hosting(saves, has_host=True, resume=server.room.live.save.path) as server:
        kid = await server.phone()
        await kid.tap("Play next")
        await kid.type("Kid")
        assert server.room.seating.everyone[-1].head_start == 2


async def test_a_lobby_that_was_closed_on_purpose_stays_closed(saves):
    async with hosting(saves, has_host=True) as server:
        server.room.close(for_good=True)
    assert not guestlist.is_open(guestlist.lobby_path(saves))


@pytest.mark.parametrize("how", ["taps", "types"])
async def test_play_next_does_not_shut_a_player_out_of_their_own_seat(saves, how):
    path, _ = await interrupted(saves)
    async with hosting(saves, has_host=True, resume=path) as server:
        bo = await server.phone()
        await bo.tap("Play next")
        if how == "types":
            await bo.type("bo")
        else:
            await bo.tap("Back")
            await bo.tap("I am Bo")
        [request] = [each.seat_request for each in server.room.seating.clients if each.seat_request]
        server.host.send(c.Approve(request.number))
        assert (await bo.look())["seat"] == 1
        assert [chair.player.name for chair in server.room.seating.everyone] == ["Mum", "Bo"]


async def test_a_damaged_lobby_is_named_and_the_next_lobby_replaces_it(saves, run):
    async with hosting(saves):
        pass
    guestlist.lobby_path(saves).write_text("{")
    status, _, errors = run("host", "--headless", "--resume")
    assert (status, "--new-codes" in errors) == (1, True)
    async with hosting(saves) as server:
        assert guestlist.load_lobby(saves).code == server.room.hosting.invitation


async def test_a_lobby_that_is_open_is_neither_resumed_nor_replaced(saves, run):
    async with hosting(saves) as first:
        assert "still open" in run("host", "--headless", "--resume")[2]
        async with hosting(saves) as second:
            second.room.close(for_good=True)
        kept = guestlist.load_lobby(saves)
        assert (kept.code, kept.is_open) == (first.room.hosting.invitation, True)
