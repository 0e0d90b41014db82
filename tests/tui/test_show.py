"""The figures, the banner and the animation."""

import re
from itertools import combinations
from random import Random

import pytest

from ciaotui import load, settings
from ciaotui.art.banner import HEIGHT, banner
from ciaotui.art.boxes import Area
from ciaotui.art.ladder import ladder, rung_at
from ciaotui.art.lettering import lettered
from ciaotui.art.palette import colour_of
from ciaotui.art.scene import Headline, Scene, scene_at
from ciaotui.art.scoreboard import scoreboard, scoreline
from ciaotui.auditing.frames import Frames
from ciaotui.base.lines import line, plain, width_of
from ciaotui.base.pixel_art import DARK, PAINTS, SHIRT, WIDTH, sprite
from ciaotui.bots.styles import ANIMALS
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.rules.players import COLOURS, FIGURES, Player, figures
from ciaotui.table import pace
from ciaotui.table.prompts.animation import animation
from ciaotui.table.prompts.terms import FIGURE_NAMES
from ciaotui.wording import Wording
from tests.helpers import HOUSE, NAMES, ROOT, game_of, random_game, table_of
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


async def test_a_figure_is_picked_in_the_setup_and_remembered(saves):
    [usual] = figures([Player("Al")])
    async with screen(saves) as ui:
        await ui.press("n", *"Al", "enter", "down", "f", "home", "enter")
        await ui.until("you rolled")
    picked = read(files(saves)[0]).game.start.players[0].figure
    assert picked in set(FIGURES) - {usual}
    assert settings.load()[0].player("Al").figure == picked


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


def drawn(rungs, area, rules=HOUSE, claims=()):
    board = Board.opening(rules, len(rungs))._replace(rungs=rungs)
    words = Wording(list(map(Player, NAMES[: len(rungs)])))
    return board, ladder(Scene(board, 0, claims), words, area)


@pytest.mark.parametrize("area", [Area(60, 9), Area(78, 12), Area(78, 12, True), Area(198, 35)])
@pytest.mark.parametrize("rungs", [(3, 3, 3, 3, 3), (0, 0, 0, 0, 0), (8, 1, 5, 5, 0)])
def test_everyone_stands_on_their_own_plank(area, rungs):
    board, rows = drawn(rungs, area)
    for name, rung in zip(NAMES, rungs, strict=True):
        [shirt] = filter(None, (re.search(rf"({name}|{name[0]})\b", plain(row)) for row in rows))
        assert rung in [rung_at(board, area, x) for x in (shirt.start() - 1, shirt.end())]


@pytest.mark.parametrize("seed", range(40))
def test_nothing_covers_a_face(seed):
    rng = Random(seed)
    rungs = tuple(rng.choice([0, 0, 1, 3, 3]) for _ in NAMES)
    _, rows = drawn(rungs, Area(78, rng.randint(9, 14), flat=True), claims=(4,))
    assert "".join(map(plain, rows)).count("o.o") == 5


def test_the_rungs_are_numbered_as_the_text_counts_them_and_a_claim_lights_its_own():
    _, rows = drawn((5, 0), Area(78, 12), claims=(3,))
    [deck] = [row for row in rows if "9" in plain(row)]
    assert plain(deck).split() == list("123456789")
    assert [span.text.strip() for span in deck if "red" in span.style] == ["8"]


def test_the_standings_come_first_and_the_steps_under_them():
    board = Board(HOUSE, (4, 1), (0, 0), (1, 0, 1), 0)
    rows = [
        plain(row).strip("│ ").split() for row in scoreboard(Scene(board, 0), WORDS, Area(30, 6))
    ]
    assert rows[1:3] == [["▶Ana", "●●●●···", "★☆☆", "2", "pt"], ["Bo", "●······", "★★☆", "4", "pt"]]
    assert rows[3:5] == [["B", "A", "B", "·", "·"], ["1", "2", "3", "4", "5"]]


def test_five_players_scores_fit_in_sixty_columns():
    words = Wording(list(map(Player, NAMES)))
    assert width_of(scoreline(Scene(Board.opening(HOUSE, 5), 0), words, 60)) <= 60


@pytest.mark.parametrize("name", ["Zoë", "김철수", "W" * 24])
def test_the_banner_tells_a_doubt_a_truth_and_a_lie_apart_by_its_large_shapes(name):
    def cells_in(colour, shown):
        rows = banner(
            Headline(0, 4, 1, shown), Wording([Player(name), Player("Bo")]), Area(120, HEIGHT)
        )
        assert max(map(width_of, rows)) <= 120
        return sum(len(span.text) for row in rows for span in row if f"on-{colour}" in span.style)

    assert min(cells_in("blue", None), cells_in("wrongly_doubted", 4), cells_in("caught", 1)) >= 8
    assert cells_in("caught", 4) == cells_in("wrongly_doubted", 1) == 0
    assert lettered(line("Zoë")) == lettered(line("ZOE"))


def test_bots_with_peoples_names_have_figures_of_their_own():
    players = load(ROOT / "saves" / "example-four.json").start.players
    assert len(set(Wording(players).figures)) == 4


def test_the_fallen_are_counted():
    game = game_of("44- 22- X11 330 11- XX-")
    jungle = plain(ladder(scene_at(Frames(game).all[-1]), WORDS, Area(78, 12))[-1])
    assert re.findall(r"\w+ ×\d", jungle) == ["Ana ×2", "Bo ×1"]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Christina", "Christoph", "Chris"), ["Ch…ina", "Ch…oph", "Chris"]),
        (("Margarete", "Bo"), ["Marga…", "Bo"]),
        (("Grandma Anna", "Grandma Lena"), ["G…Anna", "G…Lena"]),
        (("Players a1", "Players a2", "Players b1"), ["Play…1", "Play…2", "Pla…b1"]),
    ],
)
def test_short_names_tell_people_apart(names, short):
    words = Wording(list(map(Player, names)))
    assert [words.short_name(seat, 6).text for seat in range(len(names))] == short


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_no_verdict_has_a_players_colour(theme):
    verdicts = [colour_of(theme, name) for name in ("bluff", "caught", "wrongly_doubted")]
    assert not {*verdicts} & {colour_of(theme, name) for name in COLOURS}
