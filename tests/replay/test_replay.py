import pytest

from ciaotui.log.loading import read
from ciaotui.log.saves import files
from tests.helpers import AWKWARD, HOUSE, game_of, longest_game, random_game
from tests.screen import replaying

TURNS = "14- 22- X4- 330 X31 XX- 44- 11- 44- 22- 41- 44-"


@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=lambda size: size[0])
async def test_each_tab(saves, snapshot, size):
    async with replaying(saves, game_of(TURNS), 5, size=size) as ui:
        await ui.press("right", "right")
        for name in ("board", "audit", "turns", "chances", "coach"):
            await ui.until("solved exactly" if name in ("chances", "coach") else "Board")
            snapshot.assert_match(ui.text, f"{name}.txt")
            await ui.press("tab")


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


async def test_the_mouse_drags_the_timeline_and_clicks_the_log(saves):
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.click("Bo rolls a 2")
        assert "Turn 2 of 12" in ui.text
        await ui.click("▼")
        assert "Turn 5 of 12" in ui.text
        await ui.pilot.mouse_down(offset=(5, 22))
        await ui.pilot.hover(offset=(79, 10))
        await ui.pilot.mouse_up(offset=(79, 10))
        await ui.pilot.hover(offset=(5, 22))
        await ui.until("Turn 12 of 12")


async def test_space_plays_to_the_end(saves):
    async with replaying(saves, game_of("22- 33-")) as ui:
        await ui.press("+", "+", "+", "space")
        await ui.until("Unfinished.")
        assert "Turn 2 of 2" in ui.text


async def test_the_tables_view_spoils_nothing(saves):
    async def looks(turns):
        seen = []
        async with replaying(saves, game_of(turns), 2) as ui:
            for key in ("v", "right", "tab", "tab", "tab", "tab"):
                await ui.press(key)
                seen.append(ui.look)
        return seen

    assert await looks("14- X20 33- 44-") == await looks("44- 220 X41 XX-")


async def test_a_players_view_shows_their_own_rolls_alone(saves):
    async with replaying(saves, game_of(TURNS), 3) as ui:
        await ui.press("v", "v")
        assert "view: Ana's" in ui.text
        assert ("Ana rolls an X and says 4" in ui.text, "Bo says 2." in ui.text) == (True, True)


async def test_the_quiz_keeps_the_score(saves):
    async with replaying(saves, game_of(TURNS), 4) as ui:
        await ui.press("v", "right")
        assert "Truth or lie?" in ui.text
        await ui.press("t")
        assert "Right!  Quiz: 1 of 1" in ui.text
        await ui.press("right", "right", "t")
        assert "Wrong.  Quiz: 1 of 2" in ui.text


async def test_the_turns_filter_by_player_and_verdict_and_enter_jumps(saves):
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.press("3", "p", "f", "f")
        assert ("Turns: Ana, bluff" in ui.text, ui.text.count("▲ bluff")) == (True, 3)
        await ui.press("down", "enter")
        assert "Turn 3 of 12" in ui.text


async def test_a_costly_decision_is_tried_again_and_played_on(saves):
    async with replaying(saves, game_of("44- 22- 41- 22-", id="old")) as ui:
        await ui.press("5")
        await ui.until("Costliest")
        await ui.click("Try it again")
        await ui.press("4")
        assert "Saying 4 here is safe play for Ana." in ui.text
        await ui.press("p")
        await ui.until("Ana, you rolled a 4")
    fork = read(files(saves)[0]).whole()
    assert (fork.start.forked_from.turn, len(fork.turns)) == (3, 2)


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
        await ui.press("enter", "s")
        assert ui.app.clipboard.splitlines()[0] in ui.text
        assert "copied" not in ui.text.lower()


async def test_the_longest_game_scrubs(saves):
    async with replaying(saves, longest_game(), 899) as ui:
        await ui.press("down")
        assert "Turn 900 of 900" in ui.text


async def test_a_turn_in_the_audit_is_a_key_away_and_arrows_step_the_chances(saves):
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.press("4")
        await ui.until("Turning points")
        await ui.press("down", "down")
        assert "Turn 2 (solved exactly)" in ui.text
        await ui.press("2", "right", "right", "enter")
        assert "Turn 3 of 12" in ui.text


async def test_the_coach_opens_on_the_person(saves):
    async with replaying(saves, random_game(1, ("Bo:novice", "Ana"), HOUSE)) as ui:
        await ui.press("5")
        await ui.until("Coach: Ana")


async def test_the_export_dialog_takes_a_range_of_turns(saves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with replaying(saves, game_of(TURNS)) as ui:
        await ui.press("e", "down", "left", "left", "down", "down", "enter", *"2-3", "enter")
        await ui.click("Write the file")
        await ui.until("Wrote")
    [sheet] = tmp_path.glob("*.csv")
    assert len(sheet.read_text("utf-8").splitlines()) == 3
