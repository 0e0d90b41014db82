"""Whatever happens in whatever order, the room neither crashes nor sticks, and every log reads."""

from random import Random

import pytest

from ciaotui.base import folders
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from tests.table.party import Party

pytestmark = pytest.mark.slow

STEPS = {
    "join": 1,
    "come back": 1,
    "drop out": 1,
    "order": 2,
    "request": 6,
    "fill the disk": 1,
    "wait": 1,
}
"""How often each comes up. Most are requests, so that games get somewhere."""


class Chaos:
    def __init__(self, folder, seed):
        self.rng = rng = Random(seed)
        has_host = seed % 3 > 0
        self.party = Party(
            folder,
            Rules(3, 2, 1),
            [Player("Host")] if has_host and seed % 2 else [],
            has_host=has_host,
            pace=rng.choice([0, 1]),
            seats=3,
            timer=rng.choice([None, 5]),
            first_to=rng.choice([None, 2]),
            seed=seed,
        )
        self.connections = [self.party.join("First")]
        self.is_disk_full = False

    def flush(self, descriptor):
        if self.is_disk_full:
            raise OSError(28, "No space left")

    @property
    def present(self):
        return [p for p in (*self.connections, self.party.host) if p and not p.look().farewell]

    def arrive(self, code):
        connection = self.party.entrance.join(code)
        if not isinstance(connection, c.Refusal):
            self.connections.append(connection)
            connection.send(c.Sit(self.rng.choice(["Ana", "Bo", "Chul", "expert"])))

    def order(self):
        chair = self.rng.randint(1, 6)
        numbers = [
            connection.look().seat_request_number
            for connection in self.connections
            if connection.look().seat_request_number
        ]
        return self.rng.choice(
            [
                *(c.Start(), c.AddBot("novice"), c.ChangeBot(chair, "honest"), c.Remove(chair)),
                *(c.HandOver(chair), c.HandBack(chair), c.NewInvitation(), c.RetrySave()),
                c.Approve(numbers[0] if numbers else ""),
            ]
        )

    def request(self, connection):
        play = connection.look().play
        if not play:
            return c.TakeSeatBack() if connection is self.party.host else c.Leave()
        seat = self.rng.choice([*play.asked, *play.asked, self.rng.randrange(3)])
        move = play.game, play.turn - (self.rng.random() < 0.1), seat
        return self.rng.choice(
            [
                *(c.MakeClaim(*move, claim) for claim in (1, 3, "X")),
                *(c.GiveAnswer(*move, answer) for answer in ("believe", "doubt")),
                *(c.MakeGuess(*move, "lie"), c.Rematch(play.game), c.TakeSeatBack()),
                c.AskForSeat(self.rng.randint(1, 6)),
            ]
        )

    def step(self):
        rng = self.rng
        party = self.party
        match rng.choices(list(STEPS), STEPS.values())[0]:
            case "join":
                self.arrive(party.room.hosting.invitation)
            case "come back":
                self.arrive(rng.choice(self.connections).look().code)
            case "drop out":
                rng.choice(self.connections).close()
            case "order" if party.host:
                party.host.send(self.order())
            case "request" if self.present:
                connection = rng.choice(self.present)
                connection.send(self.request(connection))
            case "fill the disk":
                self.is_disk_full = rng.random() < 0.3
            case "wait":
                party.wait(rng.choice([1, 10, 130]))
        if rng.random() < 0.7:
            party.wait()

    def play_to_the_end(self):
        """Those who are here play on, and the host does only what a screen would offer."""
        party = self.party
        self.is_disk_full = False
        party.join()
        for _ in range(200):
            if party.host:
                party.host.send(c.RetrySave())
                for seat in party.host.look().seats:
                    if seat.is_away:
                        party.host.send(c.HandOver(seat.chair))
            party.wait(130)
            if party.room.is_over and not party.room.live.save_error:
                return
            for connection in self.present:
                play = connection.look().play
                for seat in play.asked:
                    move = play.game, play.turn, seat
                    answer = (
                        c.GiveAnswer(*move, "believe") if play.view.claim else c.MakeClaim(*move, 2)
                    )
                    assert connection.send(answer) is None
        raise AssertionError("the game is stuck")


@pytest.mark.parametrize("seeds", [range(n, n + 15) for n in range(0, 60, 15)], ids=str)
def test_any_order(tmp_path, monkeypatch, seeds):
    games = 0
    for seed in seeds:
        chaos = Chaos(tmp_path / str(seed), seed)
        monkeypatch.setattr(folders, "_flush", chaos.flush)
        for _ in range(250):
            chaos.step()
            for snapshot in (connection.look() for connection in chaos.present):
                play = snapshot.play
                assert not play or play.roll is None or play.view.board.mover in snapshot.mine
        if chaos.party.room.live:
            chaos.play_to_the_end()
        chaos.party.room.close()
        for path in files(tmp_path / str(seed)):
            games += read(path).whole().finished
    assert games > len(seeds) / 2
