import json

import pytest

from ciaotui.record import copies
from ciaotui.record.glance import first_to_finish, glances
from ciaotui.review.audit import tallies
from ciaotui.review.stats import Stats, gather
from ciaotui.review.tallies import Tally
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from ciaotui.words.library import entry_for
from tests.helpers import HOUSE, game_of, new_game, play, random_game, write


def test_every_spelling_of_a_name_is_one_person_and_only_real_finished_games_count(saves):
    for seed, name in enumerate(["Zoë", "ZOË", "zoe\u0308"]):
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
    stats.add(Tally.of(play(game, "X4-")), lambda: game)
    found = {r.name: (r.games, r.claims, r.lies) for r in stats.records}
    assert found == {"Ana": (1, 1, 0), "Bo": (1, 1, 0), "expert": (0, 1, 1)}


def test_two_spellings_can_be_joined_and_no_log_changes(saves, run):
    paths = [
        write(random_game(seed, (name, "Bo"), HOUSE), saves / f"{seed}.json")
        for seed, name in enumerate(["Player", "Ana"])
    ]
    before = [path.read_bytes() for path in paths]
    run("rename", "player", "Ana")
    players = json.loads(run("stats", "--json")[1])["players"]
    assert {player["name"]: player["games"] for player in players} == {"Ana": 2, "Bo": 2}
    assert all(0.5 <= player["readability"] <= 1 for player in players)
    assert [path.read_bytes() for path in paths] == before
    assert all(part in run("stats")[1] for part in ("Head to head", "Recent form", "Readability"))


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
    assert first_to_finish(glances(paths))[0].players == game.start.players
