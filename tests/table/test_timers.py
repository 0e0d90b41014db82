"""Nobody is timed out without a chance, and nobody can stall the table."""

import pytest

from ciaotui.base.lines import plain
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.timers import patience
from tests.helpers import HOUSE
from tests.table.party import Party

pytestmark = pytest.mark.usefixtures("die")


def prompt_of(connection):
    return Prompter(connection, ScreenState(Medium.PHONE)).look()


def asked_for_an_answer(saves):
    party = Party(saves, HOUSE, timer=20)
    ana, bo = party.start("Ana", "Bo")
    party.wait(limits.READING_SECONDS)
    party.move(ana, 2)
    return party, ana, bo


def test_every_screen_is_told_of_each_second(saves):
    party, ana, bo = asked_for_an_answer(saves)
    counts = []
    party.host.listen(lambda: counts.append(party.host.look().play.seconds_left))
    for _ in range(19):
        party.wait(1)
    assert counts == list(range(19, 0, -1))
    for connection in (ana, bo):
        assert prompt_of(connection).time_limit == "Silence believes in 1 second."


def test_coming_and_going_puts_a_question_off_by_the_time_to_read_and_no_more(saves):
    party, _, bo = asked_for_an_answer(saves)
    for _ in range(20 + limits.READING_SECONDS):
        assert not party.game.turns
        bo.close()
        bo = party.join(code=bo.look().code)
        party.wait(1)
    assert party.game.turns[0].answers == (None, "timeout")


def test_an_early_return_does_not_use_up_the_time_to_read(saves):
    party, _, bo = asked_for_an_answer(saves)
    for seconds in (1, 18):
        bo.close()
        party.wait(seconds)
        bo = party.join(code=bo.look().code)
    assert bo.look().play.seconds_left == limits.READING_SECONDS


def test_a_lone_guest_who_returns_has_the_whole_time_again(saves):
    party = Party(saves, HOUSE, [Player("honest", "honest")], has_host=False, seats=2, timer=20)
    [ana] = party.start("Ana")
    for _ in range(2):
        ana.close()
        party.wait(500)
        ana = party.join(code=ana.look().code)
        party.wait()
        assert ana.look().play.seconds_left == 20


def test_someone_who_comes_back_is_told_what_was_decided_until_their_own_move(saves):
    party, ana, bo = asked_for_an_answer(saves)
    bo.close()
    party.wait(20)
    party.wait(patience(party.room))
    bo = party.join(code=bo.look().code)
    party.wait()
    told = plain(prompt_of(bo).lines[0])
    assert told == "Time ran out, so Bo believed a claim. A stand-in made 1 move for Bo."
    for connection, choice in ((ana, "believe"), (ana, 2), (bo, "believe")):
        party.move(connection, choice)
    assert "Time ran out" not in plain(prompt_of(bo).lines[0])


def test_a_doubt_that_is_raised_at_a_shared_keyboard_counts_when_time_runs_out(saves):
    party = Party(saves, HOUSE, [Player("Ana"), Player("Bo"), Player("Chul")], timer=20)
    party.start()
    party.move(party.host, 2)
    party.host.send(c.RaiseDoubts(party.room.live.id, 1, (2,)))
    party.wait(20)
    assert party.game.turns[0].answers == (None, "timeout", "doubt")
