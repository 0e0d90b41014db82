"""An award for each player. The ending and the audit give the same ones."""

from enum import Enum

from ciaotui.auditing.counts import Tally, tallies
from ciaotui.base.language import Phrase
from ciaotui.base.lines import Line, Span, line
from ciaotui.rules.game import Game
from ciaotui.wording import Wording


class Award(Enum):
    """Those that come first are given first."""

    BIGGEST_LIAR = Phrase("Biggest liar")
    BEST_CATCHER = Phrase("Best lie-catcher")
    BEST_GUESSER = Phrase("Best guesser")
    POKER_FACE = Phrase("Best poker face")
    HONEST_SOUL = Phrase("Never lied by choice")
    GOLDEN_DIE = Phrase("Golden die")
    CAUGHT_A_LIE = Phrase("Caught a lie")
    FOOLED_THE_TABLE = Phrase("Fooled the table")
    BRAVE_DOUBTER = Phrase("Dared to doubt")
    TRUTH_TELLER = Phrase("Never lied")
    TRUSTING_HEART = Phrase("Trusting heart")


def _merit(award: Award, own: Tally) -> tuple[float, ...]:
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
            return (own.claims,)
        case Award.GOLDEN_DIE:
            return ((own.luck or 0) - 6,)
    return (0,)


def winners_of(award: Award, seats: list[Tally]) -> list[int]:
    merits = [_merit(award, tally) for tally in seats]
    best = max(merits)
    return [seat for seat, merit in enumerate(merits) if merit == best and best[0] > 0]


def _consolations(own: Tally) -> list[Award]:
    """These need nobody to be outdone, and one of them is always true."""
    doubts = own.doubts + own.also_doubts
    is_true = {
        Award.CAUGHT_A_LIE: own.right_doubts,
        Award.FOOLED_THE_TABLE: own.fooled,
        Award.BRAVE_DOUBTER: doubts,
        Award.TRUTH_TELLER: own.claims and not own.lies,
        Award.TRUSTING_HEART: not doubts,
    }
    return [award for award in is_true if is_true[award]]


def one_each(seats: list[Tally]) -> list[Award]:
    """Each seat's best award that is true and, where it can be, nobody else's."""
    given: list[Award] = []
    for seat, own in enumerate(seats):
        earned = [award for award in Award if seat in winners_of(award, seats)] + _consolations(own)
        given.append(next((award for award in earned if award not in given), earned[0]))
    return given


def starred(award: Award) -> Line:
    return line(Span("★ ", "accent"), award.value)


def for_everyone(game: Game, words: Wording) -> list[Line]:
    awards = enumerate(one_each(tallies(game)))
    return [line(starred(award), ": ", words.name(seat)) for seat, award in awards]
