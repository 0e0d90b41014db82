"""Everything that lies open on the table."""

from typing import NamedTuple, TypeVar

from ciaotui.rules.options import Rules

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Board(NamedTuple):
    rules: Rules
    pawns: tuple[int, ...]
    """For each seat, the pawns left to move: the one on the ladder and the reserve."""
    rungs: tuple[int, ...]
    steps: tuple[int | None, ...]
    """The seat on each step of the scoreboard, from step 1 up to the highest taken."""
    mover: int

    @classmethod
    def opening(cls, rules: Rules, seats: int, first: int = 0) -> "Board":
        return cls(rules, (rules.pawns,) * seats, (0,) * seats, (), first)

    @property
    def seats(self) -> range:
        return range(len(self.pawns))

    @property
    def free_step(self) -> int:
        return (self.steps.index(None) if None in self.steps else len(self.steps)) + 1

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(self.steps_of(seat)) for seat in self.seats)

    def steps_of(self, seat: int) -> list[int]:
        return [step for step, owner in enumerate(self.steps, 1) if owner == seat]

    def across(self, seat: int) -> int:
        return self.steps.count(seat)

    def reserve(self, seat: int) -> int:
        return max(0, self.pawns[seat] - 1)

    def fallen(self, seat: int) -> int:
        return self.rules.pawns - self.pawns[seat] - self.across(seat)

    def would_cross(self, seat: int, by: int) -> bool:
        return self.rungs[seat] + by >= self.rules.ladder

    def landing(self, seat: int, by: int) -> int:
        """The rung that a move ends on: the far side at most."""
        return min(self.rules.ladder, self.rungs[seat] + by)

    def doubters(self) -> list[int]:
        """The seats that may doubt the mover, nearest to the left first."""
        _, pawns, _, steps, mover = self
        others = (*range(mover + 1, len(pawns)), *range(mover))
        return [seat for seat in others if pawns[seat] or seat in steps]

    def is_out(self, seat: int) -> bool:
        """Whether a seat has nothing left to move or to stake."""
        return not self.pawns[seat] and seat not in self.steps

    def would_win(self, seat: int, by: int) -> bool:
        return self.would_cross(seat, by) and self.across(seat) + 1 == self.rules.goal

    def stake(self, seat: int) -> int | None:
        """The step that a wrong doubt would cost; None if the stake is the pawn on the ladder."""
        return None if self.pawns[seat] else self.steps_of(seat)[-1]

    def winners(self) -> tuple[int, ...]:
        """The winning seats, of which there are none until the game is over."""
        rules, pawns, _, steps, _ = self
        for seat in steps:
            if seat is not None and steps.count(seat) >= rules.goal:
                return (seat,)
        if any(pawns):
            return ()
        ranks = [(sum(own), own[-1:]) for own in map(self.steps_of, self.seats)]
        return tuple(seat for seat in self.seats if ranks[seat] == max(ranks))

    def fall(self, seat: int) -> "Board":
        rules, pawns, rungs, steps, mover = self
        if pawns[seat]:
            return Board(
                rules, put(pawns, seat, pawns[seat] - 1), put(rungs, seat, 0), steps, mover
            )
        steps = put(steps, self.steps_of(seat)[-1] - 1, None)
        while steps and steps[-1] is None:
            steps = steps[:-1]
        return Board(rules, pawns, rungs, steps, mover)

    def advance(self, seat: int, by: int) -> "Board":
        """Move a pawn, as far as the far side at most. `cross` takes it on from there."""
        rules, pawns, rungs, steps, mover = self
        return Board(rules, pawns, put(rungs, seat, self.landing(seat, by)), steps, mover)

    def cross(self, seat: int) -> "Board":
        # The pawn leaves the ladder just as a falling one does, but lands on a step.
        rules, pawns, rungs, steps, mover = self.fall(seat)
        return Board(rules, pawns, rungs, put(steps, self.free_step - 1, seat), mover)

    def passed_on(self, mover: int) -> "Board":
        """With the die at the next seat left of `mover` that has a pawn to move."""
        rules, pawns, rungs, steps, _ = self
        seat = (mover + 1) % len(pawns)
        while not pawns[seat] and seat != mover:
            seat = (seat + 1) % len(pawns)
        return self if seat == self.mover else Board(rules, pawns, rungs, steps, seat)
