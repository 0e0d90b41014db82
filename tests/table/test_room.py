import dataclasses
import pickle

import pytest

from ciaotui.auditing.counts import tallies
from ciaotui.base import folders
from ciaotui.log import saves as folder
from ciaotui.log.loading import read
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import limits, pace
from ciaotui.table import words as says
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.room import room_around
from ciaotui.table.timers import patience
from tests.helpers import HOUSE, random_game, write
from tests.table.party import Party

pytestmark = pytest.mark.usefixtures("die")
NOVICE = Player("novice", "novice")


def test_a_move_is_on_disk_before_anyone_hears_of_it(saves):
    party = Party(saves, HOUSE)
    ana, bo = party.start("Ana", "Bo")
    on_disk = []
    bo.listen(lambda: on_disk.append(read(party.room.live.save.path).game.state.claim))
    party.move(ana, 4)
    assert on_disk == [4]


def test_a_snapshot_is_frozen_and_leads_to_neither_game_nor_room(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    assert [connection.look().play.roll for connection in (ana, bo, party.host)] == [3, None, None]
    with pytest.raises(dataclasses.FrozenInstanceError):
        bo.look().mine = (0,)
    held = pickle.dumps(bo.look())
    assert not any(
        name in held for name in (b"rules.game", b"table.game.live", b"table.room", b"Rolled")
    )


def test_a_move_counts_only_in_its_own_game_turn_and_seat(saves):
    party = Party(saves, HOUSE)
    ana, bo = party.start("Ana", "Bo")
    game = ana.look().play.game
    for connection, choice in ((ana, 2), (bo, "believe"), (bo, 2), (ana, "believe"), (ana, 2)):
        party.move(connection, choice)
    events = party.game.events.copy()
    for stray in (
        c.GiveAnswer(game, 1, 1, "doubt"),
        c.GiveAnswer("another", 3, 1, "doubt"),
        c.GiveAnswer(game, 3, 0, "doubt"),
        c.GiveAnswer(game, 3, True, "doubt"),
        c.GiveAnswer(game, 3, 1, "Doubt"),
        c.GiveAnswer(game, 3, 1, "timeout"),
        c.MakeClaim(game, 3, 1, 2),
        c.Hint(game, 3, 1),
        c.Remove(party.chair(0)),
        "doubt",
    ):
        assert isinstance(bo.send(stray), c.Refusal), stray
    party.wait()
    assert (party.game.events, bo.look().play.asked) == (events, (1,))


@pytest.mark.parametrize("claim", [0, 5, True, 2.0, "2", "X", None])
def test_a_malformed_claim_is_refused(saves, claim):
    party = Party(saves)
    ana, _ = party.start("Ana", "Bo")
    assert party.move(ana, claim)
    assert party.game.state.phase == "claim"


def test_removing_a_guest_who_has_left_removes_nobody_else(saves):
    party = Party(saves)
    ana, _ = party.join("Ana"), party.join("Bo")
    chair = party.chair(0)
    ana.send(c.Leave())
    assert party.host.send(c.Remove(chair)) == c.Refusal(says.SEAT_GONE)
    assert [player.name for player in party.room.players] == ["Bo"]


def test_a_second_login_ends_the_first_and_keeps_the_seat_for_a_rematch(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    party.finish(ana, bo)
    bo.send(c.Rematch(bo.look().play.game))
    again = party.join(code=ana.look().code)
    assert (ana.look().farewell, ana.look().mine) == (says.MOVED, ())
    party.wait()
    assert party.room.is_over
    again.send(c.Rematch(bo.look().play.game))
    party.wait()
    assert (party.room.is_over, party.game.bots) == (False, (None, None))


def test_a_rematch_waits_for_someone_who_is_away_until_the_others_choose_a_stand_in(saves):
    party = Party(saves, HOUSE)
    ana, bo = party.start("Ana", "Bo")
    party.finish(ana, bo)
    bo.close()
    ana.send(c.Rematch(ana.look().play.game))
    party.wait(600)
    assert party.room.is_over
    ana.send(c.StartWithout(ana.look().play.game, frees_seats=False))
    party.wait()
    assert (party.game.start.players[1], party.game.bots[1]) == (Player("Bo"), "expert")
    assert ana.look().seats[1].stand_in == "expert"
    party.join(code=bo.look().code)
    party.wait()
    assert party.game.bots == (None, None)


def test_a_guest_who_is_removed_while_a_save_fails_holds_nobody_up(saves, monkeypatch):
    party = Party(saves, HOUSE)
    ana, _ = party.start("Ana", "Bo")

    def full(descriptor):
        raise OSError(28, "No space left")

    with monkeypatch.context() as patch:
        patch.setattr(folders, "_flush", full)
        party.move(ana, 3)
        party.host.send(c.Remove(party.chair(1)))
        party.wait()
    party.host.send(c.RetrySave())
    party.wait()
    assert party.game.turns


def test_with_a_timer_silence_believes_and_a_stand_in_claims_until_the_next_key(saves):
    party = Party(saves, HOUSE, timer=5)
    ana, bo = party.start("Ana", "Bo")
    party.wait(patience(party.room) - 1)
    assert party.game.state.phase == "claim"
    party.wait(1)
    assert (ana.look().is_stood_in, bo.look().play.asked) == (True, (1,))
    ana.send(c.TakeSeatBack())
    party.wait(5)
    assert (party.game.turns[0].answers, party.game.bots) == ((None, "timeout"), (None, None))


def test_the_wait_for_a_stand_in_is_two_minutes_at_most(saves):
    assert patience(Party(saves, timer=3600).room) == 120


def test_without_a_host_a_bot_minds_the_seat_of_a_guest_who_stays_away(saves):
    party = Party(saves, HOUSE, has_host=False, seats=2)
    ana, bo = party.start("Ana", "Bo")
    party.wait(500)
    assert party.game.bots == (None, None)
    ana.close()
    party.wait(120)
    assert bo.look().play.asked


def test_a_bot_pauses_and_the_table_rests_after_a_reveal(saves):
    party = Party(saves, HOUSE, [NOVICE], pace=1)
    [ana] = party.start("Ana")
    party.wait(pace.BOT_PAUSE - 0.01)
    assert party.game.state.phase == "claim"
    party.wait(0.02)
    party.move(ana, "doubt")
    party.wait(pace.SUSPENSE + pace.REVEAL + pace.FALL)
    assert party.game.state.phase == "roll"
    party.wait(2)
    assert party.game.state.phase == "claim"


def test_a_seat_in_play_is_given_by_a_matched_number_and_never_by_a_name(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    asker = party.join()
    assert asker.send(c.AskForSeat(party.chair(0))) == c.Refusal(says.SEAT_IN_USE)
    ana.close()
    assert asker.send(c.Sit("Ana"))
    assert asker.send(c.AskForSeat(party.chair(0))) is None
    number = asker.look().seat_request_number
    assert asker.send(c.Approve(number)) == c.Refusal(says.HOST_ONLY)
    assert party.host.send(c.Approve("99")) == c.Refusal(says.WRONG_NUMBER)
    assert (asker.look().play.roll, party.host.look().seat_request_number) == (None, None)
    party.host.send(c.Approve(number))
    assert (asker.look().play.roll, bo.look().news) == (3, says.seat_moved("Ana"))
    assert party.entrance.join(ana.look().code) == c.Refusal(says.WRONG_CODE)


def test_a_headless_table_takes_only_the_personal_code(saves):
    party = Party(saves, has_host=False, seats=2)
    ana, _ = party.start("Ana", "Bo")
    ana.close()
    assert party.join().send(c.AskForSeat(party.chair(0))) == c.Refusal(says.NO_HOST)


def test_reactions_are_fixed_limited_and_fade(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    assert all(ana.send(c.React(0, each)) for each in (-1, 6, "hi"))
    assert [bool(ana.send(c.React(0, 1))) for _ in range(4)] == [False, False, False, True]
    assert bo.look().seats[0].reaction == says.REACTIONS[1]
    party.wait(limits.REACTION_SECONDS)
    assert bo.look().seats[0].reaction is None


def test_a_guess_from_someone_who_is_out_is_secret_and_never_waited_for(saves):
    party = Party(saves, Rules(9, 1, 1))
    ana, bo, chul = party.start("Ana", "Bo", "Chul")
    for connection, choice in ((ana, 4), (bo, "doubt"), (chul, "believe"), (bo, 2)):
        party.move(connection, choice)
    before = chul.look()
    assert ana.send(c.MakeGuess(before.play.game, 2, 0, "lie")) is None
    assert (chul.look(), before.play.waiting_for) == (before, (2,))
    party.move(chul, "believe")
    assert b"guesses" not in party.entrance.log(party.room.hosting.invitation)
    party.finish(bo, chul)
    assert tallies(read(party.room.live.save.path).whole())[0].right_guesses == 1


def test_a_match_goes_on_after_quitting_between_games(saves):
    party = Party(saves, first_to=2)
    party.finish(*party.start("Ana", "Bo"))
    factory = GameFactory(saves)
    room = room_around(factory.resume(folder.latest_unfinished(saves)), factory)
    room.start()
    assert (room.score, room.live.game.start.first) == (((1, 0), 2, 2), 1)
    assert [path for path, _ in folder.unfinished(saves)] == [room.live.save.path]


def test_a_guests_habits_come_from_this_table_and_go_to_no_rival(saves):
    write(random_game(1, ("Ana", "Bo"), HOUSE), saves / "old.json")
    party = Party(saves, players=[Player("Ana")], first_to=2)
    [bo] = party.start("Bo")
    party.finish(party.host, bo)
    assert [len(party.room.histories.games(seat)) for seat in (0, 1)] == [2, 1]
    connections = party.host, bo, party.join()
    assert [connection.look().play.ending.coached for connection in connections] == [
        (0,),
        (1,),
        (),
    ]


def test_only_the_host_moves_the_ending_on_and_guesses_stay_secret(saves):
    party = Party(saves)
    ana, bo, chul = party.start("Ana", "Bo", "Chul")
    party.finish(ana, bo, chul)
    game = ana.look().play.game
    assert bo.send(c.GoOn(game, 0))
    for _ in range(2):
        party.host.send(c.GoOn(game, 0))
    assert bo.send(c.EndingGuess(game, 1, "lie")) is None
    assert ana.look().play.ending.guesses == (None, None, None)
    party.host.send(c.GoOn(game, 1))
    assert ana.look().play.ending.guesses == (None, "lie", None)
