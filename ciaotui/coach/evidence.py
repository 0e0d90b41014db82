"""What one player said on each roll and answered to each claim, over some games."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ciaotui.bots.strangers import is_stranger
from ciaotui.bots.tells import Tendency, When, is_met
from ciaotui.coach.dilemmas import ClaimOrAnswer
from ciaotui.coach.past_games import own_turns
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import Claim, Face, X


class Sighting(NamedTuple):
    """One claim or answer of theirs."""

    game: int
    """The game's number from 1."""
    turn: Turn
    seat: int

    @property
    def is_a_claim(self) -> bool:
        return self.seat == self.turn.seat

    @property
    def seen(self) -> Face | None:
        """Their roll, or the claim that they answered."""
        return self.turn.roll if self.is_a_claim else self.turn.claim

    @property
    def chosen(self) -> ClaimOrAnswer:
        if self.is_a_claim:
            return self.turn.claim
        return "doubt" if self.turn.choices()[self.seat] else "believe"

    @property
    def answers_a_winning_claim(self) -> bool:
        turn = self.turn
        return not self.is_a_claim and turn.before.would_win(turn.seat, int(turn.claim))

    def asked_by(self, tendency: Tendency) -> ClaimOrAnswer | None:
        """What the tendency would have them do, or None where it leaves them free."""
        if self.is_a_claim:
            return tendency.says.get(self.seen) if self.seen else None
        doubts = tendency.doubts.get(int(self.turn.claim))
        return None if doubts is None else ("believe", "doubt")[doubts]

    def keeps_to(self, tendency: Tendency) -> bool:
        return self.chosen == self.asked_by(tendency)


def _sightings(number: int, game: Game, seat: int) -> list[Sighting]:
    found = [
        Sighting(number, turn, seat)
        for turn in own_turns(game, seat)
        if turn.seat == seat or (turn.claim != X and seat in turn.choices())
    ]
    if is_stranger(game.start.players[seat].bot):
        return [each for each in found if not each.answers_a_winning_claim]  # No tell covers those.
    return found


class Evidence:
    def __init__(self, games: Sequence[tuple[Game, int]]) -> None:
        """Each game comes with their seat in it, and the oldest comes first."""
        self.games = [game for game, _ in games]
        self.sightings = [
            each for at, (game, seat) in enumerate(games, 1) for each in _sightings(at, game, seat)
        ]
        self._while = cache(self._find_while)
        self._by_what_was_seen = cache(self._sort_by_what_was_seen)

    def _find_while(self, when: When | None) -> list[Sighting]:
        return [each for each in self.sightings if is_met(when, each.turn.before, each.seat)]

    def _sort_by_what_was_seen(
        self, when: When | None
    ) -> dict[tuple[bool, Face | None], list[Sighting]]:
        found = defaultdict(list)
        for each in self._while(when):
            found[each.is_a_claim, each.seen].append(each)
        return found

    def faced_with(
        self, seen: Face | None, when: When | None, *, is_a_claim: bool
    ) -> list[Sighting]:
        """Their claims on this roll, or their answers to this claim."""
        return self._by_what_was_seen(when)[is_a_claim, seen]

    def claims(self, roll: Face | None, claim: Claim, when: When | None) -> list[Sighting]:
        return [e for e in self.faced_with(roll, when, is_a_claim=True) if e.chosen == claim]

    def answers(self, claim: int, doubted: bool, when: When | None) -> list[Sighting]:
        return self.showing(Tendency(doubts={claim: doubted}), when)

    def cases(self, tendency: Tendency, when: When | None) -> list[Sighting]:
        """The times that they could keep to the tendency or break it."""
        return [each for each in self._while(when) if each.asked_by(tendency)]

    def showing(self, tendency: Tendency, when: When | None) -> list[Sighting]:
        return [each for each in self.cases(tendency, when) if each.keeps_to(tendency)]

    def refuting(self, tendency: Tendency, when: When | None) -> list[Sighting]:
        return [each for each in self.cases(tendency, when) if not each.keeps_to(tendency)]
