"""What a release offered still works, and what it stored still opens. Never edit a golden file."""

import json
import shutil
from datetime import date

import pytest

import ciaotui
from ciaotui import settings
from ciaotui.app.arguments import parse
from ciaotui.base.folders import config_folder
from ciaotui.features.expedition.expeditions import Expeditions
from ciaotui.features.puzzles import streak
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.codes import digest
from tests.club import open_club
from tests.helpers import GOLDEN, holds
from tests.surface import flags, python_surface

LOG = GOLDEN / "log-v1.json"
RELEASES = {path.stem: json.loads(path.read_bytes()) for path in GOLDEN.glob("release-*.json")}
each_release = pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)


def put(golden, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(GOLDEN / golden, path)


@each_release
def test_commands_keep_their_flags(release):
    assert holds(flags(), release["flags"])
    assert parse(["host", "--resume"]).resume == ""


@each_release
def test_json_output_keeps_its_fields_and_values(release, run, monkeypatch):
    monkeypatch.chdir(GOLDEN)
    for command, recorded in release["json"].items():
        assert holds(json.loads(run(*command.split())[1]), recorded), command


@each_release
def test_the_python_surface(release):
    assert holds(python_surface(LOG), release["python"])


def test_a_page_of_the_first_release_opens_whole():
    assert ciaotui.load(GOLDEN / "page-v1.html").events == ciaotui.load(LOG).events


@pytest.mark.parametrize("golden", [f"settings-v{version}.json" for version in (1, 2, 3, 4)])
def test_settings_open_whole_and_are_stored_whole(golden):
    path = config_folder() / "settings.json"
    put(golden, path)
    found, notice = settings.load()
    path.unlink()
    assert notice is None
    assert found.rules.ladder == 6
    assert settings.store(lambda _: vars(found)) is None
    recorded = json.loads((GOLDEN / golden).read_bytes()) | {"version": settings.VERSION}
    assert holds(json.loads(path.read_bytes()), recorded)


@pytest.mark.parametrize("golden", [f"hosted-v{version}.json" for version in (1, 2, 3, 4)])
def test_guest_lists_open_whole(golden):
    put(golden, config_folder() / "hosted" / "ac827755630def6afdf62e61db302a14.json")
    found = guestlist.load(ciaotui.load(LOG).start)
    assert holds(found.model_dump(mode="json"), json.loads((GOLDEN / golden).read_bytes()))
    assert found.seats[1] == digest("budov-kuras-sinid-makam")


def test_a_streak_opens_whole():
    put("puzzles-v1.json", config_folder() / "puzzles.json")
    assert streak.streak(streak.load(), date(2027, 2, 1)) == 2


def test_a_log_with_a_match_looks_and_guesses_opens_whole():
    game = ciaotui.load(GOLDEN / "log-v1-match.json")
    assert (game.start.match.first_to, game.start.players[0].letter) == (3, "Z")
    assert game.turns[1].guesses == ("lie", None, None)


def test_a_page_with_a_head_start_opens_whole():
    log = ciaotui.load(GOLDEN / "log-v2-head-start.json")
    assert ciaotui.load(GOLDEN / "page-v2.html").events == log.events


def test_an_expedition_keeps_its_strangers_and_its_result(saves):
    shutil.copytree(GOLDEN / "expedition-1.2.0", saves)
    expedition = Expeditions(GameFactory(saves)).on(date(2026, 12, 1))
    assert [meeting.stranger for meeting in expedition.meetings] == [
        "stranger-20778",
        "stranger-84260",
        "stranger-31307",
        "stranger-20482",
        "stranger-13615",
    ]
    assert (expedition.beaten, expedition.lives, len(expedition.games)) == (1, 2, 5)


@pytest.mark.parametrize("golden", ["log-v1-tutorial.json", "page-1.3.0.html"])
def test_a_tutorial_keeps_its_scripted_turns(golden):
    game = ciaotui.load(GOLDEN / golden)
    assert (game.start.scripted_turns, game.finished) == (7, True)


async def test_a_club_keeps_its_members_tables_answers_and_games(saves):
    shutil.copytree(GOLDEN / "club-v1", saves)
    async with open_club(saves) as club:
        assert club.store.club().code == "club"
        bo = club.screen("bo")
        await bo.tap("Ana won. Who lied", "Back", "The next game waits for you")
        assert (bo.snapshot.play.score.wins, bo.snapshot.first_to) == ((1, 0), 2)
        await bo.tap("Games", "Ana says 2", "Believe")
        await bo.reaching(lambda: club.game_at(2).turns)
        assert club.game_at(2).turns[0].doubter == 2
        dan = club.join("Dan", "three")
        assert [player.name for player in dan.snapshot.players] == ["Ana", "bluffer", "Dan"]
        assert dan.snapshot.timer == 30
