"""The figures, the banner and the animation."""

from itertools import combinations

import pytest

from ciaotui import settings
from ciaotui.art.banner import HEIGHT, banner
from ciaotui.art.boxes import Area
from ciaotui.art.ladder import ladder
from ciaotui.art.lettering import lettered
from ciaotui.art.scene import Headline
from ciaotui.art.scoreboard import ScoreboardState, scoreboard
from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import line, plain, width_of
from ciaotui.base.pixel_art import DARK, PAINTS, SHIRT, WIDTH, sprite
from ciaotui.bots.styles import ANIMALS
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules.options import Rules
from ciaotui.rules.players import FIGURES, Player, figures
from ciaotui.table import pace
from ciaotui.table.prompts.animation import animation
from ciaotui.table.prompts.terms import FIGURE_NAMES
from tests.helpers import NAMES, game_of, random_game, table_of
from tests.screen import at, screen

EVERYONE = (*FIGURES, *ANIMALS.values())
WORDS = Wording(list(map(Player, NAMES[:2])))


def test_every_figure_is_whole_and_has_an_outline_of_its_own():
    outlines = []
    for figure in EVERYONE:
        rows = sprite(figure, "stand")
        assert {len(row) for row in rows} == {WIDTH}
        assert set("".join(rows)) <= {*PAINTS, SHIRT, " "}
        outlines.append([mark in (DARK, " ") for mark in "".join(rows[:5])])
    assert all(one != other for one, other in combinations(outlines, 2))
    assert set(FIGURE_NAMES) == set(FIGURES)


def test_a_pick_comes_before_the_figure_that_goes_with_a_name():
    [usual] = figures([Player("Ana")])
    assert figures([Player("Ana"), Player("Bo", figure=usual)])[1] == usual
    assert len(set(figures([Player(name, figure="fox") for name in NAMES]))) == 5


@pytest.mark.parametrize("seed", range(12))
def test_every_step_fits_its_room_and_the_whole_takes_as_long_as_the_table_rests(seed):
    game = random_game(seed)
    words = Wording(game.start.players)
    for turn in game.turns[-6:]:
        steps = animation(turn.seen(), words)
        assert sum(step.seconds for step in steps) == pytest.approx(pace.rest_after(turn.seen()))
        for step in steps:
            for area in (Area(60, 9), Area(57, 13, True), Area(107, 20), Area(160, 40)):
                rows = ladder(step.scene, words, area)
                assert list(map(width_of, rows)) == [area.width] * area.height


def test_until_the_die_shows_a_truth_and_a_lie_look_the_same():
    truth, lie = (animation(game_of(turn).turns[0].seen(), WORDS) for turn in ("441", "X41"))
    suspense = [step for step in truth if not step.headline.shown]
    assert suspense == lie[: len(suspense)]
    assert {step.scene.teetering for step in suspense} == {(0, 1)}


def test_a_pawn_that_crosses_climbs_step_by_step():
    turn = game_of("44- 44-", rules=Rules(4, 2, 2)).turns[1]
    climbs = [step.scene for step in animation(turn.seen(), WORDS) if step.scene.climbing]
    assert [scene.climbing for scene in climbs] == [(1, 1), (1, 2)]
    drawn = map(plain, scoreboard(ScoreboardState.of(climbs[1]), WORDS, Area(28, 20)))
    assert any("2 B" in row for row in drawn)


@pytest.mark.parametrize("name", ["Zoë", "김철수", "W" * 24])
def test_the_banner_names_anyone_in_large_letters_or_small(name):
    words = Wording([Player(name), Player("Bo")])
    rows = banner(Headline(0, 4, 1), words, Area(100, HEIGHT))
    assert max(map(width_of, rows)) <= 100
    assert (name in "".join(map(plain, rows))) == (name != "Zoë")
    assert lettered(line("Zoë")) == lettered(line("ZOE"))


async def test_a_figure_is_picked_in_the_setup_and_remembered(saves):
    [usual] = figures([Player("Al")])
    async with screen(saves) as ui:
        await ui.press("n", *"Al", "enter", "down", "f", "home", "enter")
        await ui.until("you rolled")
    picked = read(files(saves)[0]).game.start.players[0].figure
    assert picked in set(FIGURES) - {usual}
    assert settings.load()[0].player("Al").figure == picked


def test_a_bot_of_ones_own_is_the_only_robot():
    assert (
        Wording([Player("Ana", figure="robot"), Player("Mine", "Mine")]).figures.count("robot") == 1
    )


async def test_an_enter_that_is_tapped_through_the_ending_stops_at_its_last_card(saves):
    table = table_of(saves, "4", ("Ana", "Bo:honest"), Rules(4, 1, 1))
    async with at(table) as ui:
        await ui.press("4")
        await ui.until("The podium")
        await ui.press("enter")
        await ui.press(*["enter"] * 5, after=0.9)
        assert "Rematch" in ui.text
        await ui.press("enter")
        await ui.until("What do you say?")
