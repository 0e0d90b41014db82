"""Version 2 of the log: a game that opens from a position of its own."""

import json
import shutil
from random import Random

import pytest

import ciaotui
from ciaotui.base.errors import LogError
from ciaotui.bots.styles import make_bot
from ciaotui.log import copies, writer
from ciaotui.log.loading import parse
from ciaotui.rules.events import Opening
from ciaotui.rules.head_start import head_starts_in, opening_with
from ciaotui.rules.options import Rules
from ciaotui.table.game.bot_games import play_out
from ciaotui.table.game.dice import rolls
from ciaotui.table.game.factory import GameFactory
from tests.helpers import GOLDEN, HOUSE, NAMES, game_of, holds, new_game, random_game, write

AHEAD = Opening((6, 7), (4, 0), (0,))
LOGS = ["log-v2-head-start", "log-v2-endgame"]


def log_with(opening, version=2, first=0):
    document = json.loads(writer.dumps(new_game(first=first).events))
    document["events"][0]["opening"] = opening
    return json.dumps(document | {"version": version}).encode()


@pytest.mark.parametrize("name", LOGS)
def test_a_golden_log_gives_its_audit(name):
    expected = json.loads((GOLDEN / f"{name}.audit.json").read_bytes())
    assert holds(ciaotui.audit(ciaotui.load(GOLDEN / f"{name}.json")), expected)


def test_head_starts_make_an_opening_and_are_read_back_from_it():
    opening = opening_with(HOUSE, [13, 0, 18])
    assert opening == Opening((6, 7, 5), (4, 0, 0), (0, 2, 2))
    assert head_starts_in(new_game(NAMES[:3], opening=opening).start) == (13, 0, 18)
    assert head_starts_in(new_game(opening=Opening((2, 7), (4, 0), ())).start) == (0, 0)


def test_only_a_game_with_an_opening_is_version_2():
    assert json.loads(writer.dumps(new_game(opening=AHEAD).events))["version"] == 2
    usual = parse(log_with({"pawns": [7, 7], "rungs": [0, 0], "steps": []}), "log").game
    assert json.loads(writer.dumps(usual.events))["version"] == 1
    assert b"opening" not in writer.dumps(usual.events)


@pytest.mark.parametrize("opening", [{"pawns": [6, 7], "rungs": [4, 0], "steps": [0]}, "e4"])
def test_version_1_ignores_an_opening(opening):
    assert parse(log_with(opening, version=1), "log").game.board == new_game().board


def test_a_damaged_log_that_has_lost_its_version_keeps_its_opening():
    game = game_of("22- 33-", opening=AHEAD)
    text = json.dumps(json.loads(writer.dumps(game.events)), sort_keys=True)
    loaded = parse(text[:-60].encode(), "log")
    assert loaded.damage
    assert loaded.game.start.opening == AHEAD


@pytest.mark.parametrize(
    ("pawns", "rungs", "steps", "cause"),
    [
        ([7], [0], [], "for each seat"),
        ([7, 7], [9, 0], [], "rung 9, but the last is 8"),
        ([7, 0], [0, 3], [], "on a rung, but has no pawn"),
        ([7, 7], [0, 0], [1], "seat 1 has more pawns"),
        ([5, 0], [0, 0], [0, None], "ends in a gap"),
        ([5, 5], [0, 0], [None, 0], "has a gap"),
        ([4, 7], [0, 0], [0, 0, 0], "would have won"),
        ([0, 7], [0, 0], [], "seat 0 is to move"),
        ([7, 7], [0, 0], [2], "no seat 2"),
        ([7, 7], [-1, 0], [], "opening.rungs"),
    ],
)
def test_an_illegal_opening_is_refused_with_its_cause(pawns, rungs, steps, cause):
    with pytest.raises(LogError, match=f"event 1: .*{cause}"):
        parse(log_with({"pawns": pawns, "rungs": rungs, "steps": steps}), "log")


def test_copies_and_games_played_on_keep_the_opening(saves):
    game = random_game(1, NAMES[:2], HOUSE, opening=AHEAD)
    fork = GameFactory(saves).fork(game, game.turns[1].seen(), 0)
    fork.close()
    for copy in (copies.public(game), copies.anonymous(game), ciaotui.load(fork.save.path)):
        assert copy.turns[0].before == game.first_board


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.parametrize("suffix", ["html", "json", "gif", "md", "csv", "txt"])
def test_every_export_takes_an_opening(run, tmp_path, name, suffix):
    log = shutil.copy(GOLDEN / f"{name}.json", tmp_path)
    out = tmp_path / f"out.{suffix}"
    assert run("export", log, "-o", out)[0] == 0
    if suffix in ("html", "json"):
        assert ciaotui.load(out).events == ciaotui.load(log).events


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        (HOUSE, Opening((5, 0), (2, 0), (None, None, None, 1))),
        (HOUSE, Opening((5, 0), (2, 0), (None, None, None, 0))),
        (Rules(3, 2, 2), Opening((2, 2, 1), (0, 0, 2), (2,))),
    ],
)
def test_the_strong_bots_and_the_coach_take_boards_that_no_usual_game_has(
    run, saves, rules, opening
):
    seats = len(opening.pawns)
    bots = [make_bot(style, Random(1)) for style in ("reader", "expert", "reader")[:seats]]
    game = play_out(new_game(NAMES[:seats], rules, opening=opening), bots, rolls(1))
    assert sum(ciaotui.audit(game, coach=True)["turns"][0]["win_chance"]) == pytest.approx(1)
    write(game, saves / "game.json")
    assert run("stats")[0] == 0
