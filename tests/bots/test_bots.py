from collections import Counter
from random import Random

import pytest

import ciaotui
from ciaotui.bots.styles import STYLES, make_bot
from ciaotui.coach.past_games import habits_in
from ciaotui.rules.options import FACES, NUMBERS
from ciaotui.rules.players import Player, number_bots
from ciaotui.table.game.bot_games import bot_games
from ciaotui.table.game.factory import GameFactory
from ciaotui.wording import Wording
from tests.bots.people import Person
from tests.helpers import HOUSE, NAMES, game_at, game_of, play, random_game, random_rules, write


@pytest.mark.parametrize(
    ("style", "rates"),
    [
        ("honest", [0] * 4),
        ("novice", [1 / 3] * 4),
        ("skeptic", [0.25, 0.25, 0.75, 0.75]),
        ("bluffer", [0.2] * 4),
    ],
)
def test_the_simple_styles_keep_to_their_definitions(style, rates):
    bot = make_bot(style, Random(1))
    for number, rate in zip(NUMBERS, rates, strict=True):
        view = game_of(f"2{number}").view(1)
        assert sum(bot.doubt(view) for _ in range(4000)) / 4000 == pytest.approx(rate, abs=0.025)
        assert bot.claim(game_of(str(number)).view(0)) == (4 if style == "bluffer" else number)
    view = game_of("X").view(0)
    on_x = Counter(bot.claim(view) for _ in range(4000))
    shares = [0, 0, 0, 1] if style == "bluffer" else [0.25] * 4
    assert [on_x[number] / 4000 for number in NUMBERS] == pytest.approx(shares, abs=0.025)


@pytest.mark.parametrize("style", STYLES)
def test_a_bots_roll_leaves_no_trace_in_its_later_choices(style):
    states = set()
    for face in FACES:
        rng = Random(1)
        make_bot(style, rng).claim(game_of(str(face)).view(0))
        states.add(rng.getstate())
    assert len(states) == 1


@pytest.mark.slow
def test_strong_bots_play_legally_under_any_rules():
    rng = Random(2)
    for seats in (3, 4, 5, 3, 4, 5):
        [game] = bot_games((["reader", "expert"] * 3)[:seats], random_rules(rng), 1, seats)
        assert game.finished


@pytest.mark.parametrize(
    ("rival", "least"), [("honest", 0.93), ("novice", 0.64), ("skeptic", 0.74), ("bluffer", 0.95)]
)
@pytest.mark.slow
def test_reader_punishes_a_habit(rival, least):
    assert ciaotui.simulate(["reader", rival], games=150, seed=1)[0] >= 150 * least


@pytest.mark.parametrize("seats", [2, 4])
def test_expert_never_believes_a_claim_that_would_win(seats):
    for claim in NUMBERS:
        game = play(game_at((5,) * seats, (8, 4, 0, 0)[:seats], (0, 1, 0, 1)), f"1{claim}")
        assert {
            make_bot("expert", Random(1)).doubt_chance(game.view(s)) for s in range(1, seats)
        } == {1}


@pytest.mark.slow
def test_expert_wins_its_share_against_three_who_never_doubt():
    assert ciaotui.simulate(["expert", *["honest"] * 3], games=40, seed=1)[0] >= 10


def test_reader_plays_the_equilibrium_while_it_knows_nothing():
    reader, expert = (make_bot(style, Random(1)) for style in ("reader", "expert"))
    view = game_of("X").view(0)
    assert reader.claims(view) == pytest.approx(expert.claims(view))


def test_reader_remembers_people_from_finished_games_alone(saves):
    game = random_game(3, ("ANA", "Bo:novice"), HOUSE, id="a")
    write(game, saves / "1.json")
    write(game, saves / "copy.json")
    write(random_game(4, NAMES[:2], HOUSE, practice=True), saves / "2.json")
    write(game_of("22- 33-"), saves / "3.json")
    assert GameFactory(saves)._recall([Player("Bo", "novice"), Player("Ana")]) == {
        1: habits_in(game, 0)
    }


def test_what_reader_remembers_changes_its_first_claim():
    trusting = habits_in(game_of("11- 44- 11- 33- 11- 22- 11- 44- 11- 44-"), 0)
    reader = make_bot("reader", Random(1), {0: trusting + trusting + trusting})
    assert reader.claim(game_of("1", first=1).view(1)) == 4


def test_a_memory_holds_only_what_the_table_saw():
    assert habits_in(game_of("14- 11- " * 6), 0) == habits_in(game_of("44- X1- " * 6), 0)


@pytest.mark.slow
def test_with_memory_reader_punishes_a_habit_that_one_game_hides():
    assert ciaotui.simulate(["reader", Person("twos")], games=60, seed=1, remember=True)[0] >= 52


def test_people_see_the_animal_and_logs_keep_the_style(run, saves):
    status, out, _ = run("simulate", "bot:monkey", "bot:Owl", "--games", "1", "--out", saves)
    [log] = saves.glob("*.json")
    assert (status, ciaotui.load(log).names) == (0, ("novice", "expert"))
    assert "Monkey (novice)" in out
    for command in (["audit", log], ["stats"], ["replay", log, "--plain"]):
        told = run(*command)[1]
        assert "Monkey" in told
        assert "novice" not in told


def test_a_person_called_monkey_is_not_mistaken_for_the_bot():
    words = Wording(number_bots([Player("monkey"), Player("", "novice"), Player("", "expert")]))
    assert words.names == ("monkey", "Monkey (bot)", "Owl")
    assert words.letters == ("M", "N", "O")
