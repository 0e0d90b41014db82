"""The coach finds a tell with the logs' own counts, and notices when it is mended."""

import json
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.highs import OtherEquilibrium
from ciaotui.base.lines import Span, plain
from ciaotui.bots.tells import Fact, Tendency, When
from ciaotui.coach import finding_words as says
from ciaotui.coach.cases import Case
from ciaotui.coach.findings import Finding
from ciaotui.coach.missions import Missions
from ciaotui.features.records.screen import open_records
from ciaotui.log import copies
from tests.coach.learners import (
    PLANTED,
    Learner,
    about,
    as_anas,
    assessed,
    counted,
    games_of,
    played,
)
from tests.helpers import HOUSE, game_of, table_of, write
from tests.screen import at, screen

games = cache(played)
ANA = Span("Ana")


def said_of(oldest_first):
    return "\n".join(map(plain, says.for_the_records(ANA, assessed(oldest_first), Missions())))


def save_anas(folder, tell):
    for number, game in enumerate(as_anas(games(tell, 10, 1))):
        write(game, folder / f"{number}.json")


@pytest.mark.parametrize("tell", PLANTED)
@pytest.mark.slow
def test_a_planted_tell_is_found_with_the_logs_own_counts(tell):
    runs = [games(tell, 10, seed) for seed in range(10)]
    found = [(about(tell, run), run) for run in runs]
    shown = [(each.as_json()["tell"], run) for each, run in found if each]
    assert len(shown) >= 7
    assert sum(PLANTED[tell].items() <= each.items() for each, _ in shown) >= 5
    for each, run in shown:
        assert (each["count"], each["of"]) == counted(each, run)


def test_perfect_play_is_seldom_given_a_tell():
    assert sum(bool(assessed(games(None, 10, seed)).tells()) for seed in range(40)) <= 4


@pytest.mark.slow
def test_so_is_another_equilibrium_than_ours():
    runs = (games_of(OtherEquilibrium(seed), 10, seed) for seed in range(40))
    assert sum(bool(assessed(run).tells()) for run in runs) <= 4


def test_a_wide_habit_that_has_ended_does_not_hide_a_narrow_one_that_goes_on():
    everything, ones = (
        Tendency(doubts=dict.fromkeys((1, 2, 3, 4), False)),
        Tendency(doubts={1: False}),
    )
    ended = []
    for seed in range(10):
        run = games_of(Learner(seed, [(everything, 1)]), 6, seed)
        run += games_of(Learner(seed, [(ones, 1)]), 11, seed + 100)
        ended += [each.tendency for each in assessed(run).tells() if each.has_ended]
    assert ended
    assert not any(map(ones.overlaps, ended))


@pytest.mark.parametrize("tell", ["x_is_4", "doubts_big"])
def test_a_tell_is_open_until_it_is_mended_and_again_when_it_comes_back(tell):
    kept = games(tell, 10, 1)
    assert not any(about(tell, kept[:count]).has_ended for count in range(5, 11))
    mended = kept + games(None, 6, 1001)
    assert about(tell, mended).has_ended
    assert not about(tell, mended + games(tell, 6, 2)).has_ended


def test_too_little_evidence_says_how_much_more_is_needed_and_nothing_else():
    said = said_of([game_of("22- 11- " * 4)])
    assert said == "Ana: No tell so far. Finding a slight one takes about 12 more games."


def test_hidden_rolls_show_no_tell():
    assert "With the rolls hidden" in said_of(list(map(copies.public, games("x_is_4", 10, 1))))


@pytest.mark.parametrize(
    ("tendency", "habit", "told", "remedy"),
    [
        (Tendency(says={"X": 2}), "lies", "On an X, Ana said 2", "say 1, 3 or 4 too, not just 2"),
        (Tendency(says={1: 4, 2: 4}), "lies", "On a 1 or a 2, Ana said 4", "tell the truth"),
        (Tendency(says={"X": "X"}), "never_lies", "On an X, Ana showed it", "lie instead"),
        (Tendency(says={1: 1}), "never_lies", "On a 1, Ana said 1", "a higher number"),
        (Tendency(doubts={4: False}), "trusts", "Ana believed a 4", "Doubt a 4 now and then"),
        (Tendency(doubts={3: True, 4: True}), "suspects", "Ana doubted a 3 or a 4", "less often"),
    ],
)
def test_each_kind_of_tell_has_a_sentence_and_a_remedy(tendency, habit, told, remedy):
    tell = Finding(
        tendency, When(Fact.BEHIND, True), [Case(1, at < 9, 0.5) for at in range(11)], 0.2
    )
    assert plain(says.told(ANA, tell)) == f"{told} while behind: 9 times in 11."
    assert (tell.habit, remedy in says.remedy(tell)) == (habit, True)


def test_the_json_has_the_most_valuable_tell_first(run, saves):
    save_anas(saves, "x_is_2")
    first = json.loads(run("stats", "--json")[1])["players"][0]["lessons"][0]
    count, of = counted(PLANTED["x_is_2"], games("x_is_2", 10, 1))
    tell = PLANTED["x_is_2"] | {"count": count, "of": of}
    assert first == {"habit": "lies", "numbers": [2], "mended": False, "tell": tell}


async def test_records_lead_to_the_evidence_and_a_count_to_its_turn(saves):
    save_anas(saves, "x_is_2")
    count, _ = counted(PLANTED["x_is_2"], games("x_is_2", 10, 1))
    async with screen(saves, open_records) as ui:
        await ui.until("On an X, Ana said 2")
        await ui.press("e")
        await ui.until("Ana, after 10 games")
        await ui.press("tab")
        assert "behind" in ui.text
        await ui.press("tab")
        await ui.click(f"{count}×")
        await ui.until("Which turn?")
        await ui.press("1")
        await ui.until("Ana rolls an X and says 2")


async def test_a_mission_is_shown_in_private(saves):
    save_anas(saves, "x_is_2")
    alone = table_of(saves, "4", ("Ana", "Bo:expert"), HOUSE)
    alone.game.start = replace(alone.game.start, at="2021")
    async with at(alone) as ui:
        await ui.until("Your mission")
    shared = table_of(saves, "4")
    shared.game.start = replace(shared.game.start, at="2021")
    async with at(shared) as ui:
        assert "mission" not in ui.text


def test_the_coach_never_asks_for_more_games_than_it_reads():
    assert said_of([game_of("44-")]) == "Ana: To find a tell, the coach needs longer games."
