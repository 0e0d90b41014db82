"""Notes, and keeping a game from elsewhere."""

import csv
import json
import re

import pytest

import ciaotui
from ciaotui.base.errors import CiaoError
from ciaotui.log.keeping import write_note
from ciaotui.log.saves import files
from ciaotui.rules.notes import TITLE, Notes
from tests.helpers import game_of, write

TURNS = "14- 11- " * 8 + "44-"
GAME = game_of(TURNS, id="abc")
HOSTILE = "=<b>*[x](y)</script> @all"


def test_a_note_changes_no_event_and_keeps_what_is_unknown(saves):
    path = write(GAME, saves / "game.json")
    document = json.loads(path.read_bytes()) | {
        "big": 10**30,
        "notes": {"by": "Cy", "turns": {"99": "x"}},
    }
    path.write_text(json.dumps(document))
    write_note(path, GAME, 2, " So\tsure\x1b ")
    assert json.loads(path.read_bytes()) == document | {
        "notes": {"by": "Cy", "turns": {"99": "x", "2": "So sure"}}
    }


def test_two_windows_lose_no_note(saves):
    path = write(GAME, saves / "game.json")
    write_note(path, GAME, 2, "one")
    write_note(path, GAME, TITLE, "Sunday")
    notes = write_note(path, GAME, 2, "two")
    assert notes == ciaotui.load(path).notes == Notes({TITLE: "Sunday", 2: "one / two"})
    assert write_note(path, GAME.with_notes(notes), 2, "") == Notes({TITLE: "Sunday"})


def test_no_note_is_written_into_another_game(saves):
    path = write(game_of("22-"), saves / "game.json")
    with pytest.raises(CiaoError, match="no longer holds this game"):
        write_note(path, GAME, 2, "one")


@pytest.mark.parametrize("notes", ["mine", [1], {"title": 5, "turns": ["a"]}, {"turns": {"1": 2}}])
def test_another_programs_notes_are_no_reason_to_refuse_a_log(saves, notes):
    path = write(GAME, saves / "game.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"notes": notes}))
    assert ciaotui.load(path).notes == Notes()


@pytest.mark.parametrize("suffix", [".json", ".ciao", ".html", ".md", ".txt", ".csv"])
def test_notes_travel_as_text_unless_rolls_or_names_are_hidden(run, tmp_path, suffix):
    path = write(
        GAME.with_notes(Notes({TITLE: "Lake", 2: f"{HOSTILE} Secret"})), tmp_path / "game.json"
    )
    out = tmp_path / f"out{suffix}"
    for option in ("--public", "--anonymize"):
        assert run("export", path, "-o", out, "--force", option)[0] == 0
        assert not {"Secret", "Lake"} & set(re.findall(r"\w+", out.read_text("utf-8")))
    run("export", path, "-o", out, "--force")
    text = out.read_text("utf-8")
    assert "Secret" in text
    if suffix in (".json", ".ciao", ".html"):
        assert ciaotui.load(out).notes == ciaotui.load(path).notes
    if suffix in (".html", ".md"):
        assert "<b>*" not in text
    if suffix == ".csv":
        assert list(csv.reader(text.splitlines()))[2][-1] == f"'{HOSTILE} Secret"


def test_a_game_that_is_kept_twice_counts_once_and_has_both_copies_notes(run, tmp_path, saves):
    mine = write(GAME.with_notes(Notes({1: "mine", 2: "both"})), tmp_path / "mine.json")
    theirs = write(GAME.with_notes(Notes({1: "theirs", 2: "both", 3: "new"})), tmp_path / "t.json")
    run("export", theirs, "-o", tmp_path / "theirs.ciao")
    before = mine.read_bytes()
    status, output, _ = run("import", mine, tmp_path / "theirs.ciao", theirs, mine)
    [kept] = files(saves)
    assert ciaotui.load(kept).notes == Notes({1: "mine / theirs", 2: "both", 3: "new"})
    assert (status, output.count("already"), mine.read_bytes()) == (0, 3, before)


def test_notes_too_long_to_join_are_both_kept(run, tmp_path, saves):
    paths = [write(GAME.with_notes(Notes({1: each * 400})), tmp_path / each) for each in "ab"]
    run("import", *paths, *paths)
    assert sorted(ciaotui.load(each).notes.on(1)[0] for each in files(saves)) == ["a", "b"]
    assert json.loads(run("stats", "--json")[1])["games"] == 1


def test_a_typed_game_is_kept_once_and_a_bad_file_stops_no_other(run, tmp_path, saves):
    text = tmp_path / "typed.txt"
    text.write_text("Players: Ana, Bo\n" + "1 4\n1 1\n" * 8 + "4 4\n")
    status, _, errors = run("import", text, tmp_path / "missing.json", text)
    assert (status, "missing.json" in errors, len(files(saves))) == (1, True, 1)
    assert ciaotui.load(files(saves)[0]).fingerprint() == GAME.fingerprint()
    assert json.loads(run("stats", saves, text, "--json")[1])["games"] == 1


def test_a_file_alone_opens_the_replay(run, tmp_path):
    path = write(GAME.with_notes(Notes({1: "Bold!"})), tmp_path / "friend.json")
    assert "Note: Bold!" in run(path, "--plain")[1]
    assert run("--plain", path) == run("replay", path, "--plain")
    assert "There is no command" in run("replya")[2]


def test_a_text_that_is_corrected_takes_the_place_of_one_that_knew_less(run, tmp_path, saves):
    def imported(first_turn):
        text = tmp_path / "typed.txt"
        text.write_text(f"Players: Ana, Bo\n{first_turn}\n1 1\n" + "1 4\n1 1\n" * 7 + "4 4\n")
        return run("import", text)[1]

    imported("? 4 # Hm")
    imported("1 4")
    [kept] = map(ciaotui.load, files(saves))
    assert (kept.turns[0].roll, kept.notes.on(1)) == (1, "Hm")
    assert "delete the wrong one" in imported("2 4")
