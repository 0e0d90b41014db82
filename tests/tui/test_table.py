import os
import shutil
from random import Random

import pytest
from rich.cells import cell_len
from textual import events

from ciaotui.bots.styles import make_bot
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules import events as ev
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.settings import Settings
from ciaotui.table.prompts.animation import animation
from ciaotui.tui.table import screen as table_screen
from ciaotui.wording import Wording
from tests.helpers import NAMES, game_of, table_of, write
from tests.screen import at, screen

FAMILY = NAMES[:3]
SOLO = ("Ana", "novice:novice")
posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot remove a folder in use")
COVERED = "│░░░│"


@pytest.fixture(autouse=True)
def long_peeks(monkeypatch):
    monkeypatch.setattr(table_screen, "PEEK_SECONDS", 600)


@pytest.mark.slow
async def test_a_whole_game_from_the_home_screen_to_its_replay_and_a_rematch(saves):
    async with screen(saves) as ui:
        await ui.press("enter", *"Ana", "enter")
        while (asked := await ui.until("What do you say?", "Believe ", "podium")) != "podium":
            await ui.press("3" if "say" in asked else "d")
        [path] = files(saves)
        game = read(path).whole()
        assert game.names == ("Ana", "bluffer")
        await ui.press("tab", "2")
        assert f"Fingerprint: {game.fingerprint()}" in ui.text
        await ui.press("escape", "escape", "escape")
        await ui.press("v", "end")
        assert f"Turn {len(game.turns)} of {len(game.turns)}" in ui.text
        await ui.press("escape", "r")
        await ui.until("Game 2: Ana")
        assert len(files(saves)) == 2


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (160, 48)], ids=lambda size: size[0])
@pytest.mark.slow
async def test_a_turn_at_one_keyboard(saves, snapshot, size):
    table = table_of(saves, "X2", (*NAMES[:4], "Eli:honest"), turns="44- 142 11-")
    async with at(table, size=size) as ui:
        for name, keys in {
            "hand-over": [],
            "peek": ["enter", "space"],
            "doubt": ["4", "6", "5", "5"],
        }.items():
            await ui.press(*keys)
            snapshot.assert_match(ui.text, f"{name}.txt")
        await ui.press("enter")
        assert table.game.turns[3].answers == ("believe", "doubt", "believe", None, "believe")


async def test_a_turn_alone_with_a_hint_and_the_mouse(saves, snapshot):
    table = table_of(saves, "42", SOLO)
    async with at(table) as ui:
        await ui.press("h")
        await ui.until("Best against Monkey: say 4.")
        snapshot.assert_match(ui.text, "claim.txt")
        await ui.click("Move to rung 4")
        await ui.until("Monkey says 2")
        snapshot.assert_match(ui.text, "answer.txt")
        await ui.click("Doubt")
        assert [turn.claim for turn in table.game.turns] == [4, 2]
        assert table.game.turns[1].doubter == 0
        assert sum(isinstance(event, ev.Hinted) for event in table.game.events) == 1


@pytest.mark.slow
async def test_the_shared_screen_is_the_same_for_a_truth_a_lie_and_an_x(tmp_path):
    async def looks(roll):
        seen = []
        async with at(table_of(tmp_path / roll, f"{roll}1", FAMILY)) as ui:
            for keys in ("h", "enter", "space", "x", "escape", "3", "6", "6 enter"):
                await ui.press(*keys.split())
                if keys == "space":
                    assert ui.text.count(f"│ {roll} │") == 1
                    seen.append(ui.text.replace(f"│ {roll} │", ""))
                    continue
                seen.append(ui.look)
        return seen

    assert await looks("3") == await looks("1") == await looks("X")


async def test_the_private_roll_stands_in_front_and_covers_itself(saves, monkeypatch):
    async with at(table_of(saves, "1", FAMILY)) as ui:
        await ui.press("enter")
        assert all(text in ui.text for text in ("┏━ Only Ana may look", COVERED, "Scoreboard"))
        await ui.press("space")
        assert "│ 1 │" in ui.text
        await ui.press("?", "escape")
        assert COVERED in ui.text
        monkeypatch.setattr(table_screen, "PEEK_SECONDS", 0.001)
        await ui.press("space")
        await ui.until(COVERED)


@pytest.mark.slow
async def test_a_held_or_doubled_key_neither_uncovers_nor_answers(saves):
    table = table_of(saves, "1", FAMILY)
    async with at(table) as ui:
        await ui.press("2", "enter", "enter", "2")
        assert (table.game.state.phase, COVERED in ui.text) == ("claim", True)
        await ui.press("space", "2")
        await ui.press("2", after=0.3)
        assert "DOUBTS" not in ui.text
        await ui.press("enter", after=0.8)
        assert "Give everyone a moment" in ui.text
        await ui.press(*["enter"] * 12, after=0.1)
        assert table.game.state.phase == "answer"
        await ui.press("enter")
        await ui.press("enter", after=0.4)
        assert (len(table.game.turns), "Pass to Bo" in ui.text) == (1, True)


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
@pytest.mark.slow
async def test_a_double_click_acts_once(saves, size):
    table = table_of(saves, "X", FAMILY)
    async with at(table, size=size) as ui:
        for label, then in (
            ("Take the cup", COVERED),
            ("Peek", "│ X │"),
            ("Show an X", "Yes, show"),
        ):
            place = ui.place_of(label)
            await ui.click_at(place)
            await ui.click_at(place, after=0.3)
            assert (then in ui.text, table.game.state.phase) == (True, "claim")


async def test_showing_an_x_asks_again_and_works_only_on_a_real_one(saves):
    table = table_of(saves, "2X", FAMILY)
    async with at(table) as ui:
        await ui.press("enter", "space", "x", "y", "2", "enter", "enter", "space", "x")
        assert [turn.claim for turn in table.game.turns] == [2]
        await ui.press("y")
        assert [turn.claim for turn in table.game.turns] == [2, "X"]


async def test_resizing_in_mid_roll_covers_the_die_and_loses_nothing(saves):
    table = table_of(saves, "1", FAMILY)
    async with at(table) as ui:
        await ui.press("enter", "space")
        await ui.pilot.resize_terminal(50, 15)
        await ui.until("More room")
        await ui.press("space", "2")
        await ui.pilot.resize_terminal(100, 30)
        await ui.until(COVERED)
        await ui.press("4")
        assert (table.game.state.roll, table.game.state.claim) == (1, 4)


@pytest.mark.parametrize(
    ("names", "key", "doubter"),
    [
        (("Ana", "Bo", "Emma"), "-", 1),
        (("Ana", "Bo", "Emma"), "è", 2),
        (("Ana", "Bo", "Emma"), "2", None),
        (("Ana", "Bo", "Emma"), "3", None),
        (("Ana", "Bo", "Emma"), "é", None),
        (("Mum", "Ben", "Dad"), "d", 2),
        (("Dad", "Mum", "Ben"), "d", None),
        (("Mum", "Ben"), "d", 1),
        (("Mum", "Ben", "Dad"), "b", 1),
        (("Аня", "Иван", "Маша"), "и", 1),
        (("Ana", "Bo", "Emma"), "E", 2),
        (("Аня", "Дима", "Лена"), "д", None),
        (("Аня", "Дима", "Маша"), "д", 1),
    ],
)
@pytest.mark.slow
async def test_a_key_never_doubts_for_the_wrong_person(saves, names, key, doubter):
    table = table_of(saves, "1", names, turns="22")
    async with at(table) as ui:
        await ui.press(key, "enter")
        assert table.game.turns[0].doubter == doubter


async def test_resuming_has_the_same_roll_behind_the_hand_over(saves):
    write(game_of("22- 4", FAMILY), saves / "game.json")
    async with screen(saves) as ui:
        await ui.press("r")
        await ui.until("Pass to Bo")
        await ui.press("enter", "space")
        assert "│ 4 │" in ui.text


@pytest.mark.parametrize("key", ["d", "D", "в", "В", "ㅇ", "right"])
async def test_a_doubt_in_any_layout(saves, key):
    table = table_of(saves, "1", ("Bo:honest", "Ana"))
    async with at(table) as ui:
        await ui.until("Bo says 1")
        await ui.press(key)
        assert table.game.turns[0].doubter == 1


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (160, 48)])
@pytest.mark.parametrize(
    "names", [("[/", "[b", "Al\\", "김철수", "Zoë"), ("🎲", "김" * 24, "Ana", "Al", "👨‍👩‍👧")]
)
@pytest.mark.slow
async def test_any_name_keeps_the_panels_aligned(saves, size, names):
    table = table_of(saves, "1", names, Rules(20, 9, 4), turns="22- 140 11-")
    async with at(table, size=size) as ui:
        for keys in ([], ["enter", "space", "3"]):
            await ui.press(*keys)
            assert {cell_len(strip.text) for strip in ui.strips} == {size[0]}
            assert all(
                row[-1] in "│╮╯┃┓┛" for row in ui.text.splitlines() if row[:1] in tuple("│╭╰")
            )
            assert size[0] < 80 or all(name in ui.text for name in names if cell_len(name) <= 3)


async def test_the_scoreboard_grows_to_16_steps(saves, snapshot):
    table = table_of(saves, "1", NAMES, Rules(2, 9, 4), turns="22- " * 16)
    async with at(table) as ui:
        await ui.until("Your tell")
        snapshot.assert_match(ui.text, "end.txt")


@posix
async def test_a_failed_save_pauses_and_offers_to_retry(saves):
    table = table_of(saves, "1", SOLO)
    async with at(table) as ui:
        shutil.rmtree(saves)
        await ui.press("3")
        assert ("Cannot save the game" in ui.text, "says 3" in ui.text) == (True, False)
        await ui.press("enter")
        await ui.until("Ana says 3")
        assert read(table.save.path).whole().turns[0].claim == 3


@posix
async def test_a_failed_save_can_go_elsewhere(saves, tmp_path):
    table = table_of(saves, "1", SOLO)
    async with at(table) as ui:
        shutil.rmtree(saves)
        await ui.press("3", "e")
        ui.app.focused.value = str(tmp_path / "stick")
        await ui.press("enter")
        await ui.until("Ana says 3")
        assert table.save.path.parent == tmp_path / "stick"


async def test_a_missing_style_is_replaced(saves):
    async with at(table_of(saves, "2", ("Bo:oracle", "Ana"))) as ui:
        assert '"oracle"' in ui.text
        await ui.press("2")
        await ui.until("Bo says 2")


async def test_the_ending_goes_from_the_podium_to_a_tell_and_a_rematch(saves):
    table = table_of(saves, "4", ("Ana", "reader:reader"), turns="14- 11- " * 8 + "44")
    table._bots[1, "reader"] = make_bot("honest", Random(1))
    async with at(table) as ui:
        await ui.until("The podium")
        await ui.press("enter")
        assert "Jaguar said 1" in ui.text
        await ui.press("l")
        assert "The truth! It was a 1." in ui.text
        await ui.press("enter")
        await ui.until("Your mission")
        told = ("Biggest liar: Ana", "On a 1, Ana said 4: 8 times in 8.", "Rematch")
        assert all(text in ui.text for text in told)
        await ui.press("a")
        await ui.until("Ana, after 1 game")
        assert all(text in ui.text for text in ("8×", "Readability"))


def test_the_animation_has_suspense_a_tumble_and_a_hop_for_each_rung():
    shots = animation(game_of("141").turns[0].seen(), Wording(list(map(Player, NAMES[:2]))))
    assert [shot.headline.shown for shot in shots[:7]] == [*[None] * 6, 1]
    assert [s.scene.falling[1] for s in shots if s.scene.falling][-1] == 1
    assert [s.scene.board.rungs[1] for s in shots if s.scene.hopping == 1] == [0, 1, 2]


async def test_any_key_skips_the_animation_and_does_nothing_else(saves, monkeypatch):
    table = table_of(saves, "1", FAMILY, turns="1")
    monkeypatch.setattr(Settings, "pace", 1000)
    async with at(table) as ui:
        await ui.press("enter", "space", "4", "6", "enter")
        assert ("Bo doubts!" in ui.text, "It is" in ui.text) == (True, False)
        assert table.game.state.phase == "roll"
        await ui.press("space")
        await ui.until("Pass to Bo.")
        await ui.press("space", "space")
        assert "Pass to Bo." in ui.text


@pytest.mark.slow
async def test_the_tutorial_teaches_each_lesson_and_then_lets_go(saves):
    async with screen(saves) as ui:
        assert "New here?" in ui.text
        await ui.press("t", "enter", "4")
        assert "press 2" in ui.text.splitlines()[-1]
        for number, key in enumerate("2b2d4d1", 1):
            await ui.until(f"Lesson {number} of 8")
            await ui.press(key)
        await ui.until("Late pawns score more")
        game = read(files(saves)[0]).whole()
        while (asked := await ui.until("What do you say?", "Believe ", "podium")) != "podium":
            await ui.press("4" if "say" in asked else "b")
        await ui.press("escape", "enter")
        await ui.until("What do you say?")
        assert read(files(saves)[0]).game.names == ("Player", "bluffer")
    verdicts = ["truth", "truth", "bluff", "wrongly_doubted", "wrongly_doubted", "caught", "truth"]
    assert ([t.verdict for t in game.turns], game.board.steps, game.start.practice) == (
        verdicts,
        (1, 0),
        True,
    )


async def test_a_doubled_escape_does_not_leave_and_escape_lowers_doubts(saves):
    async with at(table_of(saves, "1", FAMILY)) as ui:
        await ui.press("enter", "escape")
        await ui.press("escape", after=0.3)
        await ui.press("enter", "space", "2", "6", "escape")
        assert ("Does anyone doubt" in ui.text, "DOUBTS" in ui.text) == (True, False)


async def test_without_animations_a_reveal_stays_in_sight(saves):
    async with at(table_of(saves, "1", FAMILY, turns="X4"), size=(60, 20)) as ui:
        await ui.press("6", "enter")
        assert all(part in ui.text for part in ("Ciao ciao, Ana!", "moves 4.", "Take the cup"))


async def test_beating_a_rival_offers_the_next(saves):
    table = table_of(saves, "4", ("Ana", "honest:honest"), Rules(4, 1, 1), turns="44-")
    async with at(table) as ui:
        await ui.click("Play Crocodile")
        await ui.until("Ana, you rolled")
        assert read(files(saves)[0]).game.names == ("Ana", "skeptic")


async def test_not_even_the_first_key_of_an_unmarked_paste_acts(saves):
    table = table_of(saves, "1", SOLO)
    async with at(table) as ui:
        ui.now += 1
        for character in "42ab":
            ui.app.post_message(events.Key(character, character))
        await ui.settle()
        await ui.press("3")
        assert table.game.turns[0].claim == 3


async def test_a_key_that_is_tapped_to_skip_makes_no_move(saves, monkeypatch):
    table = table_of(saves, "1", ("Ana", "Bo:honest"), turns="1")
    monkeypatch.setattr(Settings, "pace", 1000)
    monkeypatch.setattr("ciaotui.table.pace.BOT_PAUSE", 0)
    async with at(table) as ui:
        await ui.press("1", "right")
        await ui.until("Bo says 1")
        await ui.press("right", "right", "right", after=0.8)
        assert len(table.game.turns) == 1
        assert "Wait a second" in ui.text
        await ui.press("right")
        assert table.game.turns[1].doubter == 0


async def test_the_first_game_at_one_keyboard_explains_the_cup_and_the_doubt_keys_once(saves):
    async with at(table_of(saves, "1", FAMILY)) as ui:
        assert "Your roll is secret" in ui.text
        await ui.press("enter", "space", "1")
        assert "the key beside your name" in ui.text
        await ui.press("enter")
        assert "Tip" not in ui.text
        await ui.press("escape", "y")
    async with at(table_of(saves, "1", FAMILY)) as ui:
        assert "Tip" not in ui.text


@pytest.mark.parametrize("names", [("Ana", "Cleo"), ("Ana", "Cleo", "Emma"), ("Bo", "Ana", "Cleo")])
async def test_at_one_keyboard_b_believes_for_nobody(saves, names):
    table = table_of(saves, "1", names, turns="22")
    async with at(table) as ui:
        await ui.press("b")
        assert (table.game.turns, table.answers) == ([], {})


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 36)])
async def test_a_lone_player_has_the_roll_in_front_and_then_the_rivals_claims(saves, size):
    table = table_of(saves, "2", ("Ana", "Bo:honest"), turns="11- X30 11- 44-")
    async with at(table, size=size) as ui:
        assert all(text in ui.text for text in ("Only Ana may look", "Bo moves 4.", "0 pt"))
        await ui.press("2")
        await ui.until("Bo says 2")
        assert all(
            text in ui.text
            for text in ("Bo's earlier claims: ▼3 4", "Caught: 1 of 1", "Ana moves 2")
        )


async def test_a_second_doubter_is_told_that_another_is_nearer(saves):
    async with at(table_of(saves, "1", FAMILY, turns="44- 11- 11- 13")) as ui:
        assert "Only the nearest doubter counts." in ui.words
        assert "A doubt risks rung 1." in ui.text
        await ui.press("c")
        assert "nearer" not in ui.text
        await ui.press("b")
        assert "Bo is nearer." in ui.text


async def test_escape_asks_before_it_leaves_a_game(saves):
    async with at(table_of(saves, "1", SOLO)) as ui:
        await ui.press("escape")
        assert "Leave the game?" in ui.text
        await ui.press("escape")
        assert "you rolled" in ui.text
