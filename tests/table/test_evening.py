"""An evening's company changes between its games."""

import pytest

from ciaotui.base.lines import joined, line, plain
from ciaotui.log import saves as folder
from ciaotui.log.loading import read
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.prompts import status
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.room import room_around
from tests.helpers import HOUSE
from tests.table.party import Party

pytestmark = pytest.mark.usefixtures("die")


def rematch(party, *connections):
    for connection in connections:
        assert connection.send(c.Rematch(connection.look().play.game)) is None
    party.wait()


def wins(party):
    return dict(zip(party.game.names, party.room.score.wins, strict=True))


def latecomer(party, name):
    connection = party.join()
    assert connection.send(c.Queue(name)) is None
    party.wait()
    return connection


@pytest.mark.parametrize("has_host", [True, False])
def test_a_latecomer_takes_the_seat_that_someone_leaves_and_the_score_follows_each(saves, has_host):
    party = Party(saves, has_host=has_host, seats=2)
    ana, bo = party.start("Ana", "Bo")
    gran = latecomer(party, "Gran")
    assert [seat.player.name for seat in gran.look().queue] == ["Gran"]
    party.finish(ana, bo)
    rematch(party, ana, bo)
    party.finish(ana, bo)
    assert wins(party) == {"Ana": 1, "Bo": 1}
    ana.send(c.Leave())
    bo.send(c.Rename(party.chair(1), "Bob"))
    party.wait()
    rematch(party, bo, gran)
    assert wins(party) == {"Bob": 1, "Gran": 0}
    assert party.room.score.game == 3
    assert gran.look().mine == (1,)


def test_the_host_changes_bots_order_rules_and_timer_between_games(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    assert party.host.send(c.SetTerms(HOUSE, 20, None))
    party.finish(ana, bo)
    for command in (c.AddBot("honest"), c.MoveUp(party.chair(1)), c.SetTerms(HOUSE, 20, None)):
        assert party.host.send(command) is None
    assert ana.look().rules_in_force != HOUSE
    rematch(party, party.host)
    assert wins(party) == {"Bo": 0, "Ana": 1, "honest": 0}
    assert party.game.rules == HOUSE
    assert party.game.start.first == 0
    assert bo.look().timer == 20


def test_a_removed_players_wins_do_not_go_to_the_bot(saves):
    party = Party(saves, first_to=2)
    ana, bo = party.start("Ana", "Bo")
    party.finish(ana, bo)
    rematch(party, ana, bo)
    party.host.send(c.Remove(party.chair(0)))
    assert party.room.score.wins == (0, 0)
    party.finish(bo)
    rematch(party, bo)
    assert party.game.names == ("expert", "Bo")
    assert sum(party.room.score.wins) == 1
    assert party.room.score.game == 3


def test_a_bot_that_played_out_a_removed_guests_game_does_not_stay(saves):
    party = Party(saves)
    _, bo, _ = party.start("Ana", "Bo", "Chul")
    party.host.send(c.Remove(party.chair(0)))
    assert [seat.player.name for seat in bo.look().lineup] == ["Bo", "Chul"]


def test_a_match_keeps_its_players_until_the_host_ends_it(saves):
    party = Party(saves, first_to=3)
    ana, bo = party.start("Ana", "Bo")
    gran = latecomer(party, "Gran")
    party.finish(ana, bo)
    refusal = c.Refusal(says.IN_A_MATCH)
    assert bo.send(c.GiveUpSeat()) == refusal
    for command in (c.AddBot("honest"), c.Remove(party.chair(1)), c.SetTerms(HOUSE, None, 3)):
        assert party.host.send(command) == refusal
    assert gran.look().queue
    party.host.send(c.EndMatch())
    party.wait()
    rematch(party, ana, bo, gran)
    assert wins(party) == {"Ana": 1, "Bo": 0, "Gran": 0}
    assert party.game.start.match.first_to is None


def test_a_new_match_starts_level(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    party.finish(ana, bo)
    party.host.send(c.SetTerms(party.game.rules, None, 2))
    rematch(party, ana, bo)
    assert party.room.score == ((0, 0), 2, 1)


def test_newcomers_can_have_a_headless_table_that_everyone_has_left(saves):
    party = Party(saves, has_host=False, seats=2)
    players = party.start("Ana", "Bo")
    party.finish(*players)
    for each in players:
        each.close()
    newcomers = [latecomer(party, name) for name in ("Chul", "Dee")]
    newcomers[0].send(c.StartWithout(party.room.live.id, frees_seats=True))
    party.wait()
    rematch(party, *newcomers)
    assert party.game.names == ("Chul", "Dee")


def test_only_the_last_games_are_kept(saves):
    party = Party(saves)
    players = party.start("Ana", "Bo")
    for _ in range(limits.KEPT_GAMES + 3):
        party.finish(*players)
        party.wait(10)
        rematch(party, *players)
    assert len(players[0].look().finished_games) == limits.KEPT_GAMES
    assert sum(party.room.score.wins) == limits.KEPT_GAMES + 3


def test_a_match_keeps_its_score_through_resumes_with_other_saves(tmp_path):
    party = Party(tmp_path / "first", first_to=5)
    players = party.start("Ana", "Bo")
    for _ in range(2):
        party.finish(*players)
        rematch(party, *players)
    party.finish(*players)
    factory = GameFactory(tmp_path / "second")
    room = room_around(factory.resume(party.room.live.save.path), factory)
    room.start()
    room.close()
    room = room_around(factory.resume(folder.latest_unfinished(factory.folder)), factory)
    assert room.score == ((2, 1), 5, 4)
    assert read(room.live.save.path).game.start.match.id == party.game.start.match.id


def test_a_name_takes_nobodys_seat(saves):
    party = Party(saves)
    party.join("Ana").close()
    assert party.join().send(c.Sit("ana\u200b")) == c.Refusal(says.name_taken("ana\u200b"))
    assert party.join().send(c.Sit("\u200b"))


def test_in_the_first_lobby_the_same_person_has_their_seat_back_and_both_screens_are_told(saves):
    party = Party(saves)
    old = party.join("Ana")
    new = party.join()
    new.send(c.AskForSeat(party.chair(0)))
    party.wait(limits.SEAT_REQUEST_SECONDS - 1)
    assert not new.look().mine
    old.close()
    party.wait()
    assert new.look().mine == (0,)
    assert party.host.look().news == says.seat_moved("Ana")
    woken = party.entrance.join(party.room.hosting.invitation, remembered=[old.look().code])
    assert woken.look().seats[0].was_mine


def test_a_seat_whose_player_stays_is_not_taken_when_they_doze_off_later(saves):
    party = Party(saves)
    ana = party.join("Ana")
    impostor = party.join()
    impostor.send(c.AskForSeat(party.chair(0)))
    party.wait(limits.SEAT_REQUEST_SECONDS + 1)
    ana.close()
    party.wait()
    assert not impostor.look().mine


def test_a_remembered_code_is_offered_and_never_taken_unasked(saves):
    party = Party(saves, Rules(9, 1, 1), has_host=False, seats=2)
    ana, bo = party.start("Ana", "Bo")
    tab = party.entrance.join(party.room.hosting.invitation, remembered=[ana.look().code])
    assert tab.look().play.roll is None
    assert tab.send(c.AskForSeat(party.chair(1))) == c.Refusal(says.NO_HOST)
    assert tab.send(c.AskForSeat(party.chair(0))) is None
    assert tab.look().play.roll == 3
    assert tab.look().code == ana.look().code
    assert ana.look().farewell == says.MOVED
    assert not bo.look().farewell


def test_the_host_can_take_an_empty_seat_to_the_keyboard(saves):
    party = Party(saves, players=[Player("honest", "honest")])
    [ana] = party.start("Ana")
    assert party.host.send(c.PlayHere(party.chair(1))) == c.Refusal(says.SEAT_IN_USE)
    ana.close()
    party.host.send(c.PlayHere(party.chair(1)))
    assert party.host.look().mine == (1,)


def said_to(connection):
    prompt = Prompter(connection, ScreenState(Medium.PHONE)).look()
    return plain(joined([*prompt.lines, *(line(choice.label) for choice in prompt.choices)]))


def after_a_game(saves, *names, **terms):
    party = Party(saves, **terms)
    guests = party.start(*names)
    party.finish(*guests)
    party.room.ending.skip()
    return party, *guests


def test_someone_who_asks_for_a_rematch_and_dozes_off_is_waited_for(saves):
    party, ana, bo = after_a_game(saves, "Ana", "Bo")
    rematch(party, ana)
    ana.close()
    rematch(party, bo)
    assert party.room.is_over
    assert "Waiting for Ana, who is away." in said_to(bo)
    party.join(code=ana.look().code)
    party.wait()
    assert party.game.bots == (None, None)
    assert not party.room.is_over


def test_someone_who_sits_a_game_out_keeps_their_name_code_and_wins(saves):
    party, ana, bo, chul = after_a_game(saves, "Ana", "Bo", "Chul")
    ana.send(c.GiveUpSeat())
    rematch(party, bo, chul)
    ana.close()
    ana = party.join(code=ana.look().code)
    assert "I am" not in said_to(ana)
    assert ana.send(c.Queue()) is None
    party.finish(bo, chul)
    rematch(party, ana, bo, chul)
    assert wins(party) == {"Bo": 1, "Chul": 0, "Ana": 1}


def test_a_headless_match_that_its_players_have_left_gives_way_to_the_queue(saves):
    party, ana, bo = after_a_game(saves, "Ana", "Bo", has_host=False, seats=2, first_to=3)
    gran, kid = latecomer(party, "Gran"), latecomer(party, "Kid")
    ana.close()
    bo.close()
    party.wait(limits.MOST_PATIENCE - 1)
    assert party.room.is_in_a_match
    party.wait(1)
    assert gran.send(c.StartWithout(party.room.live.id, frees_seats=True)) is None
    party.wait()
    rematch(party, gran, kid)
    assert party.room.score == ((0, 0), 3, 1)


def test_a_new_name_begins_a_new_match_in_the_log(saves):
    party, ana, bo = after_a_game(saves, "Ana", "Bo")
    first = party.game.start.match.id
    ana.send(c.Rename(party.chair(0), "Anna"))
    rematch(party, ana, bo)
    assert party.game.start.match.id != first
    assert wins(party) == {"Anna": 1, "Bo": 0}


def test_a_running_games_names_stay_taken_and_are_what_the_host_is_asked_about(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    ana.send(c.Rename(party.chair(0), "Gran"))
    assert bo.send(c.Rename(party.chair(1), "Ana")).reason == says.name_taken("Ana")
    ana.close()
    asker = party.join()
    asker.send(c.AskForSeat(party.chair(0)))
    assert party.host.look().keyboard.wanted_seats == ("Ana",)
    [told] = Prompter(asker, ScreenState(Medium.PHONE)).look().dialog.lines
    assert asker.look().seat_request_number in plain(told)
    asker.send(c.StopAsking())
    assert party.host.look().keyboard.wanted_seats == ()


def test_a_guest_gets_their_seat_back_from_the_keyboard(saves):
    party = Party(saves)
    ana, _ = party.start("Ana", "Bo")
    ana.close()
    party.host.send(c.PlayHere(party.chair(0)))
    back = party.entrance.join(party.room.hosting.invitation, remembered=[ana.look().code])
    assert "The host is playing for Ana." in said_to(back)
    assert back.send(c.AskForSeat(party.chair(0))) is None
    assert party.host.send(c.Approve(back.look().seat_request_number)) is None
    assert back.look().mine == (0,)
    assert not party.host.look().farewell


def test_a_bot_of_another_style_keeps_its_chair_but_not_the_wins(saves):
    party = Party(saves, players=[Player("honest", "honest")])
    [ana] = party.start("Ana")
    while not party.room.is_over:
        party.move(ana, "believe" if ana.look().play.view.claim else 1)
    chair = party.chair(0)
    score = party.room.score
    assert score.wins[0]
    assert party.host.send(c.ChangeBot(chair, "bluffer")) is None
    assert party.host.look().lineup[0].chair == chair
    assert party.room.score == score
    rematch(party, ana)
    assert wins(party)["bluffer"] == 0


def test_the_closing_prompt_tells_what_was_decided_in_the_last_turn(saves):
    party = Party(saves, Rules(4, 1, 1), timer=20)
    ana, bo = party.start("Ana", "Bo")
    while not party.room.is_over:
        if ana.look().play.asked:
            party.move(ana, "believe" if ana.look().play.view.claim else 4)
        elif not bo.look().play.view.claim:
            party.move(bo, 1)
        else:
            party.wait(30)
    party.room.ending.skip()
    assert "Time ran out, so Bo believed" in said_to(bo)


def test_guests_hear_of_a_new_name_timer_and_match(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bbo")
    party.finish(ana, bo)
    bo.send(c.Rename(party.chair(1), "Bob"))
    assert "Bbo is Bob" in str(ana.look().news)
    party.host.send(c.SetTerms(HOUSE, 20, 2))
    assert "20 s" in str(ana.look().news)
    assert "first to 2" in plain(joined(status.next_game(ana.look())))


def test_a_figure_is_picked_for_ones_own_seat_and_by_one_person(saves):
    party = Party(saves)
    ana, bo = party.start("Ana", "Bo")
    assert ana.send(c.PickFigure("fox")) is None
    assert bo.send(c.PickFigure("fox")) == c.Refusal(says.FIGURE_TAKEN)
    assert bo.send(c.PickFigure("pig", party.chair(0))) == c.Refusal(says.NOT_YOURS)
    assert bo.send(c.PickFigure("dragon")) == c.Refusal(says.NO_SENSE)
    party.finish(ana, bo)
    rematch(party, ana, bo)
    assert [player.figure for player in party.game.start.players] == ["fox", None]


@pytest.mark.parametrize("is_remembered", [True, False])
def test_taking_a_seat_on_a_shared_phone_keeps_whoever_had_the_tab(saves, is_remembered):
    party = Party(saves, seats=3)
    ana, bo, chul = party.start("Ana", "Bo", "Chul")
    party.finish(ana, bo, chul)
    ana.send(c.GiveUpSeat())
    rematch(party, bo, chul)
    ana.send(c.Queue())
    bo.close()
    codes = [bo.look().code] if is_remembered else []
    tab = party.entrance.join(ana.look().code, remembered=codes)
    assert tab.send(c.AskForSeat(party.chair(0))) is None
    if not is_remembered:
        assert party.host.send(c.Approve(tab.look().seat_request_number)) is None
    assert tab.look().mine == (0,)
    everyone = {chair.player.name: chair.wins for chair in party.room.seating.everyone}
    assert everyone == {"Ana": 1, "Bo": 0, "Chul": 0}


def test_whoever_leaves_between_games_finds_their_wins_on_coming_back(saves):
    party = Party(saves, seats=3)
    ana, bo, chul = party.start("Ana", "Bo", "Chul")
    party.finish(ana, bo, chul)
    code = ana.look().code
    ana.send(c.Leave())
    rematch(party, bo, chul)
    ana = party.join(code=code)
    ana.send(c.Queue())
    party.finish(bo, chul)
    rematch(party, ana, bo, chul)
    assert wins(party)["Ana"] == 1
