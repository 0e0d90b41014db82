"""What the games against one stranger show of it, with every roll open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ciaotui.bots.tells import Rule, Tell, When, facts_at
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import Claim, Face, X

YOU = 0
STRANGER = 1
"""The two seats of an expedition's game."""


class Sighting(NamedTuple):
    game: int
    """The game's number from 1, among those against this stranger."""
    turn: Turn


def _answer(turn: Turn, seat: int) -> bool | None:
    """Whether they doubted. None if they were not asked, or if the claim would have won."""
    if not isinstance(turn.claim, int) or turn.before.would_win(turn.seat, turn.claim):
        return None
    return turn.choices().get(seat)


def _obeys(turn: Turn, seat: int, rule: Rule) -> bool | None:
    """Whether this seat kept to the rule in this turn, or None where the rule leaves it free."""
    if turn.seat == seat:
        return turn.claim == rule.says[turn.roll] if turn.roll and turn.roll in rule.says else None
    doubted = _answer(turn, seat)
    if doubted is None or not isinstance(turn.claim, int) or turn.claim not in rule.doubts:
        return None
    return doubted == rule.doubts[turn.claim]


def _counter_applies(turn: Turn, rule: Rule) -> bool:
    """Your claims need no counter once the stranger is out, and none holds for a winning lie."""
    if turn.seat != YOU or not turn.roll or turn.roll not in rule.says:
        return True
    claim = rule.says[turn.roll]
    is_winning_lie = claim not in (turn.roll, X) and turn.before.would_win(YOU, int(claim))
    return bool(turn.before.doubters()) and not is_winning_lie


class Evidence:
    def __init__(self, games: Sequence[Game]) -> None:
        self._sightings = [
            Sighting(number, turn) for number, game in enumerate(games, 1) for turn in game.turns
        ]

    def _seen(self, when: When | None) -> Iterator[Sighting]:
        for each in self._sightings:
            if not when or when.holds(facts_at(each.turn.before, STRANGER)):
                yield each

    def claims(self, roll: Face, claim: Claim, when: When | None) -> list[Sighting]:
        """The stranger's."""
        wanted = STRANGER, roll, claim
        return [
            each
            for each in self._seen(when)
            if (each.turn.seat, each.turn.roll, each.turn.claim) == wanted
        ]

    def answers(self, claim: int, doubted: bool, when: When | None) -> list[Sighting]:
        """The stranger's, to your claims."""
        return [
            each
            for each in self._seen(when)
            if each.turn.claim == claim and _answer(each.turn, STRANGER) is doubted
        ]

    def _testing(self, tell: Tell, outcome: bool) -> list[Sighting]:
        rule = tell.pattern.rule
        return [e for e in self._seen(tell.when) if _obeys(e.turn, STRANGER, rule) is outcome]

    def showing(self, tell: Tell) -> list[Sighting]:
        return self._testing(tell, True)

    def refuting(self, tell: Tell) -> list[Sighting]:
        return self._testing(tell, False)

    def counters_played(self, tell: Tell) -> list[bool]:
        """For each chance that you had to play the counter, whether you did."""
        rule = tell.pattern.counter
        turns = [e.turn for e in self._seen(tell.when) if _counter_applies(e.turn, rule)]
        played = (_obeys(turn, YOU, rule) for turn in turns)
        return [each for each in played if each is not None]
