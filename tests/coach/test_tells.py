"""The coach finds a tell with the logs' own counts, and notices when it is mended."""

import json
from dataclasses import replace
from functools import cache

import pytest

from ciaotui.base.lines import plain
from ciaotui.bots.tells import Fact, Rule, When
from ciaotui.coach import finding_words as says
from ciaotui.coach.findings import Finding, debriefs
from ciaotui.coach.histories import Histories
from ciaotui.features.records.screen import open_records
from ciaotui.log import copies
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player
from tests.coach.learners import PLANTED, about, assessed, counted, played
from tests.helpers import HOUSE, game_of, table_of, write
from tests.screen import at, screen

games = cache(played)


def as_anas(bot_games):
    """The same games, with a person in seat 0, a day apart."""
    players = Player("Ana"), Player("expert", "expert")
    starts = (
        replace(game.start, players=players, id=str(day), at=f"2020-01-{day:02}T00:00:00Z")
        for day, game in enumerate(bot_games, 1)
    )
    return [
        Game.of([start, *game.events[1:]]) for start, game in zip(starts, bot_games, strict=True)
    ]


def save_anas(folder, tell):
    for number, game in enumerate(as_anas(games(tell, 10, 1))):
        write(game, folder / f"{number}.json")


@pytest.mark.parametrize("tell", PLANTED)
def test_a_planted_tell_is_found_with_the_logs_own_counts(tell):
    runs = [games(tell, 10, seed) for seed in range(10)]
    found = [(about(tell, run), run) for run in runs]
    shown = [(each.as_json()["tell"], run) for each, run in found if each]
    assert len(shown) >= 8
    assert sum(PLANTED[tell].items() <= each.items() for each, _ in shown) >= 6
    for each, run in shown:
        assert (each["count"], each["of"]) == counted(each, run)


def test_perfect_play_is_seldom_given_a_tell():
    assert sum(bool(assessed(games(None, 10, seed)).tells) for seed in range(40)) <= 4


@pytest.mark.parametrize("tell", ["x_is_4", "doubts_big"])
def test_a_tell_is_open_until_it_is_mended_and_again_when_it_comes_back(tell):
    kept = games(tell, 10, 1)
    assert not any(about(tell, kept[:count]).is_mended for count in range(5, 11))
    mended = kept + games(None, 6, 1001)
    assert about(tell, mended).is_mended
    assert not about(tell, mended + games(tell, 6, 2)).is_mended


def test_a_mended_tell_is_praised_once():
    played_by_ana = as_anas(games("x_is_4", 10, 1) + games(None, 9, 1001))
    praised = 0
    for count in range(10, 19):
        [debrief] = debriefs(Histories(played_by_ana[count], [0], played_by_ana[:count])).values()
        praised += "Mended" in "".join(map(plain, says.after_a_game(debrief, [None, "expert"])))
    assert praised == 1


def test_too_little_evidence_says_how_much_more_is_needed_and_nothing_else():
    [said] = says.tells(assessed([game_of("22- 11- " * 4)]))
    assert plain(said) == "To find your tell, the coach needs about 12 more games."


def test_hidden_rolls_show_no_tell():
    found = assessed(list(map(copies.public, games("x_is_4", 10, 1))))
    assert "With the rolls hidden" in plain(says.tells(found)[0])


@pytest.mark.parametrize(
    ("rule", "habit", "told", "remedy"),
    [
        (Rule(says={"X": 2}), "lies", "On an X, you said 2", "say 1, 3 or 4 as often as 2"),
        (Rule(says={1: 4, 2: 4}), "lies", "On a 1 or a 2, you said 4", "tell the truth"),
        (Rule(says={"X": "X"}), "never_lies", "On an X, you showed it", "lie instead"),
        (Rule(says={1: 1}), "never_lies", "On a 1, you said 1", "a higher number"),
        (Rule(doubts={4: False}), "trusts", "You believed a 4", "Doubt a 4 now and then"),
        (Rule(doubts={3: True, 4: True}), "suspects", "You doubted a 3 or a 4", "less often"),
    ],
)
def test_each_kind_of_tell_has_a_sentence_and_a_remedy(rule, habit, told, remedy):
    tell = Finding(rule, When(Fact.BEHIND, True), 9, 11, 0.2, is_mended=False)
    assert plain(says.told(tell)) == f"{told} while behind: 9 times in 11."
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
        await ui.until("On an X, you said 2")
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
    [said] = says.tells(assessed([game_of("44-")]))
    assert plain(said) == "To find your tell, the coach needs longer games."
