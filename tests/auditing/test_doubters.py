"""When two people doubt, both are on record."""

import csv

import orjson

from ciaotui.auditing.report import audit_blocks
from ciaotui.base.blocks import as_text
from ciaotui.export.files import render
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from tests.helpers import NAMES, game_of, write


def doubted_twice():
    game = game_of("", NAMES[:3], Rules(3, 2, 2, "claim"))
    for event in (ev.Rolled(0, "X"), ev.Claimed(0, 4), ev.Doubted(1, (None, "doubt", "doubt"))):
        game.play(event)
    return game


def test_the_second_doubter_is_in_the_audit(run, tmp_path):
    game = doubted_twice()
    assert "Also doubted: 1" in as_text(audit_blocks(game))
    _, output, _ = run("audit", str(write(game, tmp_path / "game.json")), "--json")
    assert orjson.loads(output)["turns"][0]["also_doubted"] == [2]


def test_the_sheet_says_who_else_doubted_and_who_crossed():
    heading, row = csv.reader(render(doubted_twice(), ".csv").decode("utf-8-sig").splitlines())
    assert (heading[9:11], row[9:11]) == (["also_doubted", "crossed"], ["Chul", "Bo"])
