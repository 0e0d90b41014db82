"""The awards of a game, and what earned them."""

from ciaotui.auditing.awards import Award, Won, one_each
from ciaotui.auditing.counts import Tally, tallies
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import Phrase, tr_n
from ciaotui.base.lines import Line, Span, joined, line, sentence, sentence_n
from ciaotui.rules.game import Game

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
