import pytest

from ciaotui import settings
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.screen import open_expedition
from ciaotui.features.expedition.tell_words import counter, told
from tests.features.expedition.expeditions import DAY, after
from tests.screen import screen


@pytest.fixture(autouse=True)
def ana():
    settings.store(lambda _: {"name": "Ana", "introduced": True, "speed": "off"})


def on_the_path(saves, **options):
    return screen(saves, lambda app: open_expedition(app, DAY), **options)


def key_for(meeting, *, is_right):
    options = candidates(meeting.stranger, meeting.sought)
    return next(
        str(at) for at, each in enumerate(options, 1) if (each == meeting.sought) == is_right
    )


@pytest.mark.slow
async def test_a_game_has_no_hint_and_leads_to_the_evidence(saves, die):
    die[:] = ["X"]
    async with on_the_path(saves) as ui:
        await ui.press("p")
        seen = ""
        keys = {"Yes, show it": "y", "you rolled": "x", "Believe": "b", "Truth or lie?": "t"}
        keys["Go on"] = "enter"
        for _ in range(40):
            found = await ui.until("See the evidence", *keys)
            seen += ui.text
            if found == "See the evidence":
                break
            await ui.press(keys[found])
        assert "hint" not in seen
        assert "Next game" not in ui.text
        await ui.press("e")
        await ui.until("after 1 game")
        await ui.press("escape")
        await ui.until("You 0, ")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
@pytest.mark.slow
async def test_a_right_guess_gives_the_counter(saves, size):
    meeting = after(saves, "L").on(DAY).met[0]
    async with on_the_path(saves, size=size) as ui:
        await ui.press("e")
        await ui.until("tell?")
        await ui.press(key_for(meeting, is_right=True), "y")
        assert "You found it!" in ui.text
        await ui.press("enter", "escape")
        assert "Field guide" in ui.text
        assert counter(meeting.sought)[:20] in ui.text


async def test_a_wrong_guess_cannot_be_followed_by_the_next(saves):
    meeting = after(saves, "L").on(DAY).met[0]
    async with on_the_path(saves) as ui:
        await ui.press("e")
        await ui.until("tell?")
        await ui.press(key_for(meeting, is_right=False), "y")
        assert "Not that one." in ui.text
        await ui.press("enter", key_for(meeting, is_right=True), "y")
        assert "Play another game" in ui.text
        assert counter(meeting.sought) not in ui.words


async def test_a_count_leads_to_its_turns_where_the_coach_keeps_quiet(saves):
    meeting = after(saves, "L").on(DAY).met[0]
    async with on_the_path(saves) as ui:
        await ui.press("e")
        await ui.until("tell?")
        await ui.press("tab")
        assert "rung 4 or higher" in ui.text
        await ui.click("×")
        await ui.until("Which turn?")
        assert f"Game 1, turn 2: {meeting.name} rolls a 4" in ui.text
        await ui.press("end", "enter")
        await ui.until("Chances:")
        assert f"{meeting.name} rolls a 4" in ui.text
        await ui.press("w")
        await ui.until("by what Ana knew")
        await ui.press("2")
        assert "does not judge" in ui.text
        await ui.press("escape")
        await ui.click("Coach")
        await ui.until("Ana's choices cost", "No single decision")
        assert f"{meeting.name}'s choices" not in ui.text


async def test_a_won_match_shows_the_tell(saves):
    meeting = after(saves, "WW").on(DAY).met[0]
    async with on_the_path(saves) as ui:
        await ui.press("e")
        await ui.until("The tell you missed")
        assert told(meeting.tells[0]) in ui.text
        assert "the counter wins" in ui.words


async def test_the_end_has_a_record_to_share_and_other_days(saves):
    after(saves, "W" * 10)
    async with on_the_path(saves) as ui:
        assert "You made it through!" in ui.text
        await ui.press("s")
        assert "Games won: 10 of 10" in ui.text
        await ui.press("escape", "end", "left")
        assert "Expedition of 2026-11-30" in ui.text


async def test_a_named_tell_brings_its_counter_to_the_table(saves):
    meeting = after(saves, "L").on(DAY).met[0]
    async with on_the_path(saves) as ui:
        await ui.press("e")
        await ui.until("tell?")
        await ui.press(key_for(meeting, is_right=True), "y", "enter", "escape", "p")
        await ui.until("Your counter")
        assert counter(meeting.sought)[:20] in ui.text
