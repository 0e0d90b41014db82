"""Who lied, who doubted, and what came of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import Claim, Face, X, pips


@dataclass
class Tally:
    """One seat's game. Lies are the known ones: a public log hides those that got through."""

    claims: int = 0
    lies: int = 0
    x_lies: int = 0
    caught: int = 0
    rungs_gained: int = 0
    doubts: int = 0
    right_doubts: int = 0
    also_doubts: int = 0
    """Doubts that did not count, as another was nearer."""
    let_through: int = 0
    has_believed_unknown: bool = False
    """Whether it believed a claim whose roll is hidden."""
    guesses: int = 0
    right_guesses: int = 0
    """These two are from after the seat was out."""
    fooled: Counter[int] = field(default_factory=Counter)
    """How often each other seat believed a bluff."""
    said: Counter[tuple[Face | None, Claim]] = field(default_factory=Counter)
    """How often each pair of a roll and a claim came up."""

    @property
    def got_away(self) -> int:
        return self.lies - self.caught

    @property
    def is_hidden(self) -> bool:
        """Whether some of the seat's rolls are."""
        return any(roll is None for roll, _ in self.said)

    @property
    def luck(self) -> float | None:
        """Pips rolled beyond a fair die's 10 in 6 rolls. The shown rolls alone would mislead."""
        if self.is_hidden:
            return None
        return sum(n * (pips(roll) - 10 / 6) for (roll, _), n in self.said.items() if roll)


def rungs_gained(turn: Turn) -> int:
    """How much farther a bluff took the pawn than its roll would have."""
    if turn.verdict != "bluff" or turn.roll is None:
        return 0
    way = turn.before.rules.ladder - turn.before.rungs[turn.seat]
    return max(0, min(way, pips(turn.claim)) - pips(turn.roll))


def tallies(game: Game) -> list[Tally]:
    seats = [Tally() for _ in game.names]
    for turn in game.turns:
        mover = seats[turn.seat]
        mover.said[turn.roll, turn.claim] += 1
        mover.claims += turn.claim != X
        mover.lies += turn.lie
        mover.x_lies += turn.lie and turn.roll == X
        for seat, guess in enumerate(turn.guesses or ()):
            if guess:
                seats[seat].guesses += 1
                seats[seat].right_guesses += (guess == "lie") == turn.lie
        for seat in turn.also_doubted:
            seats[seat].also_doubts += 1
        if turn.doubter is not None:
            mover.caught += turn.lie
            seats[turn.doubter].doubts += 1
            seats[turn.doubter].right_doubts += turn.lie
        elif turn.verdict == "unknown":
            for seat in turn.choices():
                seats[seat].has_believed_unknown = True
        elif turn.lie:
            mover.rungs_gained += rungs_gained(turn)
            for seat in turn.choices():
                mover.fooled[seat] += 1
                seats[seat].let_through += 1
    return seats


def as_json(game: Game) -> dict[str, Any]:
    counts = ("claims", "lies", "x_lies", "caught", "doubts", "right_doubts")
    return {
        "finished": game.finished,
        "winners": list(game.winners),
        "scores": list(game.board.scores),
        "fingerprint": game.fingerprint(),
        "title": game.notes.title,
        "turns": [
            {
                "turn": turn.number,
                "seat": turn.seat,
                "roll": turn.roll,
                "claim": turn.claim,
                "doubter": turn.doubter,
                "also_doubted": turn.also_doubted,
                "verdict": turn.verdict,
                "took": turn.took,
                "note": game.notes.on(turn.number) or None,
            }
            for turn in game.turns
        ],
        "players": [
            {"name": name, **{count: getattr(tally, count) for count in counts}}
            for name, tally in zip(game.names, tallies(game), strict=True)
        ],
    }
