import json
import threading

import pytest

from ciaotui import settings
from ciaotui.auditing.counts import tallies
from ciaotui.base.folders import settings_path
from ciaotui.features.records.library import entry_for
from ciaotui.features.records.stats import Stats, gather
from ciaotui.features.records.tallies import GameTally
from ciaotui.log import copies
from ciaotui.log.summary import first_to_finish, summaries
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from tests.helpers import HOUSE, game_of, new_game, play, random_game, write
from tests.lines import Typist
from tests.screen import screen


def test_every_spelling_of_a_name_is_one_person_and_only_real_finished_games_count(saves):
    for seed, name in enumerate(["Ｚｏë", "ZOË", "zoe\u0308"]):
        write(random_game(seed, (name, "Bo")), saves / f"{seed}.txt")
    write(random_game(4, practice=True), saves / "practice.json")
    write(game_of("22-"), saves / "unfinished.json")
    (saves / "empty.json").touch()
    stats = gather([saves])
    assert [record.games for record in stats.records] == [3, 3]
    assert (stats.games, list(stats.skipped)) == (3, [str(saves / "empty.json")])


def test_copies_count_once_and_the_full_one_is_preferred(saves):
    game = random_game(1, ("Ana", "Bo"), HOUSE, id="same")
    paths = [
        write(each, saves / f"{n}.json") for n, each in enumerate([copies.public(game), game, game])
    ]
    stats = gather(paths)
    assert (stats.games, stats.records[0].lies) == (1, tallies(game)[0].lies)


def test_a_stand_ins_moves_are_credited_to_the_bot():
    game = new_game(rules=Rules(4, 1, 1))
    play(game, "11- 11-").play(ev.SeatChanged(0, "expert"))
    stats = Stats()
    stats.add(GameTally.of(play(game, "X4-")), lambda: game)
    found = {r.name: (r.games, r.claims, r.lies) for r in stats.records}
    assert found == {"Ana": (1, 1, 0), "Bo": (1, 1, 0), "expert": (0, 1, 1)}


def test_two_spellings_can_be_joined_and_no_log_changes(saves, run):
    paths = [
        write(random_game(seed, (name, "Bo"), HOUSE), saves / f"{seed}.json")
        for seed, name in enumerate(["Player", "Ana"])
    ]
    before = [path.read_bytes() for path in paths]
    run("rename", "player", "Ana", "--join")
    players = json.loads(run("stats", "--json")[1])["players"]
    assert {player["name"]: player["games"] for player in players} == {"Ana": 2, "Bo": 2}
    assert all(0.5 <= player["readability"] <= 1 for player in players)
    assert [path.read_bytes() for path in paths] == before
    assert all(part in run("stats")[1] for part in ("Head to head", "Recent form", "Tells"))


def games_by_name(run):
    return {
        each["name"]: each["games"] for each in json.loads(run("stats", "--json")[1])["players"]
    }


def test_a_name_that_was_given_up_does_not_join_two_people(saves, run):
    write(random_game(1, ("Ana", "Bo"), HOUSE), saves / "game.json")
    run("rename", "Ana", "Anna")
    status, _, errors = run("rename", "Bo", "Ana")
    assert (status, "count for Anna" in errors) == (2, True)
    assert games_by_name(run) == {"Anna": 1, "Bo": 1}
    assert run("rename", "Anna", "Ana")[0] == 0
    assert games_by_name(run) == {"Ana": 1, "Bo": 1}


@pytest.mark.parametrize(("old", "new"), [("Zed", "Anna"), ("Ana", " "), ("Ana", "\u200b")])
def test_nobody_is_renamed_and_nobody_becomes_a_blank(saves, run, old, new):
    write(random_game(1, ("Ana", "Bo"), HOUSE), saves / "game.json")
    assert run("rename", old, new)[0] != 0
    assert games_by_name(run) == {"Ana": 1, "Bo": 1}


def test_the_library_finds_a_name_without_its_accents_and_after_a_renaming(saves):
    entry = entry_for(write(game_of("", ("José", "Bo")), saves / "game.json"))
    found = [entry.mentions(each, {"bo": "Robert"}) for each in ("jose", "JOSÉ", "robert", "ana")]
    assert found == [True, True, True, False]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("is_public", [False, True])
def test_a_game_beside_its_nameless_copy_counts_for_the_names(saves, step, is_public):
    game = random_game(1, ("Ana", "Bo"), HOUSE, id="same")
    both = [copies.public(game) if is_public else game, copies.anonymous(game)][::step]
    paths = [write(each, saves / f"{n}.json") for n, each in enumerate(both)]
    assert [(each.name, each.lies) for each in gather(paths).records] == [
        ("Ana", tallies(game)[0].lies),
        ("Bo", tallies(game)[1].lies),
    ]
    assert first_to_finish(summaries(paths))[0].players == game.start.players


@pytest.fixture
def three_people(saves):
    for seed, name in enumerate(["Player", "Ana", "Bo"]):
        write(random_game(seed, (name, "Chul"), HOUSE), saves / f"{seed}.json")


@pytest.mark.usefixtures("three_people")
def test_joining_needs_a_word_and_each_join_can_be_undone(run):
    settings.store(lambda _: {"name": "Ana"})
    status, _, errors = run("rename", "Ana", "Bo")
    assert (status, "--join" in errors, len(games_by_name(run))) == (2, True, 4)
    run("rename", "Player", "Ana", "--join")
    run("rename", "Ana", "Bo", "--join")
    assert games_by_name(run) == {"Bo": 3, "Chul": 3}
    assert run("rename", "--undo", "Ana")[0] == 0
    assert games_by_name(run) == {"Ana": 2, "Bo": 1, "Chul": 3}
    assert settings.load()[0].name == "Ana"
    assert run("rename", "--undo", "Ana")[0] == 1


@pytest.mark.usefixtures("three_people")
@pytest.mark.parametrize(("typed", "people"), [("y", 3), ("", 4), ("yikes", 4), (None, 4)])
def test_a_terminal_is_asked_before_a_join(run, monkeypatch, capsys, typed, people):
    monkeypatch.setattr("sys.stdin", Typist([typed], capsys))
    run("rename", "Ana", "Bo")
    assert len(games_by_name(run)) == people


@pytest.mark.usefixtures("three_people")
@pytest.mark.slow
async def test_the_records_screen_asks_before_a_join_and_undoes_it(saves, run):
    async with screen(saves) as ui:
        await ui.press("a")
        await ui.until("3 finished games")
        await ui.press("n", "2", "ctrl+u", "B", "o", "enter")
        assert "Ana and Bo both have games." in ui.text
        assert not settings.load()[0].aliases
        await ui.press("y")
        assert settings.load()[0].is_renamed("Ana")
        await ui.until("undo a renaming")
        await ui.press("u", "enter")
    assert len(games_by_name(run)) == 4


def test_a_log_that_seats_two_spellings_of_a_name_opens_and_counts_once(saves):
    write(random_game(1, ("Ｂｏ", "Bo"), HOUSE), saves / "game.json")
    [record] = gather([saves]).records
    assert (record.games, record.wins, record.beat) == (1, 1, {})


def test_games_in_subfolders_count(saves):
    write(random_game(1), saves / "2026" / "summer" / "game.json")
    write(random_game(2), saves / ".trash" / "game.json")
    (saves / "2026" / "photo.jpg").write_bytes(b"?")
    (saves / "2026" / "cut.json").write_bytes(b"{")
    stats = gather([saves])
    assert (stats.games, list(stats.skipped)) == (1, [str(saves / "2026" / "cut.json")])


@pytest.mark.parametrize("command", ["stats", "rename Ana Bo", "host --headless --resume"])
def test_no_command_passes_over_unreadable_settings_in_silence(run, command):
    settings_path().parent.mkdir()
    settings_path().write_text("{")
    assert str(settings_path()) in run(*command.split())[2]


@pytest.mark.usefixtures("three_people")
@pytest.mark.parametrize(
    ("commands", "name"),
    [
        (["Ana Anna", "--undo ana"], "Ana"),
        (["Ana Anna", "Anna Annie", "--undo Anna"], "Anna"),
        (["Ana Anna", "Anna Annie", "--undo Ana"], "Ana"),
        (["Bo Ana --join", "--undo Bo"], "Ana"),
        (["Ana Bo --join", "Bo Cy", "--undo Ana", "--undo Bo"], "Ana"),
        (["Ana Zed", "Zed Ana", "--undo Zed"], "Ana"),
        (["Bo Ana --join", "Ana Anna", "--undo Bo"], "Anna"),
    ],
)
def test_an_undo_gives_you_your_own_name_back_and_nobody_elses(run, commands, name):
    settings.store(lambda _: {"name": "Ana"})
    for command in commands:
        assert run("rename", *command.split())[0] == 0
    assert settings.load()[0].name == name


@pytest.mark.usefixtures("three_people")
@pytest.mark.slow
async def test_no_old_name_is_offered_while_the_records_are_read_again(saves, monkeypatch):
    may_finish = threading.Event()
    async with screen(saves) as ui:
        await ui.press("a")
        await ui.until("3 finished games")
        slowly = lambda *args: may_finish.wait(60) and gather(*args)  # noqa: E731
        monkeypatch.setattr("ciaotui.features.records.screen.gather", slowly)
        await ui.press("n", "2", "ctrl+u", "A", "n", "n", "enter", "e")
        assert "Ana" not in ui.text
        may_finish.set()
        await ui.until("3 finished games")
        await ui.press("e")
        assert "Ann" in ui.text
