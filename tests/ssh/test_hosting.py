"""A table on the loopback, with guests that speak SSH."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager
from random import Random

import asyncssh
import pyte
import pytest

from ciaotui.folders import config_folder
from ciaotui.record.loading import parse, read
from ciaotui.record.copies import for_guests
from ciaotui.rules.events import Doubted
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.ssh import door, headless, limits
from ciaotui.ssh.host import Hosting
from ciaotui.ssh.server import Server
from ciaotui.table import guestlist, table
from ciaotui.table import room as rooms
from ciaotui.table.guestlist import Address
from ciaotui.live.opening import Opener
from ciaotui.table.pacer import Pacer
from ciaotui.table.room import Room
from tests.helpers import GOLDEN, HOUSE, NAMES, game_of
from tests.screen import screen

CLIENT = {
    "known_hosts": None,
    "client_keys": None,
    "agent_path": None,
    "config": None,
    "gss_host": None,
}


class Guest(asyncssh.SSHClientSession):
    def __init__(self):
        self.screen, self.received = pyte.Screen(80, 24), b""
        self._stream, self._news, self.gone = (
            pyte.ByteStream(self.screen),
            asyncio.Event(),
            asyncio.Event(),
        )

    def data_received(self, data, datatype):
        self.received += data
        self._stream.feed(data)
        self._news.set()

    def connection_lost(self, exc):
        self.gone.set()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def code(self):
        return re.search(rb"(\S+)@127", self.received)[1].decode()

    async def sees(self, text, then=""):
        while text not in self.text:
            self._news.clear()
            try:
                await asyncio.wait_for(self._news.wait(), 30)
            except TimeoutError:
                raise AssertionError(f"never saw {text}:\n{self.text}") from None
        if then:
            self.channel.write(then.encode())


class Venue:
    def __init__(self, room):
        self.room, self.server = room, Server(room, Address("127.0.0.1", 0))

    def connect(self, code=None):
        return asyncssh.connect(
            "127.0.0.1", self.server.door.port, username=code or self.room.code, **CLIENT
        )

    async def join(self, name=None, code=None):
        connection = await self.connect(code)
        channel, guest = await connection.create_session(
            Guest, term_type="xterm", term_size=(80, 24), encoding=None
        )
        guest.connection, guest.channel = connection, channel
        if name:
            await guest.sees("What is your name?", f"{name}\r")
            await guest.sees("way back")
        return guest

    async def cut_off_and_back(self, guest):
        guest.connection.abort()
        return await self.join(code=guest.code)


@asynccontextmanager
async def serving(room):
    venue = Venue(room)
    task = asyncio.create_task(venue.server.run(0))
    try:
        yield venue
    finally:
        apps = [visit._task for visit in venue.server.visits]
        task.cancel()
        await asyncio.wait([task, *apps])


def for_two(saves, rules=HOUSE):
    return serving(Room(Opener(saves), rules, seats=2, starts_itself=True))


@pytest.fixture(autouse=True)
def die(monkeypatch):
    faces = [3, 1]
    monkeypatch.setattr(table, "rolls", lambda seed: iter(faces * 100))
    return faces


async def test_a_guest_who_is_cut_off_in_any_phase_gets_the_seat_and_the_roll_back(saves):
    async with for_two(saves, Rules(4, 1, 1)) as venue:
        ana = await venue.cut_off_and_back(await venue.join("Ana"))
        await ana.sees("your own way back")
        bo = await venue.join("Bo")
        await ana.sees("you rolled a 3")
        ana.connection.abort()
        await bo.sees("Away: Ana")
        ana = await venue.join(code=ana.code)
        await ana.sees("you rolled a 3", "4")
        await bo.sees("Ana says 4")
        assert b"\a" in bo.received
        bo = await venue.cut_off_and_back(bo)
        await bo.sees("Ana says 4", "b")
        await bo.sees("Ana wins")
        bo = await venue.cut_off_and_back(bo)
        await bo.sees("Ana wins", "v")
        await bo.sees("Ana rolls a 3 and says 4", "eq")
        await bo.sees("Rematch", "r")
        await ana.sees("Rematch 1/2", "r")
        await bo.sees("Bo, you rolled")
    assert ana.code.encode() not in bo.received
    assert not any(
        code in path.read_text() for path in saves.iterdir() for code in (ana.code, venue.room.code)
    )


async def test_the_bytes_sent_to_others_do_not_tell_a_hidden_roll(tmp_path, die, monkeypatch):
    # The test makes each move, so that every screen draws every state.
    monkeypatch.setattr(Pacer, "_wait", lambda pacer: None)

    async def received(roll):
        die[0] = roll
        async with for_two(tmp_path / str(roll)) as venue:
            for name in ("Ana", "Bo"):
                venue.room.sit(name, guestlist.digest(name))
            table, guests = venue.room.table, [await venue.join(code="Bo"), await venue.join()]
            for move, seen in (
                (list, ["Ana rolls in secret"] * 2),
                (table.step, ["Waiting for Ana"] * 2),
                (lambda: table.claim(0, 3), ["Believe ", "Waiting for Bo"]),
                (lambda: (table.answer({1: "believe"}), table.step()), ["Bo rolls in secret"] * 2),
            ):
                move()
                for guest, text in zip(guests, seen, strict=True):
                    await guest.sees(text)
            async with venue.connect() as connection:
                log = json.loads((await connection.run("log")).stdout)["events"]
            port = b"%d" % venue.server.door.port
        # How rows are grouped into frames is a matter of timing, so the distinct rows are compared.
        sent = (guest.received.replace(port, b"") for guest in guests)
        rows = [set(re.split(rb"\x1b\[\d+;\d+H|\n", each)) for each in sent]
        return rows, [event.get("face") for event in log]

    assert await received(3) == await received(1) == await received("X")


def test_the_log_of_a_running_game_hides_the_answers_that_did_not_count():
    def log(far_answer):
        game = game_of("14", NAMES[:3])
        game.play(Doubted(1, (None, "doubt", far_answer)))
        return for_guests(game).events

    assert log("doubt") == log("believe")


async def test_after_a_crash_guests_rejoin_with_the_codes_that_they_have(saves):
    async with for_two(saves) as venue:
        ana, bo = await venue.join("Ana"), await venue.join("Bo")
        await ana.sees("you rolled a 3")
    await bo.sees("The host has closed the table")
    room = Room(Opener(saves), HOUSE)
    room.resume(Opener(saves).resume(venue.room.table.save.path))
    assert room.address == ("127.0.0.1", venue.server.door.port, None)
    async with serving(room) as again:
        await (await again.join(code=ana.code.upper())).sees("Ana, you rolled a 3")
        await (await again.join(code=venue.room.code)).sees("you are watching")
    assert again.server.door.particulars[0] == venue.server.door.particulars[0]


async def test_without_a_host_a_bot_minds_the_seat_of_a_guest_who_stays_away(saves, monkeypatch):
    monkeypatch.setattr(headless, "AWAY_SECONDS", 0)
    async with for_two(saves) as venue:
        headless.Steward(venue.room)
        ana, bo = await venue.join("Ana"), await venue.join("Bo")
        ana.connection.abort()
        await bo.sees("Ana says")
        await (await venue.join(code=ana.code)).sees("Waiting for Bo")
        assert venue.room.table.game.bots == (None, None)


def test_the_golden_guest_list_opens():
    (config_folder() / "hosted").mkdir(parents=True)
    shutil.copy(
        GOLDEN / "hosted-v1.json",
        config_folder() / "hosted" / "ac827755630def6afdf62e61db302a14.json",
    )
    seats = ["host", guestlist.digest("budov-kuras-sinid-makam"), ""]
    assert guestlist.find(read(GOLDEN / "log-v1.json").game.start) == (
        "lusab-babad-gutih-tugad",
        seats,
        ("127.0.0.1", 2222, None),
    )


def test_codes_use_all_of_their_64_bits():
    columns = zip(*(guestlist.new_code() for _ in range(2000)), strict=True)
    assert sum((len(set(column)) - 1).bit_length() for column in columns) == 64


async def test_the_host_runs_the_lobby_and_hands_a_seat_to_a_bot_and_back(saves):
    venue = Venue(Room(Opener(saves), HOUSE, [Player("Host")]))
    async with screen(saves, lambda app: Hosting(app, venue.server)) as ui:
        assert venue.server.door.command(venue.room.code) in ui.text
        assert all(each in ui.text for each in venue.server.door.particulars)
        bo = await venue.join("Bo")
        await ui.click("Add a bot")
        await ui.click("Rules")
        await ui.press("left", "escape")
        await bo.sees("ladder 6")
        await ui.click("Start")
        await ui.until("Host, you rolled a 3")
        bo.connection.abort()
        await ui.press("3")
        await ui.until("Away: Bo")
        await ui.press("m", "down", "down", "enter", "2")
        await ui.until("Bo (away, expert plays)")
        bo = await venue.join(code=bo.code)
        await bo.sees("Host says 3")
        await ui.press("enter", "2")
        assert venue.room.table.game.bots[1] is None
        await ui.press("enter", "2")
        await bo.gone.wait()
        assert not venue.room.admits(bo.code)
        assert bo.code not in ui.text
        await ui.press("escape", "escape", "2")


async def test_the_home_screen_hosts_and_takes_a_hosted_game_up_again(saves, monkeypatch):
    monkeypatch.setattr(door, "local_address", lambda: "127.0.0.1")
    monkeypatch.setattr(rooms, "Address", lambda: Address(port=0))
    async with screen(saves) as ui:
        await ui.press("o")
        invitation = re.search(r"ssh -p \S+ \S+", ui.text)[0]
        await ui.click("Add a bot")
        await ui.click("Start")
        await ui.until("you rolled a 3")
        await ui.press("escape", "2")
        await ui.until("Play against")
        await ui.press("r", "1")
        await ui.until("you rolled a 3")
        await ui.press("m")
        assert invitation in ui.text


async def test_a_guest_gets_the_game_and_nothing_else(saves):
    async with for_two(saves) as venue:
        port = venue.server.door.port
        for attempt in (
            lambda connection: connection.run("ls"),
            lambda connection: connection.run("log; ls"),
            lambda connection: connection.start_sftp_client(),
            lambda connection: connection.open_connection("127.0.0.1", port),
            lambda connection: connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port),
        ):
            async with venue.connect() as connection:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt(connection)
        async with venue.connect() as connection:
            assert "ssh -t" in (await connection.run(input="")).stderr
        ana = await venue.join("Ana")
        await ana.sees("Settings", "\r")
        await ana.sees("Theme", "\x1b[C")
        await ana.sees("light")
    assert [path.name for path in config_folder().iterdir()] == ["ssh_host_key"]


async def test_wrong_codes_are_refused_and_then_slowed(saves, monkeypatch):
    waits, sleep = [], asyncio.sleep
    async with for_two(saves) as venue:
        monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(waits.append(seconds) or 0))
        for _ in range(7):
            with pytest.raises(asyncssh.DisconnectError, match="does not open"):
                await venue.connect("babad-babad-babad-babad")
        assert waits.count(limits.WRONG_CODE_SECONDS) == 2
        (await venue.connect()).close()


async def test_connections_and_the_time_at_the_door_are_limited(saves, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    async with for_two(saves) as venue:
        lingering = await venue.join()
        await lingering.sees("What is your name?")
        with pytest.raises((OSError, asyncssh.Error)):
            await venue.connect()
        [caller] = venue.server.callers
        monkeypatch.setattr(limits, "CONNECTIONS", 2)
        monkeypatch.setattr(limits, "WATCHERS", 1)
        await (await venue.join()).sees("no more room")
        caller._close_if_idle()
        await lingering.sees("a long time giving a name")


async def test_garbage_floods_and_stalls_harm_nobody_else(saves, monkeypatch):
    async with for_two(saves) as venue:
        ana, bo = await venue.join("Ana"), await venue.join("Bo")
        noisy, flooding = await venue.join(), await venue.join()
        await noisy.sees("watching")
        noisy.channel.change_terminal_size(60000, 60000)
        noisy.channel.write(b"\x1b[99999999999u\x1b[<0;9999;9999M" + Random(1).randbytes(4000))
        flooding.channel.write(b"?" * 100_000)
        await flooding.gone.wait()
        assert b"more than anyone types" in flooding.received
        await ana.sees("you rolled", "3")
        await bo.sees("Ana says 3")
        assert all(visit._app.size.width <= 250 for visit in venue.server.visits)

        monkeypatch.setattr(limits, "UNSENT_BYTES", 1000)
        [visit] = [each for each in venue.server.visits if each.code == bo.code]
        bo.channel.pause_reading()
        for _ in range(40):
            visit.write("." * 100_000)
        await ana.sees("Away: Bo")


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
def test_openssh_plays_a_whole_game_at_a_headless_table_and_fetches_the_log(tmp_path):
    import subprocess

    from tests.terminal import CIAOTUI, Terminal

    words = "host bot:novice --headless --seats 2 --listen 127.0.0.1 --port 0"
    with subprocess.Popen([*CIAOTUI, *words.split()], stdout=subprocess.PIPE, text=True) as host:
        try:
            ssh, *invitation = host.stdout.readline().split()
            options = [
                "-F",
                "none",
                "-o",
                "StrictHostKeyChecking=no",
                "-o",
                f"UserKnownHostsFile={tmp_path}/known",
            ]
            with Terminal([ssh, *options, *invitation]) as guest:
                guest.wait_for("What is your name?")
                guest.send("Ana\r")
                while (
                    asked := guest.wait_for("What do you say?", "Believe ", "Fingerprint")
                ) != "Fingerprint":
                    guest.send("3" if "say" in asked else "b")
                    guest.read(30)
                log = subprocess.check_output(
                    [ssh, *options, *invitation, "log"], stdin=subprocess.DEVNULL
                )
                guest.wait_for(parse(log, "log").whole().fingerprint())
                host.terminate()
                guest.wait_for("The host has closed the table.")
                assert guest.wait_for_exit() == 0
                assert b"\x1b[?1049l" in guest.output
            assert host.wait(60) == 0
        finally:
            host.kill()
