import pytest

from ciaotui.log.loading import read
from ciaotui.log.saves import files
from tests.helpers import AWKWARD, HOUSE, NAMES, game_of, longest_game, random_game
from tests.screen import replaying

TURNS = "14- 22- X4- 330 X31 XX- 44- 11- 44- 22- 41- 44-"


@pytest.mark.slow
async def test_the_keys_that_seek(saves):
    async with replaying(saves, game_of(TURNS)) as ui:
        for keys, number, stage in [
            ("right", 1, "claim"),
            ("right", 1, "answer"),
            ("right", 1, "result"),
            ("down", 2, "claim"),
            ("l", 3, "claim"),
            ("d", 4, "claim"),
            ("c", 11, "claim"),
            ("home L", 1, "claim"),
            ("L L b", 3, "claim"),
            ("up left", 1, "result"),
            ("end right", 12, "result"),
            ("g 7 enter", 7, "claim"),
            ("home left", 0, "start"),
        ]:
            await ui.press(*keys.split())
            frame = ui.app.screen.cursor.frame
            assert (frame.number, frame.stage) == (number, stage), keys


async def test_space_plays_to_the_end(saves):
    async with replaying(saves, game_of("22- 33-")) as ui:
        await ui.press("+", "+", "+", "space")
        await ui.until("Unfinished.")
        assert "Turn 2 of 2" in ui.text


async def test_the_quiz_keeps_the_score(saves):
    async with replaying(saves, game_of(TURNS), 4) as ui:
        await ui.press("v", "right")
        assert "Truth or lie?" in ui.text
        await ui.press("t")
        assert "Right!  Quiz: 1 of 1" in ui.text
        await ui.press("right", "right", "t")
        assert "Wrong.  Quiz: 1 of 2" in ui.text


@pytest.mark.slow
async def test_export_asks_before_replacing_and_sharing_never_says_copied(
    saves, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    game = random_game(1, AWKWARD, HOUSE)
    (tmp_path / "ciao-ciao.json").write_text("mine")
    async with replaying(saves, game) as ui:
        await ui.press("e", "down", "left", "up", "up", "enter", "down", "enter")
        await ui.until("exists already")
        await ui.press("y")
        await ui.until("Wrote")
        assert read(tmp_path / "ciao-ciao.json").whole().names[0] == "Player 1"
        await ui.press("enter", "s", "1")
        assert ui.app.clipboard.splitlines()[0] in ui.text
        assert "copied" not in ui.text.lower()


@pytest.mark.slow
async def test_the_longest_game_scrubs(saves):
    async with replaying(saves, longest_game(), 899) as ui:
        await ui.press("down")
        assert "Turn 900 of 900" in ui.text


@pytest.mark.slow
async def test_the_export_dialog_takes_a_range_of_turns(saves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.press(
            "e", "down", "left", "left", "left", "down", "down", "enter", *"2-3", "enter"
        )
        await ui.click("Write the file")
        await ui.until("Wrote")
    [sheet] = tmp_path.glob("*.csv")
    assert len(sheet.read_text("utf-8").splitlines()) == 3


@pytest.mark.parametrize("size", [(120, 36), (80, 24), (60, 20)], ids=lambda size: size[0])
@pytest.mark.slow
async def test_how_it_looks(saves, snapshot, size):
    async with replaying(saves, game_of(TURNS), 5, size=size) as ui:
        await ui.until("Chances:")
        for name, keys in [("replay", "right right"), ("what-if", "w"), ("audit", "escape a")]:
            await ui.press(*keys.split())
            snapshot.assert_match(ui.text, f"{name}.txt")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=lambda size: size[0])
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.slow
async def test_six_questions_take_two_keys_each_at_most(saves, size, players):
    game = random_game(3, NAMES[:players], HOUSE)
    lies = [[t for t in game.turns if t.seat == seat and t.lie] for seat in range(players)]
    most = game.names[max(range(players), key=lambda seat: len(lies[seat]))]
    four = next(t for t in game.turns if t.claim == 4 and t.lie and t.doubter is None)
    async with replaying(saves, game, size=size) as ui:
        assert f"{most} lied most." in ui.text
        await ui.press("f", "2")
        assert f"Bo's lies ({len(lies[1])})" in ui.text
        for lie in lies[1]:
            assert f"Turn {lie.number} of" in ui.text
            await ui.press("down")
        await ui.press("escape")
        await ui.click_at(place_in_lanes(ui, four))
        assert f"Turn {four.number} of" in ui.text
        assert "and says 4. A lie." in ui.text
        await ui.press("w")
        await ui.press("1")
        assert f"Ciao ciao, {game.names[four.seat]}!" in ui.text
        await ui.press("escape", "t")
        await ui.until("The turning point")
        await ui.press("a")
        assert ui.text.count("When did they lie?") >= 2


def place_in_lanes(ui, turn):
    lanes = ui.app.screen.query_one("#lanes")
    return lanes.column_of(turn.number), lanes.region.y + turn.seat


async def test_the_mouse_drags_the_graph_and_clicks_the_list_and_a_name(saves):
    async with replaying(saves, game_of(TURNS), size=(120, 36)) as ui:
        await ui.click("2 Bo  2→2")
        assert "Turn 2 of 12" in ui.text
        await ui.click("▼3")
        assert "Turn 5 of 12" in ui.text
        await ui.pilot.mouse_down(offset=(9, 32))
        await ui.pilot.hover(offset=(119, 10))
        await ui.pilot.mouse_up(offset=(119, 10))
        await ui.pilot.hover(offset=(9, 32))
        await ui.until("Turn 12 of 12")
        await ui.click_at((0, ui.app.screen.query_one("#lanes").region.y + 1))
        await ui.press("up")
        assert ("Bo (6)" in ui.text, "Turn 10 of 12" in ui.text) == (True, True)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=lambda size: size[0])
@pytest.mark.parametrize("view", ["v", "v v"])
@pytest.mark.slow
async def test_a_view_hides_the_rolls_and_all_that_is_to_come(saves, size, view):
    async def looks(turns):
        seen = []
        async with replaying(saves, game_of(turns), 2, size=size) as ui:
            await ui.until("Chances:")
            await ui.press(*view.split())
            await ui.press("down", "down")
            for key in ["w", "2", "escape", "f", "l", "escape", "p", "a", "5", "1"]:
                await ui.press(key)
                seen.append(ui.look)
        return seen

    assert await looks("14- X2- 33- 120 44-") == await looks("14- 22- 33- 22- X41 XX- 11- 22-")


async def test_a_players_view_shows_their_own_rolls_alone(saves):
    async with replaying(saves, game_of(TURNS), 3, size=(120, 36)) as ui:
        await ui.press("v", "v")
        assert "view: Ana's" in ui.text
        assert ("Ana rolls an X and says 4" in ui.text, "Bo  ?→2" in ui.text) == (True, True)


async def test_a_count_leads_to_its_turns_and_escape_comes_back(saves):
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.press("a", "right", "right", "enter")
        assert ("Audit (2)" in ui.text, "Turn 3 of 12" in ui.text) == (True, True)
        await ui.press("down")
        assert "Turn 5 of 12" in ui.text
        await ui.press("escape")
        assert "When did they lie?" in ui.text
        await ui.press("t")
        assert "When did they lie?" not in ui.text
        await ui.press("escape", "escape")
        assert "Turn 5 of 12" in ui.text


async def test_a_what_if_is_saved_only_when_it_is_played_on_from_a_chosen_seat(saves):
    async with replaying(saves, game_of("44- 22- 14- 22-", id="old"), 3) as ui:
        await ui.press("w")
        await ui.until("knew then")
        await ui.press("1")
        assert ("It happened: Bo believes" in ui.text, "Instead: Bo doubts" in ui.text) == (
            True,
            True,
        )
        await ui.press("p")
        assert files(saves) == []
        await ui.press("enter")
        await ui.until("Bo, you rolled")
    fork = read(files(saves)[0]).whole()
    assert (fork.start.forked_from.turn, fork.turns[2].verdict) == (3, "caught")
    assert fork.bots == ("expert", None)


async def test_a_mistakes_row_leads_to_its_reason_its_turn_and_the_better_choice(saves):
    async with replaying(saves, game_of("41- 11- 42- 11-", ("Ana", "Bo:expert"))) as ui:
        await ui.press("5")
        await ui.until("Why, in turn 3")
        assert "Bo  " not in ui.text.partition("Why")[0]
        await ui.click("said 1 on a 4")
        await ui.until("Why, in turn 1")
        await ui.press("w")
        await ui.until("Saying 4 was better")
        await ui.press("f")
        assert "Chance to win: say 1" in ui.text
        await ui.press("escape", "enter")
        assert "Turn 1 of 4" in ui.text
        await ui.press("escape")
        assert "Why, in turn 1" in ui.text


async def test_in_the_tables_view_no_key_or_click_runs_ahead_to_a_lie(saves):
    async with replaying(saves, game_of(TURNS), 2) as ui:
        await ui.press("v", "l", "s", "escape", "f", "l", "down")
        await ui.click_at((70, 20))
        assert ui.app.screen.cursor.frame.number == 2


async def test_a_what_if_in_the_quiz_knows_the_doubt_and_not_the_roll(saves):
    async def looks(turn):
        async with replaying(saves, game_of(f"22- {turn}"), 2) as ui:
            await ui.until("Chances:")
            await ui.press("v", "right", "w", "2")
            assert "Ana believes" in ui.text
            return ui.look

    assert await looks("330") == await looks("X30")
