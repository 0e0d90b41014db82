import asyncio
from threading import Event

from ciaotui.log.loading import read
from ciaotui.rules import events as ev
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame
from ciaotui.table.room import room_around
from ciaotui.table.scheduler import run_room
from tests.helpers import HOUSE, NAMES, game_of, table_of


def test_the_nearest_doubt_counts_however_late_it_comes(saves):
    table = table_of(saves, "3", NAMES[:4], turns="24")
    for seat, answer in ((3, "doubt"), (1, "believe"), (2, "doubt")):
        assert table.game.state.phase == "answer"
        table.answer(seat, answer)
    table.step()
    assert table.game.turns[0].doubter == 2
    assert table.game.turns[0].answers == (None, "believe", "doubt", "doubt")


def test_a_seed_repeats_a_game_and_is_not_in_its_log(saves):
    def fingerprint(seed):
        table = GameFactory(saves).new(HOUSE, [Player("", "novice")] * 2, seed=seed)
        while not table.game.finished:
            table.step()
        assert str(seed) not in table.save.path.read_text()
        return table.game.fingerprint()

    assert fingerprint(987654321) == fingerprint(987654321) != fingerprint(987654322)
    assert fingerprint(None) != fingerprint(None)


async def test_the_first_roll_does_not_wait_for_the_solver(saves, monkeypatch):
    may_solve = Event()
    prepare = LiveGame.prepare
    monkeypatch.setattr(LiveGame, "prepare", lambda *given: may_solve.wait(60) and prepare(*given))
    room = room_around(table_of(saves, "3", ("Ana", "Bo:reader")), GameFactory(saves))
    room.pace = 0
    connection = connect_keyboard(room)
    changed = asyncio.Event()
    connection.listen(changed.set)

    async def reaching(condition):
        while not condition(connection.look().play):
            await changed.wait()
            changed.clear()

    moving = asyncio.create_task(run_room(room))
    await reaching(lambda play: play.asked)
    connection.send(c.MakeClaim("test", 1, 0, 3))
    assert connection.look().play.solving == 0
    may_solve.set()
    await reaching(lambda play: play.view.history)
    room.close()
    await moving


def test_playing_on_copies_the_earlier_turns_into_a_practice_game(saves):
    game = game_of("22- 140 34- 11-", id="old")
    doubted = game.turns[2].seen()._replace(doubter=1)
    fork = read(GameFactory(saves).fork(game, doubted, 1).save.path).whole()
    assert (fork.start.practice, fork.start.forked_from) == (True, ev.Fork("old", 3))
    assert [turn.verdict for turn in fork.turns] == ["truth", "caught", "caught"]
    assert fork.bots == ("expert", None)


def test_after_two_failed_saves_the_first_file_is_still_named(saves, tmp_path):
    room = room_around(table_of(saves, "3"), GameFactory(saves))
    first = room.live.save.path
    (tmp_path / "file").touch()
    room.live.retry(tmp_path / "file" / "folder")
    assert room.live.save_error
    assert room.where_saved == f"The game is saved in {first}."
