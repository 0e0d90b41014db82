"""Writing notes in the replay, and passing a moment on."""

import pytest
from textual import events

import ciaotui
from ciaotui.log.saves import files
from ciaotui.log.text.writing import write_text
from ciaotui.replay.opening import watch_file
from ciaotui.rules.notes import Notes
from ciaotui.tui.modals import copying
from tests.helpers import game_of, write
from tests.screen import screen

pytestmark = pytest.mark.slow
GAME = game_of("14- 11- " * 8 + "44-", id="abc")


def opened(saves, path, turn=0, **options):
    return screen(saves, lambda app: watch_file(app, path, turn), **options)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_note_is_shown_whole_with_its_turn_and_never_without_spoilers(saves, size):
    long = "word " * 98 + "[b]end"
    path = write(GAME.with_notes(Notes({9: long})), saves / "game.json")
    async with opened(saves, path, 3, size=size) as ui:
        await ui.press("n", *"Bold", "enter", "i", *"Lake", "enter")
        assert all(text in ui.text for text in ("✎ Bold", "Lake"))
        await ui.press("m")
        assert "[b]end" in ui.text
        await ui.press("m", "v")
        assert "Turn 3" in ui.text
        assert "✎" not in ui.text
    assert ciaotui.load(path).notes == Notes({0: "Lake", 3: "Bold", 9: long})


async def test_a_file_from_elsewhere_stays_as_it_is(saves, tmp_path):
    path = write(GAME, tmp_path / "friend.json")
    before = path.read_bytes()
    async with opened(saves, path, 3) as ui:
        await ui.press("n", "escape")
        assert not files(saves)
        await ui.press("n", "enter", *"Hm", "enter", "n", "m", "enter")
    [kept] = files(saves)
    assert (ciaotui.load(kept).notes.on(3), path.read_bytes()) == ("Hmm", before)


@pytest.mark.parametrize("spelling", ["'{}'", "file://{}", "escaped", "text"])
async def test_the_library_opens_what_is_dropped_or_pasted_and_keeps_it(saves, tmp_path, spelling):
    game = GAME.with_notes(Notes({0: "Lakeside"}))
    path = write(game, tmp_path / "my game.json")
    ways = {"text": write_text(game), "escaped": str(path).replace(" ", "\\ ")}
    async with screen(saves) as ui:
        await ui.press("l", *["/"] * (spelling == "text"))
        ui.app.post_message(events.Paste(ways.get(spelling) or spelling.format(path)))
        await ui.until("The start")
        await ui.press("k", "enter", "escape")
        await ui.until("Lakeside")
        await ui.press(*["/"] * (spelling != "text"), *"lakes")
        await ui.until("1 file ")


async def test_sharing_starts_from_the_turn_under_the_cursor(saves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(copying, "copy_to_clipboard", lambda text: False)
    async with opened(saves, write(GAME, saves / "game.json"), 5) as ui:
        await ui.press("s", "3")
        assert "Ana says 4. If you all believe it, Ana crosses to step 1. Truth or lie?" in ui.words
        for key in "12":
            await ui.press("enter", "s", key, "enter")
            await ui.until("Wrote")
    assert sorted(path.suffix for path in tmp_path.glob("*-turn-5.*")) == [".gif", ".html"]
    assert 'data-opens-on="#turn-5-ask"' in next(tmp_path.glob("*.html")).read_text("utf-8")
