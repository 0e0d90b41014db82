"""A network share that has no locks."""

import errno
import os
import tempfile

import pytest

import ciaotui
from ciaotui import settings
from ciaotui.log.savefile import Busy
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests import guestlist
from tests.helpers import table_of

fcntl = pytest.importorskip("fcntl")


@pytest.fixture(params=[errno.ENOLCK, errno.ENOTSUP], autouse=True)
def temporary(request, tmp_path, monkeypatch):
    """The only folder in which files can be locked."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    flock = fcntl.flock

    def flock_only_there(descriptor, operation):
        if not any(
            os.path.samestat(os.fstat(descriptor), each.stat()) for each in folder.iterdir()
        ):
            if operation != fcntl.LOCK_UN:
                raise OSError(request.param, os.strerror(request.param))
            return
        flock(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", flock_only_there)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_game_is_saved_and_still_guarded(saves, temporary):
    table = table_of(saves, "3")
    table.step()
    assert table.save_error is None
    with pytest.raises(Busy):
        GameFactory(saves).resume(table.save.path)
    with pytest.raises(Busy):
        ciaotui.load(table.save.path, reveal=True)
    table.close()
    assert ciaotui.load(table.save.path, reveal=True).state.roll == 3
    assert [*saves.iterdir(), *temporary.iterdir()] == [table.save.path]


def test_settings_are_stored():
    assert settings.store(lambda _: {"name": "Ana"}) is None
    assert settings.load()[0].name == "Ana"


def test_a_lobby_has_one_host(saves):
    lock = guestlist.lock_lobby(saves)
    assert lock.is_locked
    assert guestlist.lock_lobby(saves) is None
