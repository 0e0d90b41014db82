"""What one screen may see of a table and do at it."""

from collections.abc import Callable, Collection, Mapping

from ciaotui.errors import IllegalMove
from ciaotui.rules.events import Answer
from ciaotui.rules.game import Game
from ciaotui.rules.options import Claim
from ciaotui.rules.view import View
from ciaotui.table.table import Table


class Place:
    """A keyboard and the seats that it plays: several, one, or none for a watcher."""

    def __init__(self, table: Table, seats: Collection[int]) -> None:
        self._table, self._seats = table, seats
        self.names, self.rules = table.game.names, table.game.rules

    @property
    def seats(self) -> list[int]:
        """Those that no bot plays just now."""
        return [seat for seat in self._seats if not self.bots[seat]]

    @property
    def bots(self) -> tuple[str | None, ...]:
        return self._table.game.bots

    @property
    def trouble(self) -> str | None:
        return self._table.trouble

    @property
    def solving(self) -> float | None:
        """How far the solver is, if the game waits for it."""
        table = self._table
        ready = table.waiting_for() or all(map(table.is_ready, table.bots_asked()))
        return None if ready else table.progress

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Returns the way to stop."""
        self._table.listeners.append(listener)
        return lambda: self._table.listeners.remove(listener)

    def view(self, seat: int | None = None) -> View:
        self._check(() if seat is None else (seat,))
        return self._table.game.view(seat)

    def waiting_for(self) -> list[int]:
        return self._table.waiting_for()

    def asked(self) -> list[int]:
        """The seats at this keyboard that must act now."""
        return [] if self.trouble else [seat for seat in self.waiting_for() if seat in self._seats]

    def claim(self, seat: int, claim: Claim) -> None:
        self._check((seat,))
        self._table.claim(seat, claim)

    def answer(self, answers: Mapping[int, Answer]) -> None:
        self._check(answers)
        self._table.answer(answers)

    @property
    def may_ask_for_hint(self) -> bool:
        return len(self.seats) == self.bots.count(None) == 1

    def note_hint(self) -> None:
        self._table.note_hint(self.seats[0])

    def finished_game(self) -> Game | None:
        """Everything, once there is nothing left to hide."""
        return self._table.game if self._table.game.finished else None

    def _check(self, seats: Collection[int]) -> None:
        if not set(seats) <= set(self.seats):
            raise IllegalMove("that seat is played from elsewhere")
