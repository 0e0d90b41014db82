"""Who plays the next game, in which order, and who waits for a seat."""

from itertools import count

from ciaotui.rules.players import Player, number_bots
from ciaotui.table import limits
from ciaotui.table.chairs import BotPlayer, Chair, Occupant


class Lineup:
    def __init__(self) -> None:
        self.chairs: list[Chair] = []
        self.queue: list[Chair] = []
        self.resting: list[Chair] = []
        """The last few to sit out. They keep their names, codes and wins."""
        self._ids = count(1)

    def __contains__(self, chair: Chair) -> bool:
        return chair in self.chairs or chair in self.queue

    @property
    def players(self) -> tuple[Player, ...]:
        return number_bots([chair.player for chair in self.chairs])

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if not isinstance(chair.occupant, BotPlayer)]

    def new_chair(self, player: Player, occupant: Occupant) -> Chair:
        return Chair(next(self._ids), player, occupant)

    def new_bot(self, style: str) -> Chair:
        return self.new_chair(Player(style, style), BotPlayer(style))

    def forget_votes(self) -> None:
        """They were for another game than the one that is now next."""
        for chair in self.chairs:
            chair.wants_rematch = False

    def drop(self, chair: Chair) -> None:
        chair.wants_rematch = False
        self.chairs = [each for each in self.chairs if each is not chair]
        self.queue = [each for each in self.queue if each is not chair]
        self.resting = [each for each in self.resting if each is not chair]

    def rest(self, chair: Chair) -> None:
        self.drop(chair)
        self.resting = [*self.resting, chair][-limits.RESTING :]

    def enqueue(self, chair: Chair) -> None:
        self.drop(chair)
        self.queue.append(chair)

    def replace(self, old: Chair, new: Chair) -> None:
        self.chairs = [new if each is old else each for each in self.chairs]

    def move_up(self, chair: Chair) -> None:
        at = self.chairs.index(chair)
        self.chairs.insert(max(0, at - 1), self.chairs.pop(at))

    def seat(self, chair: Chair) -> None:
        self.drop(chair)
        self.chairs.append(chair)
