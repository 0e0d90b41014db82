import asyncio

import pytest

from ciaotui.base import event_loop
from ciaotui.features.hosting import limits, network
from ciaotui.features.hosting.access import TableAccess
from ciaotui.features.hosting.network import Address
from ciaotui.log.copies import for_guests
from ciaotui.rules.events import Doubted
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.guests.codes import new_code
from ciaotui.table.limits import WATCHERS
from ciaotui.table.prompts.current import prompt_for
from ciaotui.table.prompts.prompt import Medium, ScreenState
from tests.helpers import NAMES, game_of
from tests.serving import hosting
from tests.table.party import Party


def test_codes_use_all_of_their_64_bits():
    columns = zip(*(new_code() for _ in range(2000)), strict=True)
    assert sum((len(set(column)) - 1).bit_length() for column in columns) == 64


def test_a_new_invitation_ends_the_old_code_but_no_players_own(saves):
    party = Party(saves)
    old = party.room.hosting.invitation
    ana, watcher = party.join("Ana"), party.join()
    party.host.send(c.NewInvitation())
    assert party.entrance.join(old) == party.entrance.log(old) == c.Refusal(says.WRONG_CODE)
    assert (ana.look().farewell, watcher.look().farewell) == (None, says.NEW_INVITATION)
    assert party.join(code=ana.look().code).look().mine == (0,)


def test_one_address_cannot_take_every_connection(saves):
    access = TableAccess(Party(saves).entrance)
    peers = [access.arrive("one") for _ in range(limits.STRANGERS_PER_ADDRESS + 1)]
    assert (all(peers[:-1]), peers[-1]) == (True, None)
    assert access.arrive("another")


def test_one_address_cannot_connect_again_and_again(saves, monkeypatch):
    access = TableAccess(Party(saves).entrance)
    allowance = access._allowances_of("one").connections
    monkeypatch.setattr(allowance, "_rate", 0)
    for _ in range(40):
        access.depart(access.arrive("one"))
    assert (access.arrive("one"), bool(access.arrive("another"))) == (None, True)


def test_watchers_are_limited_but_never_keep_a_player_out(saves):
    party = Party(saves)
    ana = party.join("Ana")
    for _ in range(WATCHERS):
        party.join()
    assert party.join() == c.Refusal(says.NO_ROOM_TO_WATCH)
    assert party.join(code=ana.look().code).look().mine


async def test_after_five_wrong_codes_every_verdict_waits(saves, monkeypatch):
    party = Party(saves)
    waits = []
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(waits.append(seconds) or 0))
    access = TableAccess(party.entrance)
    peer = access.arrive("one")
    assert not any([await access.check(peer, "babad") for _ in range(6)])
    assert await access.check(peer, party.room.hosting.invitation.upper())
    assert await access.check(access.arrive("another"), party.room.hosting.invitation)
    assert waits == [limits.WRONG_CODE_SECONDS] * 2


def test_commands_are_limited(saves):
    ana = Party(saves).join("Ana")
    refusals = [ana.send(c.TakeSeatBack()) for _ in range(70)]
    assert (refusals[0], refusals[-1]) == (None, c.Refusal(says.TOO_FAST))


def test_the_log_of_a_running_game_hides_the_answers_that_did_not_count():
    def log(far_answer):
        game = game_of("14", NAMES[:3])
        game.play(Doubted(1, (None, "doubt", far_answer)))
        return for_guests(game).events

    assert log("doubt") == log("believe")


@pytest.mark.parametrize(
    ("adapters", "route", "offered"),
    [
        ("192.168.56.1 vmnet8, 10.0.0.7 en0", "10.0.0.7", "10.0.0.7"),
        ("192.168.64.1 bridge100, 10.0.0.7 en0", None, "10.0.0.7"),
        ("192.168.1.9 eth1, 10.0.0.7 wlan0", "10.0.0.7", "10.0.0.7"),
        ("192.168.200.2 utun3, 10.0.0.7 en0", "192.168.200.2", "10.0.0.7"),
        ("100.72.1.2 wwan0", "100.72.1.2", "100.72.1.2"),
        ("93.184.216.34 eth0, 172.17.0.1 docker0", "93.184.216.34", "127.0.0.1"),
        ("10.5.0.2 NordLynx Tunnel, 192.168.1.9 Intel(R) Wi-Fi 6", "10.5.0.2", "192.168.1.9"),
        ("10.1.2.3 PANGP Virtual Ethernet Adapter, 10.0.0.7 Realtek", "10.1.2.3", "10.0.0.7"),
        ("10.2.0.2 proton0, 192.168.1.9 wlp2s0", "10.2.0.2", "192.168.1.9"),
        ("10.2.0.2 cscotun0, 192.168.1.9 wlp2s0", "10.2.0.2", "192.168.1.9"),
        ("169.254.3.3 eth0", None, "127.0.0.1"),
    ],
)
def test_the_address_that_is_offered(adapters, route, offered):
    found = [Address(*each.split(maxsplit=1)) for each in f"127.0.0.1 lo, {adapters}".split(", ")]
    assert network.unasked(network.ranked(found, route)) == offered


@pytest.mark.parametrize(
    ("files", "prefix", "offered"),
    [
        ({"flags": "0x1091"}, 24, "192.168.1.9"),
        ({"flags": "0x1003", "tun_flags": "0x1002"}, 24, "192.168.1.9"),
        ({}, 32, "192.168.1.9"),
        ({"flags": "0x1003", "device": ""}, 32, "10.2.0.2"),
        ({"flags": "0x1003"}, 24, "10.2.0.2"),
    ],
)
def test_a_tunnel_is_passed_over_whatever_its_name(tmp_path, files, prefix, offered):
    (tmp_path / "office").mkdir()
    for name, text in files.items():
        (tmp_path / "office" / name).write_text(f"{text}\n")
    office = Address("10.2.0.2", "office", network.is_tunnel("office", prefix, tmp_path))
    found = [office, Address("192.168.1.9", "wlan0")]
    assert network.unasked(network.ranked(found, office.ip)) == offered


@pytest.mark.parametrize("release", ["5.15.90.1-microsoft-standard-WSL2", "6.1.0-18-amd64"])
async def test_a_host_under_wsl_is_warned(saves, monkeypatch, release):
    monkeypatch.setattr("platform.release", lambda: release)
    async with hosting(saves, has_host=True) as server:
        start = prompt_for(server.host.look(), ScreenState(Medium.FULL_SCREEN)).choice("start")
        assert (start.detail == [str(says.INSIDE_WSL)]) == ("WSL" in release)


def test_tables_run_in_a_loop_that_keeps_listening_on_windows():
    async def main():
        assert isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)

    event_loop.run(main())
