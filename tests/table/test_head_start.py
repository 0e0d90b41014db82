"""Evening up a game."""

import io
import json
import re

import pytest

from ciaotui.app.rivalry import against_rivals
from ciaotui.auditing.head_start import is_outplayed
from ciaotui.base.lines import plain
from ciaotui.features.records.library import entry_for
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.log.summary import summaries
from ciaotui.rules.events import Opening
from ciaotui.rules.head_start import head_starts_in, opening_with
from ciaotui.rules.options import QUICK, Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from tests.helpers import HOUSE, game_of, write
from tests.screen import screen
from tests.table.party import Party
from tests.table.prompts.scenes import around
from tests.table.prompts.test_prompts import Screen
from tests.table.test_evening import rematch

pytestmark = pytest.mark.usefixtures("die")


def test_play_takes_head_starts_for_people_and_bots(run, saves, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"q\n")))
    ahead = ["--head-start", "ana=8", "--head-start", "monkey=1"]
    status, out, _ = run("play", "Ana", "bot:novice", "--rules", "quick", "--plain", *ahead)
    start = read(files(saves)[0]).game.start
    assert (status, start.rules, start.opening) == (0, QUICK, Opening((3, 4), (2, 1), (0,)))
    assert "Ana: rung 2 of 6, 2 in reserve, 1 across" in out


@pytest.mark.parametrize("command", [["play"], ["host", "--seats", "2"]])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["Ana=27"], "0 to 26, not 27"),
        (["Ana=-1"], "such as Ana=4"),
        (["Ana"], "such as Ana=4"),
        (["=3"], "such as Ana=4"),
        (["Cy=3"], "Give the head start to Ana or Bo"),
        (["Ana=3", "ANA=4"], "two head starts"),
    ],
)
def test_a_wrong_head_start_is_wrong_usage(run, saves, command, given, cause):
    words = [f"--head-start={each}" for each in given]
    status, _, error = run(*command, "Ana", "Bo", "--plain", *words)
    assert (status, files(saves)) == (2, [])
    assert cause in error


def test_a_promised_head_start_finds_its_guest_and_lasts_through_rematches(saves):
    party = Party(saves, Rules(4, 2, 2))
    party.room.seating.promise({"bo": 6})
    ana, bo = party.start("Ana", "Bo")
    assert head_starts_in(party.game.start) == (0, 6)
    party.finish(ana, bo)
    party.host.send(c.SetTerms(Rules(4, 1, 1), None, None))
    rematch(party, ana, bo)
    assert head_starts_in(party.game.start) == (0, 3)


def test_a_resumed_game_keeps_its_head_start_for_the_rematch(saves):
    path = write(game_of("22-", opening=opening_with(HOUSE, [0, 13])), saves / "game.json")
    room, _ = around(Party(saves).room.series.factory.resume(path))
    assert [chair.head_start for chair in room.seating.lineup.chairs] == [0, 13]


def test_the_lobby_says_what_a_head_start_does_to_the_chances(saves):
    party = Party(saves, HOUSE, [Player("Ana"), Player("Bo")])
    host = Screen(party.host)
    host.choose("head start")
    assert "Ana 51%, Bo 49%" in host.text
    host.choose("ahead 1")
    [offer] = [each for each in host.offers if each.startswith("1 pawn across:")]
    host.choose(offer)
    share = re.search(r"\d+%", offer)[0]
    assert f"Bo {share}" in host.text
    assert int(share[:-1]) == 62
    party.host.send(c.Start())
    assert party.game.board.steps == (1,)


def lose(party, winner, loser):
    while not party.room.is_over:
        mover = winner if party.game.board.mover == 0 else loser
        party.move(mover, 4 if mover is winner else 1)
        party.move(loser if mover is winner else winner, "believe")
    party.room.ending.skip()


def test_a_head_start_is_offered_once_and_not_to_the_winner(saves):
    party = Party(saves, Rules(4, 2, 2))
    ana, bo = party.start("Ana", "Bo")
    lose(party, ana, bo)
    offer = "Would Bo like a head start"
    assert [offer in Screen(each).text for each in (party.host, bo, ana)] == [True, True, False]
    assert "head start" in Screen(party.host).offers
    rematch(party, ana, bo)
    lose(party, ana, bo)
    assert offer not in Screen(party.host).text


def test_records_mark_a_win_with_a_head_start(run, saves):
    opening = opening_with(HOUSE, [26, 0])
    path = write(game_of("11-", ("Ana", "expert:expert"), opening=opening), saves / "game.json")
    players = json.loads(run("stats", "--json")[1])["players"]
    assert [(each["wins"], each["head_start_wins"]) for each in players] == [(1, 1), (0, 0)]
    assert "1 of Ana's wins was with a head start." in run("stats")[1]
    assert "Ana has a head start: 2 pawns across and 8 rungs." in run("audit", path)[1]
    assert plain(entry_for(path).result) == "Ana won (head start)"
    assert against_rivals("Ana", summaries([path]), {})["expert"].won == 0


@pytest.mark.slow
async def test_the_setup_gives_a_head_start(saves):
    async with screen(saves) as ui:
        await ui.press("n", *"Al", "enter", "end", "enter", "right")
        assert re.search(r"Al +‹ 3 rungs: wins \d\d% ›", ui.text)
        await ui.press("escape", "home", "enter")
        await ui.until("you rolled")
    assert read(files(saves)[0]).game.board.rungs == (3, 0)


def test_losing_to_a_bot_brings_no_offer(saves):
    party = Party(saves, Rules(2, 2, 2), [Player("honest", "honest")])
    [ana] = party.start("Ana")
    while not party.room.is_over:
        party.move(ana, "doubt" if party.game.state.claim else 1)
    assert is_outplayed([party.game], 1)
    assert party.room.ending.offered_head_start is None
