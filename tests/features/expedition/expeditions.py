"""Expeditions to test with."""

from datetime import date

from ciaotui.features.expedition.expeditions import Expeditions
from ciaotui.rules.players import Player
from ciaotui.table.game.factory import GameFactory
from tests.helpers import play, write

DAY = date(2026, 12, 1)
ANA = Player("Ana")


def play_out(table, *, wins):
    """The loser shows X after X, and the winner says true 4s. No tell comes into it."""
    game = table.game
    assert not game.turns
    while not game.finished:
        is_winning = (game.board.mover == 0) == wins
        play(game, "44-" if is_winning else "XX")
    table.close()
    write(game, table.save.path)


def after(folder, results, day=DAY):
    """W for each game won, and L for each lost."""
    expeditions = Expeditions(GameFactory(folder))
    for result in results:
        play_out(expeditions.next_game(day, ANA), wins=result == "W")
    expeditions.read_logs()
    return expeditions
