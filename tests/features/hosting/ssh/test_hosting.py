"""A table on the loopback, with guests that speak SSH."""

import asyncio
import json
import re
import shutil
import subprocess
from random import Random

import asyncssh
import pytest

from ciaotui.base.folders import config_folder
from ciaotui.features.hosting import limits
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.features.hosting.ssh import channel, driver
from ciaotui.log.loading import parse
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.scheduler import do_what_is_due
from ciaotui.tui import input_filter
from tests.serving import hosting

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("die", "hasty")]


async def test_a_guest_who_is_cut_off_in_any_phase_gets_the_seat_and_the_roll_back(saves):
    async with hosting(saves, Rules(4, 1, 1)) as server:
        ana = await server.cut_off_and_back(await server.join("Ana"))
        await ana.sees("your own way back")
        bo = await server.join("Bo")
        await ana.sees("you rolled a 3")
        ana.connection.abort()
        await bo.sees("Ana is away")
        ana = await server.join(code=ana.code)
        await ana.sees("you rolled a 3", "4")
        await bo.sees("Ana says 4")
        assert b"\a" in bo.received
        bo = await server.cut_off_and_back(bo)
        await bo.sees("Ana says 4", "b")
        await bo.sees("Ana wins")
        bo = await server.cut_off_and_back(bo)
        await bo.sees("Rematch", "v")
        await bo.sees("Ana lied most", "eq")
        await bo.sees("Rematch", "r")
        await ana.sees("Rematch 1/2", "r")
        await bo.sees("Bo, you rolled")
        await bo.sees("Game 2: Ana 1, Bo 0")
    assert ana.code.encode() not in bo.received
    logs = "".join(path.read_text() for path in saves.iterdir())
    assert (ana.code in logs, server.room.hosting.invitation in logs) == (False, False)


async def test_the_bytes_sent_to_others_do_not_tell_a_hidden_roll(tmp_path, die):
    async def received(roll):
        die[0] = roll
        # The test makes each move, so that every screen draws every state.
        async with hosting(tmp_path / str(roll), moves=False) as server:
            room = server.room
            ana, bo = (Entrance(room).join(room.hosting.invitation) for _ in range(2))
            ana.send(c.Sit("Ana"))
            bo.send(c.Sit("Bo"))
            do_what_is_due(room)
            guests = [await server.join(code=bo.look().code), await server.join()]

            async def both_see(*texts):
                for guest, text in zip(guests, texts, strict=True):
                    await guest.sees(text)

            await both_see("Ana rolls in secret", "Ana rolls in secret")
            do_what_is_due(room)
            ana.send(c.MakeClaim(room.live.id, 1, 0, 3))
            await both_see("Believe ", "Waiting for Bo")
            room.live.answer(1, "believe")
            do_what_is_due(room)
            await both_see("Bo rolls in secret", "Bo rolls in secret")
            async with server.connect() as connection:
                log = json.loads((await connection.run("log")).stdout)["events"]
            sent = [re.sub(rb"ssh -p \d+ \S+@", b"", guest.received) for guest in guests]
        # How rows are grouped into frames is a matter of timing, so the distinct rows are compared.
        rows = [set(re.split(rb"\x1b\[\d+;\d+H|\n", each)) for each in sent]
        return rows, [event.get("face") for event in log]

    assert await received(3) == await received(1) == await received("X")


async def test_after_a_crash_guests_rejoin_with_the_codes_that_they_have(saves):
    async with hosting(saves) as server:
        ana, bo = await server.join("Ana"), await server.join("Bo")
        await ana.sees("you rolled a 3")
    await bo.sees("The host has closed the table")
    async with hosting(saves, options=ServerOptions(), resume=server.room.live.save.path) as again:
        assert again.room.hosting.addresses == server.room.hosting.addresses
        await (await again.join(code=ana.code.upper())).sees("Ana, you rolled a 3")
        await (await again.join(code=server.room.hosting.invitation)).sees("You are watching")


async def test_every_screen_shows_a_stand_in_and_any_key_takes_the_seat_back(saves, monkeypatch):
    async with hosting(saves, timer=3600) as server:
        ana, bo = await server.join("Ana"), await server.join("Bo")
        await ana.sees("A stand-in plays in 1")
        with monkeypatch.context() as patch:
            patch.setattr("ciaotui.table.limits.MOST_PATIENCE", 0.001)
            for chair in server.room.seating.chairs:
                chair.came_back_at = float("-inf")
            server.room.notify()
            await bo.sees("Owl plays")
        await bo.sees("Ana says")
        await ana.sees("any key", "k")
        await ana.sees("Waiting for Bo")
        assert server.game.bots == (None, None)


async def test_a_guest_who_reruns_the_invitation_can_ask_for_their_seat(saves):
    async with hosting(saves, has_host=True) as server:
        ana, bo = await server.join("Ana"), await server.join("Bo")
        server.host.send(c.Start())
        ana.connection.abort()
        await bo.sees("Ana is away")
        again = await server.join()
        await again.sees("I am Ana", "1")
        await again.sees("number:")
        server.host.send(c.Approve(re.search(r"\b\d{3}\b", again.text)[0]))
        await again.sees("Ana, you rolled a 3")
        await bo.sees("Ana's seat has moved")


@pytest.mark.parametrize("paste", ["see you at 4", "\x1b[200~4 o'clock\x1b[201~"])
async def test_a_paste_claims_nothing(saves, monkeypatch, paste):
    async with hosting(saves, players=[Player("honest", "honest")], seats=2) as server:
        ana = await server.join("Ana")
        await ana.sees("Believe ", "b")
        await ana.sees("you rolled")
        monkeypatch.setattr(input_filter, "BURST", 0 if "\x1b" in paste else 3600)
        await ana.sees("you rolled", paste + "?")
        await ana.sees("Help")
        assert len(server.game.turns) == 1


async def test_keys_beyond_the_limit_are_dropped():
    class Counter:
        def __init__(self):
            self.messages = []
            self.process_message = self.messages.append

    wire = driver.Wire(print)
    wire.keys = limits.Allowance(wire.keys.left(), 0)
    counter = Counter()
    wire.attach(counter, driver.screen_size(80, 24))
    wire.feed(b"z" * 1000)
    assert len(counter.messages) == 1 + 100 - limits.HEAVY


async def test_a_guest_gets_the_game_and_nothing_else(saves):
    async with hosting(saves) as server:
        port = server.port
        for attempt in (
            lambda connection: connection.run("ls"),
            lambda connection: connection.run("log; ls"),
            lambda connection: connection.start_sftp_client(),
            lambda connection: connection.open_connection("127.0.0.1", port),
            lambda connection: connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port),
        ):
            async with server.connect() as connection:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt(connection)
        async with server.connect() as connection:
            assert "ssh -t" in (await connection.run(input="")).stderr
        with pytest.raises(asyncssh.DisconnectError, match="does not open"):
            await server.connect("babad-babad-babad-babad")
        ana = await server.join("Ana")
        await ana.sees("Menu", "\t")
        await ana.sees("Settings", "7")
        await ana.sees("Theme", "\x1b[D")
        await ana.sees("mono")
    assert {path.name for path in config_folder().iterdir()} == {"hosted", "ssh_host_key"}


async def test_the_log_is_sent_in_ascii(saves):
    async with hosting(saves) as server:
        await server.join("José"), await server.join("김")
        async with server.connect() as connection:
            log = (await connection.run("log", encoding=None)).stdout
    assert (log.isascii(), parse(log, "log").whole().names) == (True, ("José", "김"))


async def test_a_mono_terminal_gets_no_colour(saves):
    async with hosting(saves) as server:
        ana = await server.join("Ana", terminal="xterm-mono")
        assert not re.search(rb"[34]8;[25];", ana.received)


async def test_connections_and_the_time_at_the_door_are_limited(saves, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    monkeypatch.setattr(limits, "JOIN_SECONDS", 2)
    async with hosting(saves) as server:
        lingering = await server.join()
        with pytest.raises((OSError, asyncssh.Error)):
            await server.connect()
        await lingering.sees("a long time giving a name")


async def test_garbage_floods_and_stalls_harm_nobody_else(saves, monkeypatch):
    channels = []
    started = channel.GuestChannel.session_started
    monkeypatch.setattr(
        channel.GuestChannel, "session_started", lambda it: channels.append(it) or started(it)
    )
    async with hosting(saves) as server:
        ana, bo = await server.join("Ana"), await server.join("Bo")
        noisy, flooding = await server.join(), await server.join()
        await noisy.sees("watching")
        noisy.channel.change_terminal_size(60000, 60000)
        noisy.channel.write(b"\x1b[99999999999u\x1b[<0;9999;9999M" + Random(1).randbytes(4000))
        flooding.channel.write(b"?" * 100_000)
        await asyncio.wait_for(flooding.gone.wait(), 60)
        assert b"more than anyone types" in flooding.received
        await ana.sees("you rolled", "3")
        await bo.sees("Ana says 3")
        assert channels[2]._app.size.width <= 250

        monkeypatch.setattr(limits, "UNSENT_BYTES", 1000)
        bo.channel.pause_reading()
        for _ in range(40):
            channels[1]._write("." * 100_000)
        await ana.sees("Bo is away")


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
def test_openssh_plays_a_whole_game_at_a_headless_table_and_fetches_the_log(tmp_path):
    from tests.terminal import CIAOTUI, Terminal

    words = "host bot:honest --headless --seats 2 --listen 127.0.0.1 --port 0 --ladder 5 --goal 1"
    options = f"-F none -o StrictHostKeyChecking=no -o UserKnownHostsFile={tmp_path}/known".split()
    with subprocess.Popen([*CIAOTUI, *words.split()], stdout=subprocess.PIPE, text=True) as host:
        try:
            ssh, *invitation = host.stdout.readline().split()
            with Terminal([ssh, *options, *invitation]) as guest:
                guest.wait_for("What is your name?")
                guest.press("Ana\r")
                while (asked := guest.wait_for("you say?", "Believe ", "Rematch")) != "Rematch":
                    guest.press("3" if "say" in asked else "b")
                fetch = [ssh, *options, *invitation, "log"]
                log = subprocess.check_output(fetch, stdin=subprocess.DEVNULL)
                guest.press("\t")
                guest.wait_for("Fingerprint")
                guest.press(re.search(r"(\d) +Fingerprint", guest.text)[1])
                guest.wait_for(parse(log, "log").whole().fingerprint())
                host.terminate()
                guest.wait_for("The host has closed the table.")
                assert guest.wait_for_exit() == 0
                assert b"\x1b[?1049l" in guest.output
            assert host.wait(60) == 0
        finally:
            host.kill()
