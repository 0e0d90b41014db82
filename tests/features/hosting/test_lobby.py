"""The host's own screen."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import zxingcpp

from ciaotui.features.hosting import network
from ciaotui.settings import store
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.prompts import setup
from tests.screen import screen

pytestmark = pytest.mark.usefixtures("die")


@pytest.fixture(autouse=True)
def made_up_adapters(monkeypatch):
    found = ["127.0.0.1 lo", "93.184.216.34 eth0"]
    monkeypatch.setattr(
        network, "of_this_machine", lambda: [network.Address(*each.split()) for each in found]
    )


async def open_table(ui, key="f"):
    await ui.press(key)
    await ui.until("Your table")
    return ui.app.farewell.args[0]


def phone(room, name):
    place = Entrance(room).join(room.hosting.invitation, on_phone=True)
    place.send(c.Sit(name))
    return place


@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/dejavu").is_dir(), reason="needs DejaVu")
@pytest.mark.parametrize(
    ("theme", "terminal"),
    [
        ("dark", "xterm-256color"),
        ("light", "xterm-256color"),
        ("mono", "xterm-256color"),
        ("dark", "xterm"),
    ],
)
@pytest.mark.slow
def test_a_decoder_reads_the_code_from_a_picture_of_the_screen(theme, terminal):
    from scripts.photo import photo
    from tests.terminal import CIAOTUI, Terminal

    store(lambda _: {"theme": theme})
    words = [
        *CIAOTUI,
        "host",
        "Ana",
        "--port",
        "0",
        "--web-port",
        "0",
        "--address",
        "192.168.100.200",
    ]
    with Terminal(words, TERM=terminal, COLORTERM="") as host:
        host.wait_for("http://")
        host.press("\x1b[B")
        [code] = zxingcpp.read_barcodes(photo(host.screen))
        assert code.text == re.search(r"http://\S+#[a-z-]{23}", host.text)[0]


async def test_with_phones_the_shared_screen_shows_who_has_answered_and_no_secret(saves, die):
    async def looks(roll):
        die[0] = roll
        async with screen(saves) as ui:
            room = await open_table(ui)
            ana, bo, _ = (phone(room, name) for name in ("Ana", "Bo", "Chul"))
            await ui.until("Chul")
            await ui.press("enter")
            await ui.until("Ana rolls in secret")
            seen = [ui.text]
            ana.send(c.MakeClaim(room.live.id, 1, 0, 3))
            bo.send(c.GiveAnswer(room.live.id, 1, 1, "doubt" if roll == 3 else "believe"))
            await ui.until("Waiting for Chul")
            await ui.until("✓Bo")
            return [re.sub(r"http\S+", "", text) for text in (*seen, ui.text)]

    assert await looks(3) == await looks("X")


async def test_once_a_phone_is_seated_the_keyboard_rolls_under_the_cup(saves):
    store(lambda _: {"name": "Host"})
    async with screen(saves) as ui:
        phone(await open_table(ui, "o"), "Ana")
        await ui.press("enter")
        await ui.until("Pass to Host")


async def test_a_seats_dialog_closes_when_its_guest_leaves(saves):
    async with screen(saves) as ui:
        ana = phone(await open_table(ui), "Ana")
        await ui.until("Ana")
        await ui.click("Seat 1")
        ana.send(c.Leave())
        await ui.until("Your table")
        assert "Remove from" not in ui.text


@pytest.mark.slow
async def test_the_host_approves_by_number_and_ctrl_c_asks_first(saves):
    async with screen(saves) as ui:
        room = await open_table(ui)
        ana, _ = phone(room, "Ana"), phone(room, "Bo")
        await ui.until("Bo")
        await ui.press("enter")
        ana.close()
        asker = Entrance(room).join(room.hosting.invitation)
        asker.send(c.AskForSeat(room.seating.chairs[0].id))
        await ui.until("Someone asks for the seat of Ana")
        await ui.press("tab", "1", *asker.look().seat_request_number, "enter")
        assert asker.look().play.roll == 3
        await ui.press("ctrl+c")
        await ui.press("ctrl+c")
        assert "Close the table?" in ui.text
        assert not room.is_closed


async def test_a_public_address_needs_the_hosts_word(saves):
    async with screen(saves) as ui:
        room = await open_table(ui)
        await ui.click("Address")
        await ui.click("93.184")
        assert "the whole internet" in ui.text
        await ui.press("enter")
        assert room.hosting.addresses.listening == "127.0.0.1"


async def test_when_nobody_comes_the_usual_causes_are_named(saves, monkeypatch):
    monkeypatch.setattr(limits, "NO_GUEST_SECONDS", 0.001)
    monkeypatch.setattr(setup, "ip_address", lambda _: SimpleNamespace(is_loopback=False))
    async with screen(saves) as ui:
        await open_table(ui)
        await ui.until("firewall")


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
@pytest.mark.slow
async def test_a_hosted_game_is_taken_up_again_and_its_invitation_is_whole(saves, size):
    store(lambda _: {"name": "Host"})
    async with screen(saves, size=size) as ui:
        room = await open_table(ui, "o")
        assert room.hosting.addresses.link(room.hosting.invitation) in ui.text
        assert ("Tab shows the invitation." in ui.text) == (size == (60, 20))
        await ui.click("Add a bot")
        await ui.click("Start")
        await ui.until("you rolled a 3")
        await ui.press("escape", "y")
        await ui.until("Continue")
        await ui.press("r", "1")
        await ui.until("you rolled a 3")
        await ui.press("tab")
        await ui.click("Show the invitation")
        assert f"#{room.hosting.invitation}" in ui.text
