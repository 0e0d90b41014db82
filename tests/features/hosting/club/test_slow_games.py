"""At a table with no timer, people come and go for days."""

import pytest

from ciaotui.features.hosting.club import commands as cc
from ciaotui.rules.options import Rules
from ciaotui.table import commands as c
from tests.club import DAY, ONE_MOVE, open_club

pytestmark = pytest.mark.usefixtures("die")


async def test_who_comes_back_sees_what_happened_answers_and_claims_in_one_visit(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Say 2", "Games")
        await bo.tap("Doubt", "Say 1", "Games")
        await club.asleep()
        club.now += 400 * DAY
        await club.club.look_after()
        await ana.tap("Bo says 1. Do you believe it")
        assert "Ana says 2. Bo doubts! It is a 3!" in ana.text
        await ana.tap("Believe", "Say 3")
        game = club.game_at(ana.table)
        assert [turn.bots for turn in game.turns] == [(None, None)] * 2
        assert game.state.claim == 3


async def test_a_claim_made_on_a_later_visit_has_no_pause(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Games", "Your roll", "Say 2")
        await bo.tap("Believe", "Say 1")
        await ana.tap("Believe", "Say 1")
        assert [turn.took is None for turn in club.game_at(ana.table).turns] == [True, False]


async def test_a_nudge_is_offered_for_who_is_away_and_holds_no_secret(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Say 2")
        assert not ana.choice("Send Bo")
        await bo.tap("Games")
        assert ana.choice("Send Bo a nudge").to_share == (
            "Bo, it is your turn at Ciao Ciao! https://club.test/#table-1"
        )
        cleo = club.join("Cleo")
        for screen in (bo, cleo):
            screen.visit.return_to(1)
        assert (bo.table, cleo.table) == (1, None)


async def test_another_table_that_waits_shows_from_this_one(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Say 2", "Games", "Play a bot")
        assert "Games" in ana.labels
        await bo.tap("Believe", "Say 1")
        await ana.sees("Games (1)")


async def test_a_game_left_to_a_bot_goes_on_and_the_seat_comes_back(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        await ana.tap("Menu", "Leave this game to a bot", "Let it play")
        await bo.sees("Believe")
        await ana.tap("A bot plays for you")
        await bo.tap("Believe", "Say 1")
        await ana.sees("Believe")
        assert club.game_at(ana.table).bots == (None, None)


async def test_only_after_a_week_may_a_bot_play_for_someone_who_has_the_seat_back_on_return(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        replacing = cc.ReplaceByBot(bo.snapshot.seats[0].chair)
        ana.close()
        await bo.tap("Games")
        await club.asleep()
        club.now += 7 * DAY - 1
        await bo.tap("Waiting for Ana. For 6 days")
        assert bo.send(replacing)
        club.now += 1
        await bo.tap("Let a bot play for Ana", "Let it play", "Believe", "Games")
        await club.asleep()
        ana = club.screen(ana.code)
        await ana.tap("A bot plays for you")
        await bo.tap("Your roll", "Say 1")
        await ana.sees("Believe")
        assert club.game_at(ana.table).turns[0].bots[0]


async def test_a_look_at_the_game_starts_the_week_anew(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        club.now += 6 * DAY
        ana.close()
        club.now += 6 * DAY
        assert not bo.choice("Let a bot")


async def test_a_rematch_waits_for_everyone_and_a_vote_lasts(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo", rules=ONE_MOVE)
        await ana.tap("Say 4")
        await bo.tap("Believe", "Games")
        await ana.tap("Rematch", "Games")
        await club.asleep()
        await bo.tap("The next game waits for you", "Rematch", "Say 1")
        assert club.game_at(bo.table).bots == (None, None)
        assert bo.snapshot.play.score.wins == (1, 0)


async def test_a_match_keeps_its_score_while_its_table_sleeps(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo", starts=False)
        ana.send(c.SetTerms(ONE_MOVE, None, 2))
        await ana.tap("Start", "Say 4")
        await bo.tap("Believe", "Next game", "Games")
        await ana.tap("Next game", "Games")
        await club.asleep()
        await bo.tap("Your roll", "Say 4", "Games")
        await club.asleep()
        await ana.tap("Bo says 4", "Believe")
        await ana.reaching(lambda: ana.snapshot.play.ending)
        assert ana.snapshot.play.score.wins == (1, 1)
        assert ana.snapshot.is_in_a_match


async def between_two_games_of_a_match(club):
    ana, bo = await club.table("Ana", "Bo", starts=False)
    ana.send(c.SetTerms(ONE_MOVE, None, 3))
    await ana.tap("Start", "Say 4", "Games")
    await bo.tap("Believe", "Next game")
    return ana, bo


async def test_a_match_goes_on_without_someone_who_is_long_gone_between_its_games(saves):
    async with open_club(saves) as club:
        _, bo = await between_two_games_of_a_match(club)
        assert not bo.choice("Let a bot")
        club.now += 7 * DAY
        await bo.tap("Let a bot play for Ana", "Let it play", "Games")
        await club.asleep()
        await bo.tap("Your roll")
        assert club.game_at(1).bots[0]


async def test_a_match_that_all_have_left_to_bots_is_played_to_its_end_and_no_further(saves):
    async with open_club(saves) as club:
        ana, bo = await between_two_games_of_a_match(club)
        await ana.tap("The next game", "Next game")
        await bo.sees("Say 4")
        for screen in (ana, bo):
            await screen.tap("Menu", "Leave this game to a bot", "Let it play")
        await club.asleep()
        room = club.club.table(1).room
        assert (room.is_over, room.is_in_a_match) == (True, False)


async def test_a_bot_finishes_the_match_of_someone_who_is_removed_between_its_games(saves, run):
    async with open_club(saves) as club:
        _, bo = await between_two_games_of_a_match(club)
        await bo.tap("Games")
        await club.asleep()
        run("members", "--remove", "Ana")
        await club.club.look_after()
        await bo.tap("Your roll")
        assert [bool(player.bot) for player in bo.snapshot.players] == [True, False]


async def test_who_sits_a_game_out_finds_the_table_again(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo", rules=ONE_MOVE)
        await ana.tap("Say 4")
        await bo.tap("Believe", "Menu", "Sit the next game out", "Games", "Ana won", "To its table")
        assert bo.table == 1


@pytest.mark.slow
async def test_a_strong_bot_thinks_in_another_process(saves, monkeypatch):
    async with open_club(saves) as club:
        [ana] = await club.table("Ana", rules=Rules(5, 2, 1), starts=False)
        ana.send(c.AddBot("reader"))
        monkeypatch.delattr("ciaotui.table.game.live.make_bot")
        await ana.tap("Start", "Say 1")
        await ana.sees("Believe")
        assert len(club.game_at(ana.table).turns) == 1
