"""Crashes, damage and a full disk."""

import errno
import sqlite3
import time
from contextlib import closing

import pytest

from ciaotui.features.hosting.club import store as stores
from ciaotui.features.hosting.club import words as says
from ciaotui.log import savefile
from ciaotui.table import commands as c
from ciaotui.table import words as table_says
from ciaotui.table.scheduler import do_what_is_due
from tests.club import open_club

pytestmark = pytest.mark.usefixtures("die")
MOVES = [(0, "Say 2"), (2, "Doubt"), (1, "Believe"), (1, "Say 1"), (0, "Believe"), (2, "Believe")]


def told(game):
    return [(turn.roll, turn.claim, turn.doubter) for turn in game.turns]


async def test_after_a_crash_at_any_write_no_move_that_was_taken_is_asked_again(
    saves, tmp_path, monkeypatch, die
):
    die[:] = [3]
    crashes = []
    taken = 0

    def crashing_after(write):
        def crashing(*args, **options):
            write(*args, **options)
            crashes.append((taken, club.as_after_a_crash(tmp_path / str(len(crashes)))))

        return crashing

    async with open_club(saves) as club:
        screens = await club.table("Ana", "Bo", "Cleo")
        with monkeypatch.context() as patch:
            patch.setattr(savefile, "write_whole", crashing_after(savefile.write_whole))
            patch.setattr(club.store, "keep_table", crashing_after(club.store.keep_table))
            for seat, label in MOVES:
                assert await screens[seat].tap(label) is None
                taken += 1
            await screens[2].sees("Say 4")
        expected = told(club.game_at(1))
    assert len(crashes) > len(MOVES)
    for taken, folder in crashes:
        async with open_club(folder) as club:
            back = [club.screen(each.code) for each in screens]
            for screen in back:
                screen.visit.return_to(1)
            rest = MOVES[taken:]
            if rest and has_made(club.club.table(1).room.live, taken):
                rest = rest[1:]  # It was saved, and the crash came before the reply.
            for seat, label in rest:
                assert await back[seat].tap(label) is None
            await back[2].sees("Say 4")
            assert told(club.game_at(1)) == expected


def has_made(live, move):
    state = live.game.state
    made = 3 * len(live.game.turns) + bool(state.claim) + len(live.answers)
    return made > move


async def test_a_roll_is_the_same_after_a_crash(saves, tmp_path, die):
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo")
        folder = club.as_after_a_crash(tmp_path / "after")
    die[:] = [4]
    async with open_club(folder) as club:
        ana = club.screen(ana.code)
        await ana.tap("Your roll")
        assert ana.snapshot.play.roll == 3


async def test_a_table_that_is_being_set_up_keeps_its_invitation_terms_and_host(saves, tmp_path):
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo", timer=20, starts=False)
        await ana.tap("Add a bot")
        invitation = ana.snapshot.host.invitation
        folder = club.as_after_a_crash(tmp_path / "after")
    async with open_club(folder) as club:
        club.join("Cleo", invitation)
        ana = club.screen(ana.code)
        await ana.tap("Your table is ready", "Start")
        assert [player.name for player in ana.snapshot.players] == ["Ana", "Bo", "bluffer", "Cleo"]
        assert ana.snapshot.timer == 20


async def test_a_sleeping_table_is_not_read_at_the_start(saves, monkeypatch):
    async with open_club(saves) as club:
        for screen in await club.table("Ana", "Bo"):
            screen.close()
        await club.asleep()
    monkeypatch.setattr(stores.Store, "state_of", lambda *_: pytest.fail("it was read"))
    async with open_club(saves) as club:
        assert "Your roll, against Bo." in club.screen(club.store.renew_code(1)).labels


async def test_a_damaged_log_stops_its_table_alone_and_is_left_as_it_is(saves, capsys):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        [log] = saves.glob("*.json")
        cleo, dan = await club.table("Cleo", "Dan")
        await ana.tap("Games")
        bo.close()
        await cleo.tap("Say 1")
        await dan.reaching(lambda: 1 not in club.club.awake or club.club.awake[1].room.is_closed)
        whole = log.read_bytes()
        log.write_bytes(whole[:-30])
        assert (await ana.tap("Your roll")).reason == says.TABLE_FAILED
        assert await dan.tap("Believe") is None
        assert log.read_bytes() == whole[:-30]
        assert log.name in capsys.readouterr().err
        log.write_bytes(whole)
        assert await ana.tap("Your roll", "Say 3") is None


async def test_an_error_at_one_table_stops_no_other_and_prints_no_secret(
    saves, capsys, monkeypatch
):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        cleo, dan = await club.table("Cleo", "Dan")

        def fail():
            raise ValueError(f"a secret of {ana.code}")

        monkeypatch.setattr(club.club.table(1).room.live, "step", fail)
        await ana.tap("Say 1")
        await bo.tap("Believe")
        await ana.sees(str(says.TABLE_FAILED))
        await cleo.tap("Say 1")
        assert await dan.tap("Believe", "Say 1") is None
        assert await bo.tap("Your roll|The game goes on", "Say 1") is None
        printed = capsys.readouterr().err
        assert "Table 1" in printed
        assert ana.code not in printed


def no_space(*args, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


async def test_a_log_that_cannot_be_saved_pauses_the_game_and_says_so(saves, monkeypatch):
    monkeypatch.setattr("ciaotui.table.limits.RETRY_SECONDS", 0.01)
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        with monkeypatch.context() as patch:
            patch.setattr(savefile, "write_whole", no_space)
            patch.setattr("ciaotui.features.hosting.club.club.write_whole", no_space)
            await ana.tap("Say 2")
            await bo.sees(str(table_says.CLUB_CANNOT_SAVE))
            assert bo.snapshot.play.view.claim is None
            assert not club.club.can_save()
        await bo.sees("Believe")
        assert club.club.can_save()


async def test_a_table_that_cannot_be_stored_stands_still_and_then_goes_on(saves):
    async with open_club(saves) as club:
        ana, bo, cleo = await club.table("Ana", "Bo", "Cleo", timer=20)
        room = club.club.table(1).room
        await ana.tap("Say 2")
        club.store._db.execute("PRAGMA query_only = ON")
        await bo.tap("Doubt")
        assert all(str(table_says.CLUB_CANNOT_SAVE) in each.text for each in (ana, bo, cleo))
        assert cleo.send(c.React(2, 0)) == table_says.CLUB_CANNOT_SAVE
        assert not club.club.can_save()
        an_hour_later = time.monotonic() + 3600
        room.clock = lambda: an_hour_later
        assert not do_what_is_due(room)
        club.store._db.execute("PRAGMA query_only = OFF")
        await club.club.look_after()
        assert cleo.prompt.seconds_left == 20
        await cleo.tap("Believe")
        await bo.sees("Say 4")
        assert club.game_at(1).turns[0].doubter == 1


async def test_nobody_can_claim_in_a_game_whose_start_is_not_stored(saves):
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo", starts=False)
        club.store._db.execute("PRAGMA query_only = ON")
        await ana.tap("Start")
        assert not do_what_is_due(club.club.table(1).room)
        assert str(table_says.CLUB_CANNOT_SAVE) in ana.text
        club.store._db.execute("PRAGMA query_only = OFF")
        await club.club.look_after()
        assert await ana.tap("Say 2") is None


def test_a_file_that_is_damaged_or_too_new_is_named_and_left_alone(saves, run):
    path = stores.path_in(saves)
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert "a newer ciaotui is needed" in run("members")[2]
    path.write_bytes(b"not a database" * 100)
    assert f"Cannot use {path}" in run("members")[2]
    assert path.read_bytes() == b"not a database" * 100
