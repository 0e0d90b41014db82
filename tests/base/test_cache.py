import os

import pytest

from ciaotui.base import cache
from ciaotui.base.folders import cache_folder
from ciaotui.features.records import stats
from ciaotui.rules.options import Rules
from tests.helpers import HOUSE, random_game, write

SHORT = Rules(5, 2, 1)


@pytest.fixture(autouse=True)
def empty_cache(own_folders, tmp_path, monkeypatch):
    monkeypatch.setenv("CIAOTUI_CACHE", str(tmp_path / "cache"))


def test_the_least_used_results_go_and_other_files_stay(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 250)
    for age, name in enumerate(["tallies-used", "tallies-unused"], 1):
        cache.store(name, bytes(100))
        os.utime(cache.path_for(name), (age, age))
    (cache_folder() / "thesis.bin").write_bytes(bytes(300))
    cache.load("tallies-used")
    cache.store("tallies-new", bytes(100))
    kept = {path.stem for path in cache_folder().iterdir()}
    assert kept == {"tallies-used", "tallies-new", "thesis"}


def test_other_code_does_not_find_these_results(monkeypatch):
    before = cache.name_for("tallies", "saves")
    monkeypatch.setattr(cache, "_CODE", "upgraded")
    assert cache.name_for("tallies", "saves") != before


def test_records_follow_an_edit_that_keeps_a_files_size_and_time(saves, monkeypatch):
    def records():
        return [(each.name, each.games, each.lies) for each in stats.gather([saves]).records]

    path = write(random_game(1, ("Ana", "Bo"), HOUSE), saves / "game.json")
    first = records()
    with monkeypatch.context() as patch:
        patch.delattr(stats, "_game_that_counts")
        assert records() == first
    times = path.stat()
    path.write_bytes(path.read_bytes().replace(b"Ana", b"Ann"))
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert records() == [("Ann", *first[0][1:]), first[1]]
