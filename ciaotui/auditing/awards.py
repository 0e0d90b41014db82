"""The awards of a game: who has earned each, and how it is announced."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ciaotui.auditing.counts import Tally, tallies
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import Phrase, tr_n
from ciaotui.base.lines import Line, Span, joined, line, sentence, sentence_n
from ciaotui.rules.game import Game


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


TITLES = {
    Award.BIGGEST_LIAR: Phrase("Biggest liar:"),
    Award.BEST_CATCHER: Phrase("Best lie-catcher:"),
    Award.BEST_GUESSER: Phrase("Best guesser:"),
    Award.POKER_FACE: Phrase("Best poker face:"),
    Award.HONEST_SOUL: Phrase("Honest soul:"),
    Award.JUMPING_AT_SHADOWS: Phrase("Jumping at shadows:"),
    Award.GOLDEN_DIE: Phrase("Golden die:"),
    Award.CAUGHT_A_LIE: Phrase("Caught a lie:"),
    Award.FOOLED_THE_TABLE: Phrase("Fooled the table:"),
    Award.BRAVE_DOUBTER: Phrase("Dared to doubt:"),
    Award.TRUTH_TELLER: Phrase("Never lied:"),
    Award.TRUSTING_HEART: Phrase("Trusting heart:"),
}


def _deed(award: Award, name: Span, tally: Tally) -> Line:
    match award:
        case Award.BIGGEST_LIAR:
            return sentence_n(
                "{name} lied in {lies} of {count} claim, and got away with {got_away}.",
                "{name} lied in {lies} of {count} claims, and got away with {got_away}.",
                tally.claims,
                name=name,
                lies=tally.lies,
                got_away=tally.got_away,
            )
        case Award.BEST_CATCHER:
            return sentence_n(
                "{name} caught {lies} with {count} doubt.",
                "{name} caught {lies} with {count} doubts.",
                tally.doubts,
                name=name,
                lies=tr_n("{count} lie", "{count} lies", tally.right_doubts),
            )
        case Award.BEST_GUESSER:
            return sentence(
                "{name} guessed {right_guesses} of {guesses} from the jungle.",
                name=name,
                right_guesses=tally.right_guesses,
                guesses=tally.guesses,
            )
        case Award.POKER_FACE:
            return sentence_n(
                "{name} got away with {got_away} of {count} lie.",
                "{name} got away with {got_away} of {count} lies.",
                tally.lies,
                name=name,
                got_away=tally.got_away,
            )
        case Award.HONEST_SOUL:
            return sentence_n(
                "{name} never lied by choice in {count} claim.",
                "{name} never lied by choice in {count} claims.",
                tally.claims,
                name=name,
            )
        case Award.JUMPING_AT_SHADOWS:
            return sentence_n(
                "{name} doubted the truth {count} time.",
                "{name} doubted the truth {count} times.",
                tally.doubts - tally.right_doubts,
                name=name,
            )
        case _:
            assert award is Award.GOLDEN_DIE
            return sentence_n(
                "{name} rolled {count} pip more than a fair die.",
                "{name} rolled {count} pips more than a fair die.",
                round(tally.luck or 0),
                name=name,
            )


def announced(won: Won, words: Wording) -> Line:
    title = line(TITLES[won.award], style="bold")
    if len(won.tallies) > 1:
        shared = sentence("{names} share it.", names=words.several(list(won.tallies)))
        return joined([title, shared])
    [(seat, tally)] = won.tallies.items()
    return joined([title, _deed(won.award, words.name(seat), tally)])


def for_everyone(game: Game, words: Wording) -> list[Line]:
    """Without the numbers, which are the replay's."""
    return [
        line(Span("★ ", "accent"), TITLES[award], " ", words.name(seat))
        for seat, award in enumerate(one_each(tallies(game)))
    ]
