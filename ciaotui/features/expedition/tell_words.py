"""Each tell in one sentence, and its counter in another."""

from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import listing
from ciaotui.bots.tells import HIGH, Fact, Pattern, Tell, When
from ciaotui.rules.options import NUMBERS, X

BUT_THE_WINNING_CLAIM = Phrase("It does not hold for a claim that would win the game: doubt that.")


def _while(when: When) -> str:
    least = HIGH[when.fact]
    low, high = {
        Fact.ITS_RUNG: (
            tr("it is below rung {rung}", rung=least),
            tr("it is on rung {rung} or higher", rung=least),
        ),
        Fact.YOUR_RUNG: (
            tr("you are below rung {rung}", rung=least),
            tr("you are on rung {rung} or higher", rung=least),
        ),
        Fact.ITS_SCORE: (tr("it has no pawn across"), tr("it has a pawn across")),
        Fact.ITS_PAWNS: (
            tr("it has under {pawns} pawns left", pawns=least),
            tr("it has {pawns} or more pawns left", pawns=least),
        ),
    }[when.fact]
    return high if when.is_high else low


def _sentence(clause: str, when: When | None) -> str:
    if when:
        return tr("{clause} while {when}.", clause=clause, when=_while(when))
    return tr("{clause}.", clause=clause)


def _habit(pattern: Pattern) -> str:
    says, doubts = pattern.tendency.says, pattern.tendency.doubts
    if X in says:
        return tr("On an X, it always says {number}", number=says[X])
    if len(says) == 2:
        return tr("On a 1 or a 2, it always says {number}", number=says[1])
    if says:
        return tr("On a 1, 2 or 3, it always says one more")
    first, *others = doubts
    if not others:
        return tr("It believes every {number}", number=first)
    if len(doubts) == len(NUMBERS):
        return tr("It doubts every claim")
    return tr("It doubts every {first} and {second}", first=first, second=others[0])


def _counter(pattern: Pattern) -> str:
    says, doubts = pattern.counter.says, pattern.counter.doubts
    if doubts and all(doubts.values()):
        return tr("Doubt every claim")
    if doubts:
        numbers = listing([str(claim) for claim in doubts if doubts[claim]])
        return tr("Doubt every {numbers}, and believe the rest", numbers=numbers)
    if says[1] == max(NUMBERS):
        return tr("Say 4 on every roll")
    if says[1] != 1:
        return tr("Say {number} unless your roll is higher", number=says[1])
    if says[X] == X:
        return tr("Tell the truth, and show every X")
    return tr("Tell the truth, and say {number} on an X", number=says[X])


def told(tell: Tell) -> str:
    return _sentence(_habit(tell.pattern), tell.when)


def counter(tell: Tell) -> str:
    if tell.when:
        return tr(
            "While {when}: {counter}.", when=_while(tell.when), counter=_counter(tell.pattern)
        )
    return _sentence(_counter(tell.pattern), None)
