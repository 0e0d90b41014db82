"""Line mode at a terminal, where it asks what a script is never asked."""

from functools import partial

import pytest

from ciaotui.plain.replay import replay_in_lines
from ciaotui.rules.options import Rules
from tests.helpers import NAMES, game_of
from tests.lines import Typist, type_at
from tests.table.party import Party
from tests.table.prompts.scenes import LONG_GAME, ending, game, settled


@pytest.fixture
def typing(capsys, monkeypatch):
    def typing(room, connection, *lines):
        return type_at(connection, lines, capsys, monkeypatch, partial(settled, room))

    return typing


async def test_a_doubled_0_does_not_give_up_the_pawn(saves, typing):
    room, keyboard = game("", NAMES[:2])(saves)
    screens = await typing(room, keyboard, "0", "0", "0")
    assert "you rolled an X" in screens[1]
    assert "lose your pawn?" in screens[2]
    assert not room.live.game.turns


async def test_an_x_is_shown_once_it_is_confirmed_and_told_after_the_roll_is_gone(saves, typing):
    room, keyboard = game("", NAMES[:2])(saves)
    screens = await typing(room, keyboard, "0", "0", "yes")
    assert screens[3].index("\n" * 50) < screens[3].index("Ana shows an X.")


async def test_a_word_with_q_does_not_close_a_table_with_guests(saves, typing):
    party = Party(saves)
    party.join("Ana")
    screens = await typing(party.room, party.host, "quick", "quit", "q", "")
    assert "not one of the choices" in screens[1]
    assert "Close the table?" in screens[2]
    assert not party.room.is_closed
    await typing(party.room, party.host, "q", "y")
    assert party.room.is_closed


async def test_doubts_are_raised_by_number_and_settled_together(saves, typing):
    room, keyboard = game("X4", NAMES[:3])(saves)
    screens = await typing(room, keyboard, "7", "")
    assert "Chul DOUBTS!" in screens[1]
    assert room.live.game.turns[0].answers == (None, "believe", "doubt")


async def test_the_ending_has_the_replay_and_the_result_to_share(saves, typing):
    room, keyboard = ending(LONG_GAME, "podium")(saves)
    screens = await typing(room, keyboard, "s", "s", "v", "q", "r")
    assert "No tell so far" in screens[1]
    assert "Who lied?" in screens[2]
    assert "Turn 1. Ana rolls a 1 and says 4." in screens[3]
    assert "Game 2: Ana 1" in screens[5]


async def test_someone_who_is_out_is_asked_at_every_claim(saves, typing):
    names = ("Ana", "Bo:honest", "Chul:honest")
    room, keyboard = game("X41 23", names, Rules(9, 1, 1), rolls="1")(saves)
    await typing(room, keyboard, "lie", "t")
    assert [turn.guesses[0] for turn in room.live.game.turns[1:]] == ["lie", "truth"]


async def test_the_board_and_the_question_can_be_asked_for_again(saves, typing):
    screens = await typing(*game("")(saves), "s", "r", "zzz")
    assert "Bo: rung 0 of 9" in screens[1]
    assert "you rolled an X" in screens[2]
    assert "not one of the choices" in screens[3]


async def test_a_whole_word_means_itself_and_not_its_first_letter(saves, typing):
    room, keyboard = ending(LONG_GAME, "close")(saves)
    screens = await typing(room, keyboard, "Help", "Replay", "q")
    assert "q stops" in screens[1]
    assert "Turn 1." in screens[2]
    assert room.is_over


async def test_a_match_that_is_no_number_is_refused(saves, typing):
    party = Party(saves, first_to=3)
    screens = await typing(party.room, party.host, "match five", "timer 20")
    assert "from 1 to 99" in screens[1]
    assert party.room.terms.first_to == 3
    assert party.room.terms.timer == 20


@pytest.mark.parametrize("word", ["bluff", "dunno", "Blödsinn"])
async def test_no_word_answers_a_claim_by_its_first_letter(saves, typing, word):
    room, keyboard = game("X4", ("Bo:honest", "Ana"))(saves)
    screens = await typing(room, keyboard, word)
    assert "not one of the choices" in screens[1]
    assert not room.live.game.turns


async def test_at_one_keyboard_a_letter_is_its_owners_doubt_and_only_enter_settles(saves, typing):
    room, keyboard = game("X4", NAMES[:3])(saves)
    screens = await typing(room, keyboard, "believe", "c", "b", "")
    assert "not one of the choices" in screens[1]
    assert room.live.game.turns[0].answers == (None, "doubt", "doubt")


def test_the_replay_goes_to_the_next_lie_and_says_what_if(capsys, monkeypatch):
    typist = Typist(["l", "w", "zz", "l", "q"], capsys)
    monkeypatch.setattr("sys.stdin", typist)
    replay_in_lines(game_of("22- 33- X4- 11-"), 1)
    _, lie, what_if, refusal, no_more = typist.screens
    assert lie.startswith("Turn 3. Ana rolls an X")
    assert "What if Bo doubts? Ciao ciao, Ana!" in what_if
    assert "Turn 4" not in what_if + refusal + no_more
    assert ("not one of the choices" in refusal, "No lie after" in no_more) == (True, True)
