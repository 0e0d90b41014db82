import errno
import json
import multiprocessing
import os
import re
import shutil
import stat
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock, Timeout

from ciaotui.base import folders
from ciaotui.base.errors import IllegalMove, LogError, SaveError
from ciaotui.base.lines import plain
from ciaotui.features.records.library import entry_for, with_old_copies_marked
from ciaotui.features.records.stats import gather
from ciaotui.log import copies
from ciaotui.log import saves as folder
from ciaotui.log.loading import read
from ciaotui.log.savefile import Busy, SaveFile
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table.game.factory import Damaged, GameFactory
from ciaotui.wording import a_face
from tests.helpers import HOUSE, game_of, random_game, table_of, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


@posix
def test_saves_are_private_readable_by_name_and_never_overwritten(saves):
    players = [Player("../Al\\"), Player("김철수"), Player("CON:?")]
    paths = [GameFactory(saves).new(HOUSE, players).save.path for _ in range(3)]
    assert len(set(paths)) == 3
    assert re.fullmatch(r"\d{4}-\d\d-\d\d-\d{4}-Al-김철수-CON\.json", paths[0].name)
    assert {(path.parent, stat.S_IMODE(path.stat().st_mode)) for path in paths} == {(saves, 0o600)}


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_pauses_the_game_and_a_retry_makes_the_same_move(saves, monkeypatch, fault):
    table = table_of(saves, "34")
    before = table.save.path.read_bytes()

    def fail(_):
        raise OSError(fault, os.strerror(fault))

    with monkeypatch.context() as patch:
        patch.setattr(folders, "_flush", fail)
        table.step()
    assert os.strerror(fault).lower() in table.save_error
    assert (table.game.view(0).roll, table.save.path.read_bytes()) == (None, before)
    assert not list(saves.glob("*.draft"))
    with pytest.raises(IllegalMove, match="paused"):
        table.note_hint(0)
    table.retry()
    assert read(table.save.path).game.state.roll == table.game.view(0).roll == 3


@posix
@pytest.mark.parametrize("elsewhere", [None, "other"])
def test_a_folder_that_is_gone_is_made_again_or_replaced(saves, tmp_path, elsewhere):
    table = table_of(saves, "3", turns="22- 140")
    shutil.rmtree(saves)
    table.step()
    assert table.save_error
    table.retry(elsewhere and tmp_path / elsewhere)
    assert table.save.path.parent.name == (elsewhere or "saves")
    assert read(table.save.path).whole().events == table.game.events


def test_two_programs_cannot_resume_one_game(saves):
    path = write(game_of("3"), saves / "game.json")
    table = GameFactory(saves).resume(path)
    with pytest.raises(Busy, match="another ciaotui"):
        GameFactory(saves).resume(path)
    table.close()
    GameFactory(saves).resume(path).close()
    assert list(saves.iterdir()) == [path]


def test_resuming_keeps_fields_that_this_version_does_not_know(saves):
    path = write(game_of("3"), saves / "game.json")
    path.write_text(path.read_text().replace('"face"', '"mood": "sly", "face"'))
    path.write_text(path.read_text().replace('"first"', '"big": 18446744073709551617, "first"'))
    GameFactory(saves).resume(path).claim(0, 2)
    assert '"big": 18446744073709551617,' in path.read_text()
    assert [event.get("mood") for event in json.loads(path.read_bytes())["events"]] == [
        None,
        "sly",
        None,
    ]


def test_a_damaged_log_goes_on_in_a_new_file_and_is_never_changed(saves):
    path = write(game_of("22- 33- 4"), saves / "game.json")
    path.write_bytes(damaged := path.read_bytes()[:-12])
    with pytest.raises(Damaged, match="--recover"):
        GameFactory(saves).resume(path)
    table = GameFactory(saves).resume(path, recover=True)
    assert (len(table.game.turns), path.read_bytes()) == (2, damaged)
    assert [found for found, _ in folder.unfinished(saves)] == [table.save.path]


@pytest.mark.parametrize(
    ("game", "why"), [(copies.public(game_of("3")), "hidden"), (random_game(1), "over")]
)
def test_a_finished_game_or_a_hidden_roll_cannot_be_resumed(saves, game, why):
    with pytest.raises(LogError, match=why):
        GameFactory(saves).resume(write(game, saves / "game.json"))
    assert folder.latest_unfinished(saves) is None


def _play_into(pipe, script, where, seed):
    from ciaotui.app import main

    sys.stdin, sys.stdout = script.open(), open(pipe.fileno(), "w")  # noqa: SIM115, PTH123
    rules = "--ladder 20 --pawns 9 --goal 4"
    main(
        [*f"play Ana bot:novice bot:honest --plain {rules} --seed {seed}".split(), "--saves", where]
    )


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.slow
def test_a_kill_at_200_random_moments_loses_nothing_that_was_shown(tmp_path):
    import ciaotui.command_helpers.playing
    import ciaotui.plain.play  # noqa: F401

    rng, processes, open_rolls = Random(1), multiprocessing.get_context("fork"), 0
    script = tmp_path / "keys"
    script.write_text("1\nb\n" * 5000)
    for seed in range(200):
        where, (ours, theirs) = tmp_path / str(seed), processes.Pipe(duplex=False)
        child = processes.Process(target=_play_into, args=(theirs, script, str(where), seed))
        child.start()
        theirs.close()
        with open(ours.fileno(), closefd=False) as output:
            shown = "".join(output.readline() for _ in range(rng.randint(1, 40)))
            sum(range(rng.randrange(100_000)))
            child.kill()
            child.join()
            shown += output.read()
        [path] = folder.files(where)
        table = GameFactory(where).resume(path)
        game = table.game
        told = re.findall(r"Turn \d+\. .*? says (\d)", shown)
        assert told == [str(turn.claim) for turn in game.turns[: len(told)]]
        rolls = [t.roll for t in game.turns if t.seat == 0] + [game.view(0).roll]
        seen = re.findall(r"you rolled (.*)\.", shown)
        assert seen == [a_face(roll) for roll in rolls[: len(seen)]]
        open_rolls += len(seen) == len(rolls)
        table.close()
    assert open_rolls > 10


def test_a_file_that_a_scanner_holds_open_is_tried_again(tmp_path, monkeypatch):
    refusals = [PermissionError()] * 2
    replace = Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(folders, "_RETRY_WAITS", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    folders.write_whole(tmp_path / "game.json", b"new")
    assert (tmp_path / "game.json").read_bytes() == b"new"


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses")
def test_a_save_waits_for_another_program_to_close_the_file(saves, monkeypatch):
    table = table_of(saves, "3")
    with table.save.path.open() as scanner:
        monkeypatch.setattr(folders.time, "sleep", lambda seconds: scanner.close())
        table.step()
        assert (scanner.closed, table.save_error) == (True, None)


@posix
def test_on_macos_a_save_is_flushed_to_the_drive(tmp_path, monkeypatch):
    import fcntl

    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(folders, "fcntl", fcntl, raising=False)
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, call: calls.append(call))
    folders.write_whole(tmp_path / "game.json", b"new")
    assert calls == [51, 51]


def test_old_drafts_are_swept_and_nothing_else_is(tmp_path):
    old, young, other = (
        tmp_path / name for name in (f".{'a' * 12}.draft", f".{'b' * 12}.draft", ".draft")
    )
    for path in (old, young, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    folders.write_whole(tmp_path / "game.json", b"new")
    assert [path.exists() for path in (old, young, other)] == [False, True, True]


def test_a_sync_tools_old_copy_is_not_offered(saves):
    game = random_game(1, id="same")
    write(game, saves / "game.json")
    write(copies.before(game, game.start, 2), saves / "game (conflicted copy).json")
    os.utime(saves / "game.json", (0, 0))
    assert folder.latest_unfinished(saves) is None
    assert folder.latest(saves)[0] == saves / "game.json"
    entries = with_old_copies_marked(list(map(entry_for, folder.files(saves))))
    assert (plain(entries[0].result), entries[0].can_go_on) == ("an old copy", False)


def test_a_match_waits_whichever_of_its_files_was_touched_last(saves):
    for number in (2, 1):
        match = ev.Match("evening", number, 2)
        game = game_of("22-", rules=Rules(2, 1, 1), first=number - 1, id=str(number), match=match)
        os.utime(write(game, saves / f"{number}.json"), (9 - number, 9 - number))
    assert folder.latest_unfinished(saves) == saves / "2.json"


def test_copies_that_differ_are_named_and_the_first_to_finish_counts(saves):
    def course(turn, at):
        game = game_of(turn, rules=Rules(2, 1, 1), id="same")
        game.play(ev.Doubted(1, at=at))
        return game

    first = write(course("22", "2026-01-01T10:00:00Z"), saves / "b.json")
    later = write(course("X2", "2026-01-02T10:00:00Z"), saves / "a.json")
    stats = gather([saves])
    assert {record.name: record.wins for record in stats.records} == {"Ana": 1, "Bo": 0}
    assert stats.disputes == [(first, later)]
    [warning] = folder.diverged_copies(first, read(first).game)
    assert later.name in warning


def test_a_folder_where_every_name_seems_taken_is_given_up(saves, monkeypatch):
    tries = iter(range(100))

    def refuse(lock, **_):
        next(tries)
        raise Timeout(lock.lock_file)

    monkeypatch.setattr(FileLock, "acquire", refuse)
    with pytest.raises(SaveError, match="Cannot save the game in"):
        SaveFile(saves, game_of("")).append([])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_latest_game_goes_by_its_last_move_and_not_by_its_file(saves, encoding):
    days = {"latest": "2026-12-03", "older": "2026-12-02", "timeless": None}
    for written_at, (name, day) in enumerate(days.items()):
        game = game_of("11- 2", id=name, at=day and "2026-12-01T10:00:00Z")
        game.events[-1] = replace(game.events[-1], at=day and f"{day}T10:00:00Z")
        path = write(game, saves / f"{name}.json")
        path.write_bytes(path.read_text("utf-8").encode(encoding))
        os.utime(path, (written_at, written_at))
    assert [path.stem for path in folder.files(saves)] == list(days)
    assert folder.latest(saves)[0].stem == folder.latest_unfinished(saves).stem == "latest"


def test_a_log_that_is_too_damaged_to_tell_its_time_is_still_named(saves):
    chosen = write(game_of("1", at="2026-12-01T10:00:00Z"), saves / "game.json")
    os.utime(chosen, (0, 0))
    (saves / "cut.json").write_text('{"format": "ciao')
    [fault] = folder.damaged_since(saves, chosen)
    assert "cut.json" in fault
