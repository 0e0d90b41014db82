"""However the company changes, a seat, its rolls and its wins stay with their person."""

from collections import Counter
from random import Random

import pytest

from ciaotui.table import commands as c
from ciaotui.table.chairs import Guest
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.guests.codes import digest
from ciaotui.table.guests.entrance import Entrance
from ciaotui.table.guests.evening import evening_of, restore
from ciaotui.table.guests.guestlist import Evening
from ciaotui.table.room import Room
from ciaotui.table.series import Terms
from tests.table.party import SHORT, Party

pytestmark = pytest.mark.slow

NAMES = ["Ana", "Bo", "B\u200bo", "Chul", "Gran", "Kid"]


class Company:
    """People are known here by their codes alone."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.rng = Random(seed)
        self.party = Party(folder, has_host=bool(seed % 2), seats=3, seed=seed)
        self.screens = {}
        self.winners = {}
        """By game."""
        self.players = {}
        """By game and seat."""
        for name in ("Ana", "Bo", "Chul"):
            self.arrive().send(c.Sit(name))
        if self.party.host:
            self.party.host.send(c.Start())
        self.party.wait()

    @property
    def present(self):
        return {code: each for code, each in self.screens.items() if not each.look().farewell}

    def arrive(self, code=None, remembered=()):
        screen = self.party.entrance.join(
            code or self.party.room.hosting.invitation, remembered=remembered
        )
        if isinstance(screen, c.Refusal):
            return None
        assert code in (None, screen.look().code)
        self.screens[screen.look().code] = screen
        return screen

    def crash(self):
        party = self.party
        old = party.room
        kept = evening_of(old).model_dump_json()
        old.close()
        factory = GameFactory(self.folder, remember=False, is_left_open=lambda game: True)
        party.room = Room(factory, Terms(SHORT), hosting=old.hosting, pace=0, clock=old.clock)
        table = factory.resume(old.live.save.path)
        party.room.resume(table, [chair.occupant for chair in old.seating.chairs])
        restore(party.room, Evening.model_validate_json(kept), old.series.earlier)
        party.entrance = Entrance(party.room)
        party.host = party.host and connect_keyboard(party.room)
        for code in self.screens.copy():
            self.arrive(code)

    def change_a_seat(self, screen):
        snapshot = screen.look()
        anyones = self.rng.choice(self.party.room.seating.everyone).id
        wishes = [
            *(
                c.Queue(),
                c.Queue(self.rng.choice(NAMES)),
                c.Sit(self.rng.choice(NAMES)),
                c.GiveUpSeat(),
                c.Leave(),
            ),
            c.Rename(anyones, self.rng.choice(NAMES)),
            c.StartWithout(snapshot.play.game, frees_seats=self.rng.random() < 0.5),
        ]
        if not any(
            seat.is_remembered for seat in (*snapshot.seats, *snapshot.lineup, *snapshot.queue)
        ):
            wishes.append(c.AskForSeat(anyones))
        screen.send(self.rng.choice(wishes))

    def play_on(self):
        for screen in self.present.values():
            play = screen.look().play
            if play.ending:
                screen.send(c.Rematch(play.game))
            elif play.asked:
                self.party.move(screen, "believe" if play.view.claim else 4)
            self.check()

    def step(self):
        rng = self.rng
        party = self.party
        anyones = rng.choice(party.room.seating.everyone).id
        present = list(self.present.values())
        match rng.choice(["new", "tab", "back", "away", "host", "crash", *["seat", "play"] * 4]):
            case "new":
                self.arrive()
            case "tab":
                self.arrive(remembered=[rng.choice(list(self.screens))])
            case "back":
                self.arrive(rng.choice(list(self.screens)))
            case "away" if present:
                rng.choice(present).close()
            case "host" if party.host:
                orders = [c.AddBot("honest"), c.Remove(anyones), c.MoveUp(anyones), c.Start()]
                party.host.send(rng.choice(orders))
            case "crash":
                self.crash()
            case "seat" if present:
                self.change_a_seat(rng.choice(present))
            case "play":
                self.play_on()
        self.check()
        party.wait(rng.choice([0, 0, 5, 130]))
        self.check()

    def check(self):
        room = self.party.room
        if room.is_over:
            winners = [room.seating.chairs[seat].occupant for seat in room.live.game.winners]
            self.winners.setdefault(room.live.id, winners)
        wins = Counter(winner for winners in self.winners.values() for winner in winners)
        for code, screen in self.present.items():
            snapshot = screen.look()
            person = Guest(digest(code))
            assert snapshot.code == code
            assert len(snapshot.mine) <= 1 and len(snapshot.my_next_seats) <= 1
            assert snapshot.play.roll is None or snapshot.mine == (snapshot.play.view.board.mover,)
            for seat in snapshot.mine:
                assert self.players.setdefault((snapshot.play.game, seat), code) == code
                assert snapshot.play.score.wins[seat] == wins[person]

    def can_play_another_game(self):
        """With a newcomer's help, and by what the screens offer."""
        party = self.party
        games = len(self.winners)
        for screen in self.present.values():
            screen.close()
        newcomers = [self.arrive(), self.arrive()]
        for _ in range(30):
            for number, screen in enumerate(newcomers):
                screen.send(c.Queue(f"Newcomer {number}"))
                screen.send(c.StartWithout(screen.look().play.game, frees_seats=True))
            if party.host:
                for seat in party.host.look().seats:
                    party.host.send(c.HandOver(seat.chair))
                party.host.send(c.Start())
            party.wait(130)
            self.check()
            self.play_on()
        return len(self.winners) > games + 1


@pytest.mark.parametrize("seed", range(16))
def test_any_evening(saves, seed):
    company = Company(saves, seed)
    for _ in range(120):
        company.step()
    assert company.can_play_another_game()
    company.party.room.close()
