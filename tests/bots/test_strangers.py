import json

import pytest

from ciaotui.bots.strangers import LEVELS, TELLS, name_of, tells_of
from ciaotui.bots.tells import PATTERNS
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.tell_worth import worth_of
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.tell_words import counter, told
from ciaotui.rules.options import NUMBERS
from ciaotui.table.game.bot_games import bot_games
from tests.bots.people import Person
from tests.features.expedition.detective import KINDS, Countering, stranger_with
from tests.helpers import GOLDEN, HOUSE


def test_a_released_stranger_never_changes():
    released = json.loads((GOLDEN / "strangers.json").read_text())
    assert {
        style: [name_of(style), *(t.id for t in tells_of(style))] for style in released
    } == released
    assert len({tuple(each[1:]) for each in released.values()}) == len(KINDS)


def test_each_tell_has_a_sentence_of_its_own():
    assert len(set(map(told, TELLS))) == len(TELLS) >= 24
    assert told(TELLS[1]) == "On an X, it always says 2."
    assert counter(TELLS[1]) == "Doubt every 2, and believe the rest."


@pytest.mark.parametrize("level", LEVELS, ids=range(len(LEVELS)))
@pytest.mark.slow
def test_every_stranger_is_worth_finding_out(level):
    for tells in level:
        safe, countered, best = worth_of(tells)
        assert 0.5 - 1e-9 <= safe < countered - 0.1
        assert 0.62 <= countered <= best + 1e-9


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_no_counter_contradicts_its_tell(pattern):
    says, doubts = pattern.tendency.says, pattern.tendency.doubts
    for claim in NUMBERS:
        if says.get(claim, claim) != claim or claim in says.values():
            assert pattern.counter.doubts[claim]
    lies = [claim for roll, claim in pattern.counter.says.items() if claim != roll]
    assert not any(doubts.get(claim) for claim in lies)
    assert all(claim in lies for claim in doubts if not doubts[claim])


def test_the_five_of_any_day_average_68():
    least = [min(worth_of(tells).counter for tells in level) for level in LEVELS]
    assert sum(least) / len(least) >= 0.68


def test_the_stated_figure_is_what_the_counter_wins():
    tells = LEVELS[-1][0]
    games = bot_games([Countering(1, tells), stranger_with(tells)], HOUSE, 400, 1)
    won = sum(game.winners == (0,) for game in games) / 400
    assert won == pytest.approx(worth_of(tells).counter, abs=0.05)


@pytest.mark.parametrize("level", LEVELS, ids=range(len(LEVELS)))
@pytest.mark.slow
def test_the_evidence_rules_out_every_candidate_but_the_true_one(level):
    for tells in level:
        stranger = stranger_with(tells)
        games = bot_games([Person("careful"), stranger], HOUSE, 30, 1)
        evidence = Evidence([(game, 1) for game in games])
        for tell in tells:
            options = candidates(stranger, tell)
            assert len(set(options) & set(TELLS)) == 4
            assert [e for e in options if not evidence.refuting(e.pattern.tendency, e.when)] == [
                tell
            ]


def test_a_stranger_sits_at_any_table(run):
    players = "bot:stranger-7", "bot:stranger-7", "bot:owl"
    status, out, _ = run("simulate", *players, "--games", 2, "--rules", "published")
    assert status == 0
    assert f"{name_of('stranger-7')} 2" in out
    assert run("simulate", "bot:stranger-07", "bot:owl")[0] == 2
