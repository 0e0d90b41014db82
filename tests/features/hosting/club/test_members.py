"""Who gets into a club, and what each of them may see and do."""

import dataclasses

import pytest

from ciaotui.features.hosting.club import commands as cc
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.rules.options import Rules
from ciaotui.table import commands as c
from ciaotui.table import words as table_says
from tests.club import ONE_MOVE, open_club

pytestmark = pytest.mark.usefixtures("die")


async def test_the_link_and_a_name_make_a_member_whose_code_brings_them_back(saves):
    async with open_club(saves) as club:
        ana = club.join("Ana")
        await ana.tap("Play a bot")
        await ana.sees("Say 4")
        elsewhere = club.screen(ana.code)
        await elsewhere.tap("Your roll, against")
        assert elsewhere.snapshot.play.roll == 3


async def test_a_name_is_taken_only_once_and_a_wrong_link_admits_nobody(saves):
    async with open_club(saves) as club:
        club.join("Ana")
        assert club.screen(link=club.store.club().code).give_name("ＡＮＡ") == says.name_taken(
            "ＡＮＡ"
        )
        assert club.screen(link="wrong").give_name("Bo") == says.LINK_ENDED
        assert [member.name for member in club.store.members()] == ["Ana"]


async def test_an_invitation_admits_to_its_table_alone_until_the_clubs_link_is_opened(saves):
    async with open_club(saves) as club:
        _, bo = await club.table("Ana", "Bo")
        cleo, _ = await club.table("Cleo", "Dan")
        await bo.tap("Games")
        assert bo.send(cc.GoToTable(cleo.table)) == says.NO_SUCH_TABLE
        assert bo.send(cc.OpenTable()) == bo.send(cc.PlayBot()) == says.MEMBERS_ONLY
        assert "Cleo" not in bo.text
        assert club.screen(bo.code, club.store.club().code).send(cc.OpenTable()) is None


async def test_a_guest_is_told_the_terms_and_to_keep_their_link(saves):
    async with open_club(saves) as club:
        _, bo = await club.table("Ana", "Bo", timer=20, starts=False)
        assert "Timer: 20 seconds" in bo.text
        assert str(says.KEEP_YOUR_LINK) in bo.text


async def test_games_that_wait_for_a_member_come_first(saves):
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo")
        await ana.tap("Say 2", "Games", "Play a bot")
        await ana.sees("Say 4")
        await ana.tap("Games")
        rows = [
            (each.heading, label)
            for each, label in zip(ana.prompt.choices, ana.labels, strict=True)
        ]
        assert rows[:3] == [
            ("Your turn", "Your roll, against Parrot."),
            ("Waiting", "Waiting for Bo."),
            ("", "Send Bo a nudge"),
        ]


async def test_a_finished_game_opens_for_its_players_alone(saves):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo", rules=ONE_MOVE)
        await ana.tap("Say 4")
        await bo.tap("Believe", "Games", "Ana won. Who lied")
        [game] = bo.snapshot.finished_games
        assert (game.turns[0].roll, game.turns[0].claim) == (3, 4)
        assert club.join("Cleo").send(cc.OpenGame(game.start.id)) == says.NO_SUCH_TABLE


async def test_a_running_game_does_not_open_as_a_finished_one(saves):
    async with open_club(saves) as club:
        _, bo = await club.table("Ana", "Bo")
        game = bo.snapshot.play.game
        await bo.tap("Games")
        assert bo.send(cc.OpenGame(game)) == says.NO_SUCH_TABLE


def keyboard_commands():
    for command in c.KeyboardCommand.__subclasses__():
        yield command(*[1 for _ in dataclasses.fields(command)])


async def test_whoever_opened_a_table_reaches_no_seat_file_address_or_code(saves, tmp_path):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo", starts=False)
        (tmp_path / "mine.py").write_text("raise SystemExit")
        assert ana.send(c.AddBot(f"{tmp_path}/mine.py"))
        assert ana.send(c.Rename(ana.snapshot.seats[1].chair, "Ana's"))
        await ana.tap("Start", "Say 2")
        await bo.tap("Doubt")
        await bo.sees("Say 4")
        bo.close()
        assert set(map(ana.send, keyboard_commands())) == {table_says.HOST_ONLY}
        chair = ana.snapshot.seats[1].chair
        assert (
            ana.send(c.AskForSeat(chair)) == ana.send(cc.ReplaceByBot(chair)) == table_says.NOT_NOW
        )
        assert (ana.snapshot.keyboard, ana.snapshot.play.roll) == (None, None)
        assert club.game_at(ana.table).bots == (None, None)


async def test_a_table_that_nobody_came_to_can_be_closed_with_its_invitation(saves):
    async with open_club(saves) as club:
        [ana] = await club.table("Ana", starts=False)
        invitation = ana.snapshot.host.invitation
        await ana.tap("Add a bot", "Close the table")
        await club.asleep()
        assert "You have no games yet" in ana.text
        assert club.screen(link=invitation).give_name("Bo") == says.LINK_ENDED


async def test_past_each_limit_comes_a_refusal(saves, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_EACH", 1)
    monkeypatch.setattr(limits, "GUESTS_A_TABLE", 1)
    monkeypatch.setattr(limits, "MEMBERS", 3)
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo", starts=False)
        invitation = ana.snapshot.host.invitation
        assert ana.send(c.SetTerms(Rules(ladder=13), None, None)) == says.RULES_TOO_LARGE
        assert ana.send(c.SetTerms(limits.LARGEST_RULES, None, None)) is None
        assert club.screen(ana.code).send(cc.PlayBot()) == says.TOO_MANY_TABLES
        assert club.screen(link=invitation).give_name("Cleo") == says.CLUB_FULL
        cleo = club.join("Cleo")
        await cleo.tap("Play a bot")
        assert str(says.TOO_MANY_TABLES) in club.screen(cleo.code, invitation).text
        assert club.screen(link=club.store.club().code).give_name("Dan") == says.CLUB_FULL


async def test_one_screen_too_many_ends_the_oldest(saves):
    async with open_club(saves) as club:
        first = club.join("Ana")
        others = [club.screen(first.code) for _ in range(limits.SCREENS_EACH)]
        assert first.snapshot.farewell == says.TOO_MANY_SCREENS
        assert not any(each.snapshot.farewell for each in others)


async def test_a_personal_code_is_in_no_file(saves):
    async with open_club(saves) as club:
        screens = await club.table("Ana", "Bo")
        stored = b"".join(path.read_bytes() for path in saves.rglob("*") if path.is_file())
        assert b"Ana" in stored
        assert not any(screen.code.encode() in stored for screen in screens)


async def test_a_new_link_ends_the_old_one_and_keeps_the_seat(saves, run):
    async with open_club(saves) as club:
        ana, _ = await club.table("Ana", "Bo")
        club.store.note_addresses("https://club.test/", "club.test", 2222, 8222)
        _, printed, _ = run("members", "--new-link", "ana")
        link, ssh = printed.splitlines()
        code = link.removeprefix("https://club.test/#")
        assert ssh == f"ssh -p 2222 {code}@club.test"
        await club.club.look_after()
        assert ana.snapshot.farewell == says.NO_LONGER_KNOWN
        again = club.screen(code)
        await again.tap("Your roll")
        assert again.snapshot.play.roll == 3


async def test_a_bot_plays_on_for_a_member_who_is_removed(saves, run):
    async with open_club(saves) as club:
        ana, bo = await club.table("Ana", "Bo")
        invitation = ana.snapshot.host.invitation
        await bo.tap("Games")
        assert "guest at a table" in run("members")[1]
        assert run("members", "--remove", "Ana")[0] == 0
        await club.club.look_after()
        await bo.sees("Do you believe it?")
        assert ana.send(c.Leave()) == says.NO_LONGER_KNOWN
        assert club.screen(link=invitation).give_name("Ana") == says.LINK_ENDED
        assert "Ana" not in run("members")[1]
        assert 'No member is called "Ana"' in run("members", "--remove", "Ana")[2]


def test_members_makes_no_club_where_there_is_none(saves, run):
    assert "There is no club in" in run("members")[2]
    assert not (saves / ".club").exists()
