"""What `host --resume` brings back."""

from dataclasses import replace

import pytest

from ciaotui.rules.players import Player
from ciaotui.server.server import ServerOptions
from ciaotui.session import commands as c
from tests.serving import FREE_PORTS, hosting

pytestmark = pytest.mark.usefixtures("die")


async def interrupted(saves, options=FREE_PORTS):
    """A game of the host's with a guest."""
    async with hosting(saves, players=[Player("Mum")], has_host=True, options=options) as server:
        await server.join("Bo")
        server.host.send(c.Start())
    return server.room.table.save.path, server.room.addresses.url


async def test_with_new_codes_the_host_keeps_their_seat_and_a_guest_asks_for_theirs(saves):
    path, _ = await interrupted(saves)
    async with hosting(saves, has_host=True, resume=path, new_codes=True) as server:
        await server.reaching(lambda: server.game.state.phase == "claim")
        assert (server.host.look().mine, server.host.look().play.roll) == ((0,), 3)
        bo = await server.phone()
        await bo.tap("I am Bo")
        [asker] = server.room.watchers()
        server.host.send(c.Approve(asker.seat_request.number))
        assert (await bo.look())["seat"] == 1


async def url_on_resuming(saves, path, **options):
    async with hosting(
        saves, has_host=True, options=ServerOptions(**options), resume=path
    ) as again:
        return again.room.addresses.url


async def test_a_table_without_a_page_is_resumed_without_one(saves):
    path, _ = await interrupted(saves, replace(FREE_PORTS, web_port=None, no_web=True))
    assert await url_on_resuming(saves, path) is None


async def test_one_resume_without_the_page_does_not_forget_its_port(saves):
    path, url = await interrupted(saves)
    assert await url_on_resuming(saves, path, no_web=True) is None
    assert await url_on_resuming(saves, path) == url
