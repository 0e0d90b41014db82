"""A room without sockets, on a clock that the test winds."""

from ciaotui.rules.options import Rules
from ciaotui.table import commands as c
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.guests.hosting import Addresses, Hosting
from ciaotui.table.room import Room
from ciaotui.table.scheduler import do_what_is_due
from ciaotui.table.series import Terms

SHORT = Rules(4, 1, 1)


class Party:
    def __init__(self, folder, rules=SHORT, players=(), *, has_host=True, pace=0, **terms):
        self.now = 0.0
        self.room = Room(
            GameFactory(folder, remember=False),
            Terms(rules, **terms),
            players,
            hosting=Hosting(has_keyboard=has_host),
            pace=pace,
            clock=lambda: self.now,
        )
        self.room.hosting.publish(Addresses("127.0.0.1", "127.0.0.1", 2222, "key", None))
        self.entrance = Entrance(self.room)
        self.host = connect_keyboard(self.room) if has_host else None

    @property
    def game(self):
        return self.room.live.game

    def wait(self, seconds=0):
        """The room does all that is due by then."""
        self.now += seconds
        for _ in range(5000):
            if self.room.live and not self.room.is_over:
                self.room.live.prepare()
            if not do_what_is_due(self.room):
                return
        raise AssertionError("the room never comes to rest")

    def join(self, name=None, code=None):
        connection = self.entrance.join(code or self.room.hosting.invitation)
        if name:
            assert connection.send(c.Sit(name)) is None
        return connection

    def start(self, *names):
        connections = [self.join(name) for name in names]
        if self.host:
            assert self.host.send(c.Start()) is None
        self.wait()
        return connections

    def move(self, connection, choice):
        play = connection.look().play
        kind = c.GiveAnswer if play.view.claim else c.MakeClaim
        refusal = connection.send(kind(play.game, play.turn, connection.look().mine[0], choice))
        self.wait()
        return refusal

    def finish(self, *connections):
        while not self.room.is_over:
            connection = next(
                connection for connection in connections if connection.look().play.asked
            )
            assert (
                self.move(connection, "believe" if connection.look().play.view.claim else 4) is None
            )

    def chair(self, seat):
        return self.room.seating.chairs[seat].id
