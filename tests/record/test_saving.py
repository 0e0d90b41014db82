import errno
import json
import multiprocessing
import os
import re
import shutil
import stat
import sys
from random import Random

import pytest

from ciaotui.errors import IllegalMove, LogError
from ciaotui.record import saves as folder
from ciaotui.record import copies
from ciaotui.record.loading import read
from ciaotui.record.savefile import Busy
from ciaotui.words.turns import a_face
from ciaotui.rules.players import Player
from ciaotui.live.opening import Damaged, Opener
from tests.helpers import HOUSE, game_of, random_game, table_of, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


def test_a_move_is_on_disk_before_anyone_hears_of_it(saves):
    table, on_disk = table_of(saves, "3"), []
    table.listeners.append(lambda: on_disk.append(read(table.save.path).whole().events[-1]))
    table.step()
    table.claim(0, 4)
    assert on_disk == table.game.events[1:]


@posix
def test_saves_are_private_readable_by_name_and_never_overwritten(saves):
    players = [Player("../Al\\"), Player("김철수"), Player("CON:?")]
    paths = [Opener(saves).new(HOUSE, players).save.path for _ in range(3)]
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
        patch.setattr(os, "fsync", fail)
        table.step()
    assert os.strerror(fault).lower() in table.trouble
    assert (table.game.view(0).roll, table.save.path.read_bytes()) == (None, before)
    assert not list(saves.glob("*.draft"))
    with pytest.raises(IllegalMove, match="paused"):
        table.note_hint(0)
    table.retry()
    assert read(table.save.path).game.state.roll == table.game.view(0).roll == 3


@pytest.mark.parametrize("elsewhere", [None, "other"])
def test_a_folder_that_is_gone_is_made_again_or_replaced(saves, tmp_path, elsewhere):
    table = table_of(saves, "3", turns="22- 140")
    shutil.rmtree(saves)
    table.step()
    assert table.trouble
    table.retry(elsewhere and tmp_path / elsewhere)
    assert table.save.path.parent.name == (elsewhere or "saves")
    assert read(table.save.path).whole().events == table.game.events


def test_two_programs_cannot_resume_one_game(saves):
    path = write(game_of("3"), saves / "game.json")
    table = Opener(saves).resume(path)
    with pytest.raises(Busy, match="another ciaotui"):
        Opener(saves).resume(path)
    table.close()
    Opener(saves).resume(path).close()
    assert list(saves.iterdir()) == [path]


def test_resuming_keeps_fields_that_this_version_does_not_know(saves):
    path = write(game_of("3"), saves / "game.json")
    path.write_text(path.read_text().replace('"face"', '"mood": "sly", "face"'))
    Opener(saves).resume(path).claim(0, 2)
    assert [event.get("mood") for event in json.loads(path.read_bytes())["events"]] == [
        None,
        "sly",
        None,
    ]


def test_a_damaged_log_goes_on_in_a_new_file_and_is_never_changed(saves):
    path = write(game_of("22- 33- 4"), saves / "game.json")
    path.write_bytes(damaged := path.read_bytes()[:-12])
    with pytest.raises(Damaged, match="--recover"):
        Opener(saves).resume(path)
    table = Opener(saves).resume(path, recover=True)
    os.utime(path, (0, 0))
    assert (len(table.game.turns), path.read_bytes()) == (2, damaged)
    assert [found for found, _ in folder.unfinished(saves)] == [table.save.path]


@pytest.mark.parametrize(
    ("game", "why"), [(copies.public(game_of("3")), "hidden"), (random_game(1), "over")]
)
def test_a_finished_game_or_a_hidden_roll_cannot_be_resumed(saves, game, why):
    with pytest.raises(LogError, match=why):
        Opener(saves).resume(write(game, saves / "game.json"))
    assert folder.latest_unfinished(saves) is None


def _play_into(pipe, script, where, seed):
    from ciaotui.cli import main

    sys.stdin, sys.stdout = script.open(), open(pipe.fileno(), "w")  # noqa: SIM115, PTH123
    rules = "--ladder 20 --pawns 9 --goal 4"
    main(
        [*f"play Ana bot:novice bot:honest --plain {rules} --seed {seed}".split(), "--saves", where]
    )


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_200_random_moments_loses_nothing_that_was_shown(tmp_path):
    import ciaotui.cli.live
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
        table = Opener(where).resume(path)
        game = table.game
        told = re.findall(r"Turn \d+\. .*? says (\d)", shown)
        assert told == [str(turn.claim) for turn in game.turns[: len(told)]]
        rolls = [t.roll for t in game.turns if t.seat == 0] + [game.view(0).roll]
        seen = re.findall(r"You rolled (.*)\.", shown)
        assert seen == [a_face(roll) for roll in rolls[: len(seen)]]
        open_rolls += len(seen) == len(rolls)
        table.close()
    assert open_rolls > 10
