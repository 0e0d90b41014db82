"""How long a claim took is recorded only where all of that time was thinking."""

import json
from random import Random

import pytest

import ciaotui
from ciaotui.auditing.pause import Pause
from ciaotui.log import copies
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from tests.coach.learners import as_anas, played, timed
from tests.helpers import HOUSE, table_of, write
from tests.screen import at
from tests.table.party import Party

pytestmark = pytest.mark.usefixtures("die")
ALONE = Player("Ana"), Player("honest", "honest")
TOGETHER = Player("Ana"), Player("Bo")


def took(saves, players, medium, steps):
    """Steps are seconds that pass, and choices."""
    party = Party(saves, HOUSE, players)
    prompter = Prompter(party.host, ScreenState(medium), lambda: party.now)
    party.start()
    for step in steps.split():
        prompt = prompter.look().topmost
        if step.startswith("+"):
            party.now += float(step)
        else:
            prompter.choose(prompt.id, step)
    return party.game.events[-1].took


@pytest.mark.parametrize(
    ("players", "medium", "steps", "seconds"),
    [
        (ALONE, Medium.FULL_SCREEN, "+2.34 2", 2.3),
        (ALONE, Medium.LINES, "+60 2", 60),
        (ALONE, Medium.LINES, "+61 2", None),
        (ALONE, Medium.LINES, "2", None),
        (ALONE, Medium.SCRIPT, "+2 2", None),
        (ALONE, Medium.FULL_SCREEN, "+1 hint +1 2", None),
        (ALONE, Medium.FULL_SCREEN, "+1 menu back +1 2", None),
        (TOGETHER, Medium.FULL_SCREEN, "+9 cup +5 peek +1 peek +2 2", 3),
        (TOGETHER, Medium.FULL_SCREEN, "cup peek +1 down cup peek +2 2", None),
        (TOGETHER, Medium.LINES, "+9 cup +4 2", 4),
    ],
)
def test_only_thinking_is_timed(saves, players, medium, steps, seconds):
    assert took(saves, players, medium, steps) == seconds


def test_a_roll_from_before_a_lost_connection_is_not_timed_and_no_guest_gets_a_time(saves):
    party = Party(saves, HOUSE)
    ana, bo = party.start("Ana", "Bo")
    back = Prompter(party.join(code=ana.look().code), ScreenState(Medium.LINES), lambda: party.now)
    prompt = back.look()
    party.now += 3
    assert back.choose(prompt.id, "2") is None
    assert party.game.events[-1].took is None
    party.move(bo, "believe")
    bo.send(c.MakeClaim(bo.look().play.game, 2, 1, 4, took=7.7))
    assert b'"took": 7.7' in party.room.live.save.path.read_bytes()
    assert b"took" not in party.entrance.log(party.room.hosting.invitation)
    assert "7.7" not in repr(back.connection.look())
    assert ciaotui.load(party.room.live.save.path).events[-1].took is None


@pytest.mark.parametrize(("keys", "seconds"), [([], 4), (["?", "escape"], None)])
async def test_the_full_screen_times_a_claim_unless_its_help_was_open(saves, keys, seconds):
    table = table_of(saves, "3", ("Ana", "Bo:honest"))
    async with at(table) as ui:
        ui.app.screen.prompter.stopwatch.clock = lambda: ui.now
        await ui.press("1")
        await ui.until("Believe ")
        await ui.press("b")
        await ui.until("What do you say?")
        await ui.press(*keys)
        await ui.press("1", after=4)
    assert [turn.took for turn in table.game.turns[1:3]] == [None, seconds]


def slow_liars_games(seed=1):
    rng = Random(seed)
    games = played(None, 5, seed)
    return as_anas([timed(game, lambda lie: rng.uniform(2, 3) * (1 + lie)) for game in games])


def test_the_records_and_the_audit_have_the_pause(run, saves):
    games = slow_liars_games()
    paths = [write(game, saves / f"{number}.json") for number, game in enumerate(games)]
    [ana, bot] = json.loads(run("stats", "--json")[1])["players"]
    assert (ana["pause"]["is_tell"], "pause" in bot) == (True, False)
    assert ana["pause"]["truth"] < 3 < 4 < ana["pause"]["lie"]
    assert "Ana is slower on a lie: " in run("stats")[1]
    turns = json.loads(run("audit", paths[0], "--json")[1])["turns"]
    assert [each["took"] for each in turns] == [turn.took for turn in games[0].turns]
    assert f"Pause: {games[0].turns[0].took} s." in run("replay", paths[0], "--plain")[1]


def test_the_pause_is_no_part_of_the_fingerprint_or_a_nameless_copy():
    game = slow_liars_games()[0]
    nameless = copies.anonymous(game)
    assert {turn.took for turn in nameless.turns} == {None}
    assert nameless.fingerprint() == game.fingerprint()


@pytest.mark.parametrize("value", ['"slow"', "true", "-1", "1e9", "[]"])
def test_a_time_that_makes_no_sense_is_left_out(saves, value):
    path = write(played(None, 1, 1)[0], saves / "game.json")
    path.write_text(path.read_text().replace('"number"', f'"took": {value}, "number"'))
    assert {turn.took for turn in ciaotui.load(path).turns} == {None}


def test_even_timing_is_seldom_a_tell_and_a_quicker_lie_is_one():
    rng = Random(1)

    def times(count, usual):
        return [usual * rng.lognormvariate(0, 0.5) for _ in range(count)]

    assert sum(Pause(times(12, 2), times(16, 2)).is_tell for _ in range(1000)) <= 50
    quicker = Pause(times(20, 1), times(20, 3))
    assert (quicker.is_tell, quicker.is_slower_on_a_lie) == (True, False)
