"""A mission stays until it is mended or set aside, and only a real change is praised."""

import json
import shutil
from functools import cache, partial

import pytest

from ciaotui.base.folders import config_folder
from ciaotui.base.lines import plain
from ciaotui.bots.tells import Tendency
from ciaotui.coach import finding_words as says
from ciaotui.coach import mission_file
from ciaotui.coach.debrief import Debrief, MissionStore
from ciaotui.features.records.screen import open_records
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from tests.coach.learners import Learner, as_anas, assessed, coached, games_of
from tests.helpers import GOLDEN, holds, write
from tests.screen import screen
from tests.table.party import Party

SAYS_4 = Tendency(says={"X": 4})
BELIEVES_ALL = Tendency(doubts=dict.fromkeys((1, 2, 3, 4), False))
BELIEVES_1 = Tendency(doubts={1: False})


@cache
def games(habit, count, seed=1):
    return games_of(Learner(seed, [(habit, 1)] if habit else []), count, seed)


def text_of(debrief):
    return " ".join(map(plain, says.after_a_game(debrief, [None, "expert"])))


def test_whoever_changes_nothing_keeps_their_mission_and_sees_its_count_grow():
    played = games(SAYS_4, 24)
    debriefs = list(coached(played))
    first = next(at for at, each in enumerate(debriefs) if each.missions.current)
    assert all(each.missions.current.tell.tendency.overlaps(SAYS_4) for each in debriefs[first:])
    assert not any("Mended" in text_of(each) for each in debriefs)
    blanks = sum((t.seat, t.roll) == (0, "X") for game in played[first + 1 :] for t in game.turns)
    assert f"began: {blanks} times in {blanks}. Lately: ●●●" in text_of(debriefs[-1])


def test_a_change_is_praised_once():
    texts = list(map(text_of, coached(games(SAYS_4, 8) + games(None, 12, 2))))
    [praise] = [text for text in texts if "Mended" in text]
    assert "On an X, Ana said 4" in praise
    assert "mission" not in texts[-1]


def test_a_habit_that_ended_before_anyone_was_told_of_it_is_not_praised():
    played = as_anas(games(SAYS_4, 10) + games(None, 10, 2))
    assert any(each.has_ended for each in assessed(played).tells())
    debrief = Debrief(assessed(played), MissionStore("Ana", {}, {}))
    assert "Mended" not in text_of(debrief)
    assert not debrief.missions.all


@pytest.mark.slow
def test_the_part_of_a_habit_that_is_kept_is_not_praised():
    mended = []
    for seed in range(4):
        *_, last = coached(games(BELIEVES_ALL, 7, seed) + games(BELIEVES_1, 11, seed + 50))
        mended += [each.tell.tendency for each in last.missions.mended]
    assert len(mended) >= 3
    assert not any(map(BELIEVES_1.overlaps, mended))


def save_anas(saves, count=8):
    for number, game in enumerate(as_anas(games(SAYS_4, count))):
        write(game, saves / f"{number}.json")


async def test_a_mission_is_kept_between_starts_until_it_is_set_aside(saves):
    save_anas(saves)
    async with screen(saves, open_records) as ui:
        await ui.until("finished games")
        await ui.press("e")
        await ui.until("Your mission: On an X")
    async with screen(saves, open_records) as ui:
        await ui.until("Since the mission began, it has not")
        await ui.press("e")
        await ui.until("Since the mission began")
        await ui.press("x", "y")
        assert "Your mission" not in ui.text
    debrief = Debrief(assessed(as_anas(games(SAYS_4, 12))), MissionStore("Ana", {}))
    assert [each.outcome for each in debrief.missions.all] == ["set_aside"]
    assert "Ana said 4" not in text_of(debrief)


@pytest.mark.parametrize("asks_early", [False, True])
def test_at_a_shared_keyboard_a_mission_is_given_only_to_whoever_asks(saves, die, asks_early):
    save_anas(saves)
    party = Party(saves, players=[Player("Ana"), Player("Bo")])
    party.start()
    while not party.room.is_over:
        play = party.host.look().play
        kind, choice = (c.GiveAnswer, "believe") if play.view.claim else (c.MakeClaim, 4)
        party.host.send(kind(play.game, play.turn, play.asked[0], choice))
        party.wait()
    assess = partial(party.room.ending.assess, party.room.histories, party.room.coached_in_private)
    if not asks_early:
        assess()
    assert party.join().send(c.HearTheCoach(0))
    assert not mission_file.load("Ana", {}).all
    assert party.host.send(c.HearTheCoach(0)) is None
    if asks_early:
        assess()
    assert mission_file.load("Ana", {}).current


def test_missions_of_version_1_open_whole_and_follow_a_renaming():
    config_folder().mkdir()
    path = shutil.copy(GOLDEN / "missions-v1.json", config_folder() / "missions.json")
    missions = mission_file.load("Anna", {"ana": "Anna"})
    assert [each.outcome for each in missions.all] == ["mended"]
    mission_file.keep("Anna", {"ana": "Anna"}, missions)
    assert holds(
        json.loads(path.read_bytes()), json.loads((GOLDEN / "missions-v1.json").read_bytes())
    )


@pytest.mark.parametrize("text", ["{", '{"version": 2}', '{"people": {"ana": [{}]}}'])
def test_a_file_that_cannot_be_read_is_named_and_kept(text):
    config_folder().mkdir()
    path = config_folder() / "missions.json"
    path.write_text(text)
    debrief = Debrief(assessed(as_anas(games(SAYS_4, 8))), MissionStore("Ana", {}))
    debrief.note_shown()
    assert "missions.json" in text_of(debrief)
    assert path.read_text() == text


def test_line_mode_reminds_of_the_mission_at_the_first_question(saves):
    from tests.terminal import CIAOTUI, Terminal

    save_anas(saves)
    with Terminal([*CIAOTUI, "play", "Ana", "bot:expert", "--plain"]) as terminal:
        terminal.wait_for("Your choice")
        assert "Your mission: On an X" in terminal.text
