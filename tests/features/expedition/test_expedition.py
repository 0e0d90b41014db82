import io
import json
import shutil
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from ciaotui.base.blocks import as_text
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import config_folder
from ciaotui.bots.strangers import LEVELS, TELLS, tells_of
from ciaotui.features.expedition import notes as expedition_notes
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.expeditions import evidence_on
from ciaotui.features.expedition.progress import TellGuess, strangers_on
from ciaotui.features.expedition.tell_words import counter, told
from ciaotui.log import saves as saves_folder
from tests.features.expedition.expeditions import ANA, DAY, after
from tests.helpers import GOLDEN

FIVE = strangers_on(DAY)


def wrong_for(meeting):
    return [each for each in candidates(meeting.stranger, meeting.sought) if each != meeting.sought]


def test_each_day_goes_from_easy_to_hard_and_no_tell_comes_two_days_running():
    days = [list(map(tells_of, strangers_on(DAY + timedelta(days)))) for days in range(120)]
    for five in days:
        assert [bool(tells[0].when) for tells in five] == [False, True, True, True, True]
        assert five[-1] in LEVELS[-1]
    met = [{tell for tells in five for tell in tells} for five in days]
    assert all(len(tells) == 6 for tells in met)
    assert not any(today & tomorrow for today, tomorrow in pairwise(met))
    assert set().union(*met) == set(TELLS)


@pytest.mark.parametrize(
    ("before", "later", "beaten", "lives"),
    [("W", "", 1, 3), ("L", "W", 1, 3), ("L", "L", 0, 2), ("LL", "W", 1, 2), ("WL", "", 1, 3)],
)
def test_a_named_tell_counts_as_a_win(saves, before, later, beaten, lives):
    expeditions = after(saves, before)
    meeting = expeditions.on(DAY).met[0]
    expeditions.guess(meeting, meeting.sought)
    expedition = after(saves, later).on(DAY)
    assert (expedition.beaten, expedition.lives) == (beaten, lives)


def test_one_that_an_earlier_release_began_goes_on_by_its_rules(saves):
    shutil.copytree(GOLDEN / "expedition-1.2.0", saves)
    expeditions = after(saves, "")
    before = expeditions.on(DAY)
    meeting = before.met[-1]
    assert expeditions.guess(meeting, meeting.sought).score == meeting.score
    now = after(saves, "WWWW").on(DAY)
    assert [each.stranger for each in now.meetings] == [each.stranger for each in before.meetings]
    assert (now.beaten, now.lives) == (3, before.lives)
    assert saves_folder.latest_unfinished(saves) is None


@pytest.mark.parametrize(
    ("results", "beaten", "lives"),
    [("WL", 0, 3), ("WLW", 1, 3), ("LL", 0, 2), ("WLLW", 0, 2), ("LLWWLWLWW", 2, 1)],
)
def test_progress_is_folded_from_the_logs(saves, results, beaten, lives):
    expedition = after(saves, results).on(DAY)
    assert (expedition.beaten, expedition.lives, expedition.is_under_way) == (beaten, lives, True)


@pytest.mark.parametrize(
    ("results", "shared"), [("WWLLLLLL", "✅❌⬛⬛⬛\n"), ("LL" + "W" * 10, "✅✅✅✅✅ ♥♥\n")]
)
def test_it_ends_with_the_last_life_or_the_last_stranger(saves, results, shared):
    expeditions = after(saves, results)
    assert shared in says.for_chat(expeditions.on(DAY))
    assert expeditions.usual_day() == date.today()
    with pytest.raises(CiaoError, match="is over"):
        expeditions.next_game(DAY, ANA)


def test_a_game_that_was_left_is_taken_up_on_a_later_day(saves):
    table = after(saves, "W").next_game(DAY, ANA)
    table.step()
    table.close()
    expeditions = after(saves, "")
    assert expeditions.usual_day() == DAY
    again = expeditions.next_game(DAY, ANA)
    again.close()
    assert again.game.events == table.game.events
    assert (again.game.start.first, again.seed) == (1, None)


def test_a_copy_of_a_log_counts_once(saves):
    after(saves, "L")
    shutil.copy(next(saves.glob("*.json")), saves / "copy.json")
    assert after(saves, "").on(DAY).lives == 3


def test_a_wrong_guess_takes_another_game_even_after_a_restart(saves):
    assert not after(saves, "").on(DAY).met[0].may_guess
    expeditions = after(saves, "L")
    meeting = expeditions.on(DAY).met[0]
    assert not expeditions.guess(meeting, wrong_for(meeting)[0]).may_guess
    assert not after(saves, "").on(DAY).met[0].may_guess
    assert after(saves, "L").on(DAY).met[0].may_guess


def test_the_last_stranger_has_two_tells_to_name_in_a_row(saves):
    expeditions = after(saves, "W" * 9)
    meeting = expeditions.on(DAY).met[-1]
    for tell in meeting.tells:
        assert meeting.sought == tell
        meeting = expeditions.guess(meeting, tell)
    guide = as_text(says.field_guide(expeditions.begun()))
    assert "Tells found: 6 of 40." in guide
    assert f"★ {told(meeting.tells[1])}" in guide


def test_the_field_guide_keeps_quiet_about_a_stranger_who_still_stands(saves):
    expeditions = after(saves, "WWLL")
    beaten, standing = expeditions.on(DAY).met
    guide = as_text(says.field_guide(expeditions.begun()))
    assert f"✓ {told(beaten.tells[0])}" in guide
    assert told(standing.tells[0]) not in guide


@pytest.mark.parametrize("damage", ['{"matches": {"a', '{"matches": 3}', '{"version": 9}'])
def test_a_damaged_file_loses_no_game_and_is_left_as_it_is(saves, damage):
    path = config_folder() / "expeditions.json"
    path.parent.mkdir(parents=True)
    path.write_text(damage)
    expeditions = after(saves, "WWL")
    meeting = expeditions.on(DAY).met[1]
    expeditions.guess(meeting, meeting.sought)
    assert "Your games are safe" in expeditions.notice
    assert expeditions.on(DAY).met[1].named
    assert path.read_text() == damage


def test_the_first_version_of_the_file_opens(saves):
    config_folder().mkdir(parents=True)
    shutil.copy(GOLDEN / "expeditions-1.json", config_folder() / "expeditions.json")
    kept = {
        "expedition-2026-12-01-1-5f2c": [
            TellGuess("x_is_1", 1),
            TellGuess("doubts_big its_rung high", 2),
        ]
    }
    assert expedition_notes.load(saves) == (kept, [], None)


def test_the_second_version_of_the_file_opens():
    config_folder().mkdir(parents=True)
    shutil.copy(GOLDEN / "expeditions-2.json", config_folder() / "expeditions.json")
    guesses, [result], _ = expedition_notes.load(Path("/games"))
    assert guesses == {"expedition-2026-12-01-1-5f2c": [TellGuess("x_is_1", 1)]}
    assert (result.path.name, result.winners, result.game) == ("first.json", (1,), 1)


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda path: path.write_bytes(path.read_bytes()[:900]),
        lambda path: path.write_bytes(b"\0" * 100),
    ],
    ids=["deleted", "cut", "zeroed"],
)
def test_a_lost_log_costs_no_life_or_win_and_is_named(saves, harm):
    before = after(saves, "LLW").on(DAY)
    lost = before.games[1].path
    harm(lost)
    expeditions = after(saves, "")
    now = expeditions.on(DAY)
    assert (now.lives, len(now.games), now.unfinished) == (2, 3, [])
    assert lost.name in expeditions.notice_on(DAY)
    assert [bool(game.turns) for game in evidence_on(now.met[0]).games] == [True, False, True]
    assert after(saves, "W").on(DAY).beaten == 1


def test_the_answers_as_json(run):
    status, out, _ = run("expedition", "--json", "--date", DAY)
    found = json.loads(out)
    assert (status, found["date"]) == (0, "2026-12-01")
    assert [each["bot"] for each in found["strangers"]] == FIVE
    assert [len(each["tells"]) for each in found["strangers"]] == [1, 1, 1, 1, 2]
    assert all(each["safe"] < each["counter"] <= each["best"] for each in found["strangers"])


def typing(monkeypatch, *lines):
    typed = "".join(f"{each}\n" for each in lines).encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))


def test_line_mode_has_the_evidence_the_replay_and_the_guess(run, saves, monkeypatch):
    meeting = after(saves, "L").on(DAY).met[0]
    right = candidates(meeting.stranger, meeting.sought).index(meeting.sought) + 1
    typing(monkeypatch, "1", "s", "1.2", right, "", "g", "d", "soon", "q")
    status, out, _ = run("expedition", "--plain")
    assert status == 0
    for text in (
        "4, on a 4: ",
        "Its rung: below rung 4",
        "Turn 2.",
        "You found it!",
        "Type a date",
    ):
        assert text in out
    assert out.index("You found it!") < out.index(counter(meeting.sought))


def test_records_set_strangers_apart(run, saves):
    name = after(saves, "WWL").on(DAY).met[0].name
    out = run("stats")[1]
    assert "2 strangers met\nAna 2 : 1 the strangers" in out
    assert name not in out


def test_guesses_belong_to_the_games_that_they_were_made_on(saves, tmp_path):
    expeditions = after(saves, "L")
    meeting = expeditions.on(DAY).met[0]
    assert expeditions.guess(meeting, meeting.sought).named
    assert not after(tmp_path / "other", "L").on(DAY).met[0].named


def test_the_coach_weighs_none_of_a_strangers_decisions(run, saves):
    after(saves, "L")
    turns = json.loads(run("audit", "--coach", "--json")[1])["turns"]
    assert {each["seat"] for turn in turns for each in turn["decisions"]} == {0}


def test_an_anonymized_game_has_no_date_and_is_no_match_to_go_on_with(saves, run):
    [meeting, *_] = after(saves, "WW").on(DAY).meetings
    copy = saves / "copy.json"
    assert run("export", meeting.games[0].path, "-o", copy, "--anonymize")[0] == 0
    assert str(DAY.year) + "-" not in copy.read_text()
    assert saves_folder.latest_unfinished(saves) is None
