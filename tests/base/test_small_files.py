import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from ciaotui import settings
from ciaotui.base import small_files
from ciaotui.base.folders import config_folder
from ciaotui.features.puzzles import streak
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player

DAY = date(2027, 1, 31)
ANA = {"name": "Ana", "bot": None, "colour": "teal"}
BO = {"name": "Bo", "bot": None}


def save(data, name="settings.json"):
    config_folder().mkdir(exist_ok=True)
    path = config_folder() / name
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_read_as_an_editor_saves_them(encoding):
    save('{\r\n  // mine\r\n  "name": "José",\r\n}\r\n'.encode(encoding))
    assert settings.load() == (settings.Settings(name="José"), None)


@pytest.mark.parametrize("data", [b"{", b"[]", b'{"name": "Jos\xe9"}'])
def test_a_file_that_cannot_be_read_is_named_and_kept(data):
    path = save(data)
    found, notice = settings.load()
    assert found == settings.Settings()
    assert str(path) in notice
    assert str(path) in settings.store(lambda _: {"theme": "light"})
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("stored", "kept", "named"),
    [
        ({"theme": 3}, {}, "theme"),
        ({"name": []}, {}, "name"),
        ({"rules": {"ladder": 0, "pawns": 2, "goal": 1}}, {"rules": Rules(9, 2, 1)}, "ladder"),
        ({"rules": "junk"}, {}, "rules"),
        ({"aliases": {"a": 1, "b": "Bo"}}, {"aliases": {"b": "Bo"}}, "aliases"),
        ({"looks": [7, BO]}, {"looks": (Player("Bo"),)}, "looks"),
        (
            {"players": [ANA | {"bot": True}, BO]},
            {"players": (Player("Ana", colour="teal"), Player("Bo"))},
            "players.bot",
        ),
    ],
)
def test_a_wrong_value_costs_that_value_alone(stored, kept, named):
    save({"speed": "fast", **stored})
    found, notice = settings.load()
    assert found == settings.Settings(speed="fast", **kept)
    assert named in notice.rpartition("left out")[2]


def test_a_change_keeps_what_another_window_or_a_later_version_stored():
    path = save({"theme": "light", "aliases": {"bo": "Bob"}, "later": 1})
    settings.store(lambda now: now.after_renaming("Ana", "Anna"))
    found, _ = settings.load()
    assert found.theme == "light"
    assert found.aliases == {"bo": "Bob", "ana": "Anna", "anna": "Anna"}
    assert json.loads(path.read_bytes())["later"] == 1


def test_changes_at_the_same_moment_all_count():
    path = config_folder() / "count.json"

    def count(_):
        small_files.change(path, lambda stored: {"count": stored.get("count", 0) + 1})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(24)))
    assert small_files.read(path) == {"count": 24}


def test_two_windows_add_to_each_others_answers_and_the_first_stands():
    one = streak.Attempt(DAY, DAY)
    other = streak.Attempt(DAY, DAY)
    one.answer(False)
    one.answer(True)
    other.answer(True)
    assert streak.load() == {"2027-01-31": [False, True]}
    assert other.marks == [False]


def test_puzzles_answered_after_midnight_count_for_the_day_that_they_were_set():
    yesterday = date.today() - timedelta(1)
    attempt = streak.Attempt(yesterday, today=yesterday)
    for _ in range(streak.A_DAY):
        attempt.answer(True)
    assert streak.streak(streak.load(), date.today()) == 1


def test_another_days_puzzles_do_not_count():
    streak.Attempt(DAY - timedelta(1), DAY).answer(True)
    assert streak.load() == {}


@pytest.mark.parametrize("data", [b"{", b'{"version": 2}', b'{"version": 1, "days": 3}'])
def test_a_streak_that_cannot_be_read_is_named_and_kept(data):
    path = save(data, "puzzles.json")
    assert str(path) in streak.Attempt(DAY, DAY).answer(True)
    assert path.read_bytes() == data


def test_a_missing_comma_is_found():
    save(b'{\n"theme": "dark",\n"speed": "fast"\n"bell": false\n}')
    assert "damaged at line 4" in settings.load()[1]


def test_comments_are_kept_in_a_copy_that_is_named_and_never_written_over():
    for number in (1, 2):
        written = f'{{"theme": "light" // reason {number}\n}}'.encode()
        path = save(written)
        copy = path.with_name(f"settings-as-edited-{number}.json")
        assert str(copy) in settings.store(lambda _: {"speed": "fast"})
        assert copy.read_bytes() == written
    assert settings.store(lambda _: {"speed": "slow"}) is None
    assert settings.load()[0].theme == "light"


def test_aliases_that_were_edited_into_a_circle_hang_nothing():
    save({"aliases": {"ana": "Bo", "Ｂｏ": "Ana"}})
    assert settings.load()[0].is_renamed("Ana") is False


def test_a_link_stays_a_link(tmp_path):
    kept = tmp_path / "dotfiles.json"
    kept.write_text("{}")
    link = config_folder() / "settings.json"
    link.parent.mkdir()
    link.symlink_to(kept)
    assert settings.store(lambda _: {"name": "Ana"}) is None
    assert link.is_symlink()
    assert json.loads(kept.read_bytes())["name"] == "Ana"
