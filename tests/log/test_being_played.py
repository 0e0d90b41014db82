"""What a second program may not do to a game that is being played."""

import io
import shutil

import pytest

import ciaotui
from tests.helpers import random_game, table_of, write


@pytest.fixture
def table(saves):
    table = table_of(saves, "3")
    table.step()
    yield table
    table.close()


@pytest.mark.parametrize("command", ["audit", "replay --plain", "replay", "export -o out.json"])
def test_no_command_reveals_it(table, run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy = shutil.copy(table.save.path, "copy.json")
    for file in ([], [table.save.path], [copy]):
        status, out, err = run(*command.split(), *file, "--reveal")
        assert (status, out, "is being played now" in err) == (1, "", True)
    assert not (tmp_path / "out.json").exists()


def test_nor_does_a_pipe(table, run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(table.save.path.read_bytes())))
    assert run("audit", "-", "--reveal")[:2] == (1, "")


def test_python_reveals_it_only_once_it_has_been_left(table, monkeypatch, tmp_path):
    monkeypatch.setenv("CIAOTUI_SAVES", str(tmp_path / "elsewhere"))
    with pytest.raises(ciaotui.CiaoError, match="is being played now"):
        ciaotui.load(table.save.path, reveal=True)
    assert ciaotui.load(table.save.path).state.roll is None
    table.close()
    assert ciaotui.load(table.save.path, reveal=True).state.roll == 3


def test_the_lock_of_a_program_that_was_killed_hides_nothing(table):
    table.close()
    path = table.save.path
    path.with_name(f".{path.name}.lock").touch()
    assert ciaotui.load(path, reveal=True).state.roll == 3


def test_no_export_replaces_it(table, run, tmp_path):
    before = table.save.path.read_bytes()
    other = write(random_game(1), tmp_path / "other.json")
    status, _, err = run("export", other, "-o", table.save.path, "--force")
    assert (status, "playing this game now" in err) == (1, True)
    assert table.save.path.read_bytes() == before
    table.close()
    assert run("export", other, "-o", table.save.path, "--force")[0] == 0


@pytest.mark.parametrize("command", ["resume --plain", "host --headless --new-codes --resume"])
@pytest.mark.parametrize("folder", ["saves", "elsewhere"])
def test_a_copy_cannot_be_resumed(table, run, tmp_path, command, folder):
    (tmp_path / folder).mkdir(exist_ok=True)
    copy = shutil.copy(table.save.path, tmp_path / folder / "copy.json")
    status, out, err = run(*command.split(), copy, "--saves", tmp_path / folder)
    assert (status, out, "is being played now" in err) == (1, "", True)
