"""A league: every pair of bots, with error bars."""

from collections.abc import Callable
from itertools import combinations
from math import sqrt
from typing import NamedTuple


class Result(NamedTuple):
    wins: float
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def margin(self) -> float:
        """Half of a 95% interval, by Agresti and Coull. It is not 0 even if every game was won."""
        share = (self.wins + 2) / (self.games + 4)
        return 1.96 * sqrt(share * (1 - share) / (self.games + 4))


def league(entrants: int, duel: Callable[[int, int], list[float]]) -> list[dict[int, Result]]:
    """Each entrant's result against each of the others."""
    results: list[dict[int, Result]] = [{} for _ in range(entrants)]
    for one, other in combinations(range(entrants), 2):
        won, lost = duel(one, other)
        results[one][other] = Result(won, round(won + lost))
        results[other][one] = Result(lost, round(won + lost))
    return results


def overall(results: dict[int, Result]) -> Result:
    return Result(sum(r.wins for r in results.values()), sum(r.games for r in results.values()))
