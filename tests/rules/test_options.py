"""Each field of `Rules` is varied in turn, so a new one fails here until all of this follows it."""

import json
from dataclasses import fields, replace

import pytest

from ciaotui import settings
from ciaotui.log import loading, writer
from ciaotui.rules.notation import rules_as_text, rules_from_text, written_value
from ciaotui.rules.options import OPTIONS, Rules
from ciaotui.solver import cache
from ciaotui.table.prompts.terms import rule_options
from ciaotui.wording import rules_in_brief
from tests.helpers import new_game, random_game

USUAL = Rules(ladder=5, pawns=3, goal=2)


@pytest.mark.parametrize("name", [each.name for each in fields(Rules)])
def test_everything_follows_each_rule(name, run):
    usual = getattr(USUAL, name)
    value = usual + 1 if type(usual) is int else next(v for v in OPTIONS[name].values if v != usual)
    varied = replace(USUAL, **{name: value})

    assert cache.name_for(varied) != cache.name_for(USUAL)
    assert rules_in_brief(varied) != rules_in_brief(USUAL)
    assert rules_from_text(rules_as_text(varied)) == varied
    assert any(varied in setting.values for setting in rule_options(USUAL))

    game = random_game(1, rules=USUAL)
    fingerprint = game.fingerprint()
    game.start = replace(game.start, rules=varied)
    assert game.fingerprint() != fingerprint
    assert loading.parse(writer.dumps(new_game(rules=varied).events), "").game.rules == varied

    settings.store(lambda _: {"rules": varied})
    assert settings.load()[0].rules == varied

    solve = ["solve", "--json", "--ladder", 5, "--pawns", 3, "--goal", 2]
    flag = [f"--{name.replace('_', '-')}", written_value(value)]
    assert json.loads(run(*solve)[1])["value"] != json.loads(run(*solve, *flag)[1])["value"]
