"""Who may take, keep, rename and leave a seat, and what each screen is told of it."""

import pytest

from ciaotui.rules.options import QUICK, Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table import words as says
from tests.helpers import HOUSE
from tests.table.party import Party

pytestmark = pytest.mark.usefixtures("die")


def test_leaving_keeps_a_seat_in_play_and_frees_one_between_games(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    code = bo.look().code
    bo.send(c.Leave())
    assert bo.look().farewell == says.LEFT
    bo = party.join(code=code)
    assert bo.look().mine == (1,)
    party.finish(ana, bo)
    bo.send(c.Leave())
    assert party.join(code=code) == c.Refusal(says.WRONG_CODE)
    assert party.join().send(c.Sit("Bo")) is None


def test_a_host_who_leaves_closes_the_table_for_good(saves):
    party = Party(saves)
    ana = party.join("Ana")
    party.host.send(c.Leave())
    assert (ana.look().farewell, party.room.hosting.is_evening_over) == (says.CLOSED, True)


def test_a_full_queue_makes_room_only_in_the_place_of_someone_who_has_gone(saves, monkeypatch):
    monkeypatch.setattr(limits, "QUEUE", 1)
    party = Party(saves, seats=2)
    party.start("Ana", "Bo")
    first, second = party.join(), party.join()
    first.send(c.Queue("Dee"))
    assert second.send(c.Queue("Eli")) == c.Refusal(says.QUEUE_FULL)
    first.close()
    second.send(c.Queue("Eli"))
    assert [seat.is_mine for seat in second.look().queue] == [True]


def test_a_match_holds_its_players_but_not_its_queue(saves):
    party = Party(saves, seats=2, first_to=2)
    ana, _ = party.start("Ana", "Bo")
    latecomer = party.join()
    latecomer.send(c.Queue("Dee"))
    assert ana.send(c.GiveUpSeat()) == c.Refusal(says.IN_A_MATCH)
    assert (latecomer.send(c.GiveUpSeat()), latecomer.look().queue) == (None, ())


def test_only_a_players_new_name_is_news_and_a_bot_has_none(saves):
    party = Party(saves, players=[Player("honest", "honest")])
    ana = party.join("Ana")
    ana.send(c.Rename(party.chair(1), "Anna"))
    party.start()
    ana.send(c.Rename(party.chair(1), "Anna"))
    assert ana.look().news is None
    assert party.host.send(c.Rename(party.chair(0), "Sid")) == c.Refusal(says.SEAT_GONE)


def test_a_rematch_is_asked_for_only_after_the_game_that_it_names(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    assert ana.send(c.Rematch(ana.look().play.game)) == c.Refusal(says.TOO_LATE)
    party.finish(ana, bo)
    assert ana.send(c.Rematch("an earlier game")) == c.Refusal(says.TOO_LATE)


def test_a_bot_that_changes_its_style_leaves_its_wins_on_the_last_games_score(saves, die):
    die[:] = [4]  # Every claim is true, so the first mover wins whether the bot doubts or not.
    party = Party(saves, players=[Player("bluffer", "bluffer")])
    [ana] = party.start("Ana")
    party.finish(ana)
    party.room.start()
    party.wait()
    party.finish(ana)
    assert party.room.score.wins == (1, 1)
    party.host.send(c.AddBot("honest"))
    for seat in (0, 2):
        assert party.host.send(c.ChangeBot(ana.look().lineup[seat].chair, "novice")) is None
    assert party.room.score.wins == (1, 1)


def test_a_request_for_an_empty_seat_ends_with_the_lobby_where_no_host_can_grant_it(saves):
    party = Party(saves, has_host=False, seats=3)
    ana = party.join("Ana")
    party.join("Bo")
    asker = party.join()
    asker.send(c.AskForSeat(party.chair(0)))
    ana.close()
    party.room.start()
    assert asker.look().seat_request_number is None


def test_a_table_of_bots_is_not_deserted_without_a_screen(saves):
    party = Party(saves, players=[Player("honest", "honest")] * 2, has_host=False, seats=2)
    party.wait()
    assert party.room.is_over


def test_an_answer_is_shown_to_its_own_screen_alone(saves):
    party = Party(saves, HOUSE, [Player("Mum"), Player("Dad")])
    bo, _ = party.start("Bo", "Chul")
    party.move(party.host, 2)
    game = bo.look().play.game
    bo.send(c.GiveAnswer(game, 1, 2, "doubt"))
    party.host.send(c.GiveAnswer(game, 1, 1, "doubt"))
    assert [each.look().play.answer for each in (bo, party.host)] == ["doubt", None]


def test_nobody_is_asked_while_the_game_cannot_be_saved(saves, monkeypatch):
    party = Party(saves, Rules())
    ana, _ = party.start("Ana", "Bo")
    party.room.live.save.path.unlink()
    party.room.live.save.path.mkdir()
    party.move(ana, 2)
    assert (ana.look().play.is_paused, ana.look().play.asked) == (True, ())


def test_skipping_the_ending_forgets_its_guesses(saves):
    party = Party(saves, players=[Player("Mum")])
    ana, bo = party.start("Ana", "Bo")
    party.finish(party.host, ana, bo)
    game = ana.look().play.game
    party.host.send(c.GoOn(game, 0))
    ana.send(c.EndingGuess(game, 1, "lie"))
    assert bo.look().play.ending.guessed == (1,)
    party.host.send(c.SkipEnding(game))
    assert bo.look().play.ending.guessed == ()


@pytest.mark.parametrize("change", [c.SetTerms(QUICK, None, None), c.AddBot("honest")])
def test_votes_for_a_rematch_end_with_the_game_that_they_were_for(saves, change):
    party = Party(saves, players=[Player("Ana")])
    [bo] = party.start("Bo")
    party.finish(party.host, bo)
    bo.send(c.Rematch(bo.look().play.game))
    assert len(bo.look().late) == 1
    assert party.host.send(change) is None
    assert len(bo.look().late) == 2
