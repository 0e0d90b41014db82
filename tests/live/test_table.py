import asyncio

import pytest

from ciaotui.errors import IllegalMove
from ciaotui.record.loading import read
from ciaotui.rules import events as ev
from ciaotui.rules.players import Player
from ciaotui.live.opening import Opener
from ciaotui.table.pacer import Pacer
from ciaotui.live.place import Place
from ciaotui.live.table import Table
from tests.helpers import HOUSE, NAMES, game_of, random_game, table_of


async def reaching(table, condition):
    changed = asyncio.Event()
    table.listeners.append(changed.set)
    while not condition():
        await changed.wait()
        changed.clear()


def test_a_place_can_neither_see_nor_play_another_seat(saves):
    table = table_of(saves, "3")
    table.step()
    place = Place(table, [1])
    assert (place.view().roll, place.view(1).roll, place.finished_game()) == (None, None, None)
    for trespass in (lambda: place.view(0), lambda: place.claim(0, 3), lambda: place.claim(1, 3)):
        with pytest.raises(IllegalMove):
            trespass()


def test_the_nearest_doubt_counts_however_late_it_comes(saves):
    table = table_of(saves, "3", NAMES[:4], turns="24")
    for seat, answer in ((3, "doubt"), (1, "believe"), (2, "doubt")):
        assert table.game.state.phase == "answer"
        table.answer({seat: answer})
    table.step()
    assert table.game.turns[0].doubter == 2
    assert table.game.turns[0].answers == (None, "believe", "doubt", "doubt")


def test_a_seed_repeats_a_game_and_is_not_in_its_log(saves):
    def fingerprint(seed):
        table = Opener(saves).new(HOUSE, [Player("", "novice")] * 2, seed=seed)
        while not table.game.finished:
            table.step()
        assert str(seed) not in table.save.path.read_text()
        return table.game.fingerprint()

    assert fingerprint(987654321) == fingerprint(987654321) != fingerprint(987654322)
    assert fingerprint(None) != fingerprint(None)


async def test_the_timer_believes_for_a_silent_player(saves):
    table = table_of(saves, "3", NAMES[:3], turns="24")
    table.answer({1: "believe"})
    pacing = asyncio.create_task(Pacer(table, pause=0, timer=0).run())
    await reaching(table, lambda: table.game.turns)
    assert table.game.turns[0].answers == (None, "believe", "timeout")
    pacing.cancel()


async def test_the_first_roll_does_not_wait_for_the_solver(saves, monkeypatch):
    from threading import Event

    may_solve, prepare = Event(), Table.prepare
    monkeypatch.setattr(Table, "prepare", lambda table: may_solve.wait(60) and prepare(table))
    table = table_of(saves, "3", ("Ana", "Bo:reader"))
    pacing = asyncio.create_task(Pacer(table, pause=0).run())
    await reaching(table, table.waiting_for)
    table.claim(0, 3)
    assert Place(table, [0]).solving == 0
    may_solve.set()
    await reaching(table, lambda: table.game.turns)
    pacing.cancel()


def test_a_rematch_passes_the_first_move_on(saves):
    game = random_game(1, NAMES[:3], id="old")
    start = Opener(saves).rematch(game).game.start
    assert (start.players, start.rules, start.first) == (game.start.players, game.rules, 1)
    assert start.id != "old"


def test_playing_on_copies_the_earlier_turns_into_a_practice_game(saves):
    game = game_of("22- 140 34- 11-", id="old")
    fork = read(Opener(saves).fork(game, 3, 1, claimed=True).save.path).whole()
    assert (fork.start.practice, fork.start.forked_from) == (True, ev.Fork("old", 3))
    assert (len(fork.turns), fork.state.roll, fork.state.claim) == (2, 3, 4)
    assert fork.bots == ("expert", None)
