"""Who has earned which award in a game."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ciaotui.auditing.counts import Tally


class Award(Enum):
    BIGGEST_LIAR = auto()
    BEST_CATCHER = auto()
    BEST_GUESSER = auto()
    POKER_FACE = auto()
    HONEST_SOUL = auto()
    JUMPING_AT_SHADOWS = auto()
    GOLDEN_DIE = auto()
    CAUGHT_A_LIE = auto()
    FOOLED_THE_TABLE = auto()
    BRAVE_DOUBTER = auto()
    TRUTH_TELLER = auto()
    TRUSTING_HEART = auto()


_FROM_DOUBTS_ALONE = (Award.BEST_CATCHER, Award.JUMPING_AT_SHADOWS)


class Won(NamedTuple):
    award: Award
    tallies: dict[int, Tally]
    """The winners', by seat."""


def _merit(award: Award, own: Tally, everyone: list[Tally]) -> tuple[float, ...]:
    """The first number must be above 0. The others break ties."""
    match award:
        case Award.BIGGEST_LIAR:
            return own.lies, own.lies - own.x_lies, own.got_away
        case Award.BEST_CATCHER:
            return own.right_doubts, -own.doubts
        case Award.BEST_GUESSER:
            return own.right_guesses, -own.guesses
        case Award.POKER_FACE if own.got_away >= 3:
            return (own.got_away - own.caught,)
        case Award.HONEST_SOUL if own.claims >= 8 and own.lies == own.x_lies:
            is_biggest_liar = own.lies == max(each.lies for each in everyone)
            return (0 if is_biggest_liar else own.claims,)
        case Award.JUMPING_AT_SHADOWS:
            return (own.doubts - own.right_doubts - 2,)
        case Award.GOLDEN_DIE:
            return ((own.luck or 0) - 6,)
    return (0,)


def awards(tallies: list[Tally], among: Iterable[Award] = Award) -> tuple[Won, ...]:
    is_hidden = any(tally.is_hidden for tally in tallies)
    won = []
    for award in among:
        if is_hidden and award not in _FROM_DOUBTS_ALONE:
            continue
        merits = [_merit(award, tally, tallies) for tally in tallies]
        best = max(merits)
        if best[0] > 0:
            winners = {seat: tallies[seat] for seat, merit in enumerate(merits) if merit == best}
            won.append(Won(award, winners))
    return tuple(won)


def _consolations(own: Tally) -> list[Award]:
    """These need nobody to be outdone, and one of them is always true."""
    is_true = {
        Award.CAUGHT_A_LIE: own.right_doubts,
        Award.FOOLED_THE_TABLE: own.fooled,
        Award.BRAVE_DOUBTER: own.doubts,
        Award.TRUTH_TELLER: own.claims and not own.lies,
        Award.TRUSTING_HEART: not own.doubts,
    }
    return [award for award in is_true if is_true[award]]


def one_each(tallies: list[Tally]) -> list[Award]:
    """Each seat's best award that is true and kind and, where it can be, nobody else's."""
    friendly = awards(tallies, (award for award in Award if award is not Award.JUMPING_AT_SHADOWS))
    given: list[Award] = []
    for seat, own in enumerate(tallies):
        earned = [won.award for won in friendly if seat in won.tallies] + _consolations(own)
        given.append(next((award for award in earned if award not in given), earned[0]))
    return given
