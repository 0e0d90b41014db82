"""The awards of a game. Each must be earned."""

from collections.abc import Callable
from typing import NamedTuple

from ciaotui.review.audit import Tally
from ciaotui.text import plural
from ciaotui.words.lines import Line, Span, line
from ciaotui.words.turns import Wording


class Award(NamedTuple):
    title: str
    merit: Callable[[Tally], tuple[float, ...]]
    """The first number must be above 0. The others break ties."""
    deed: Callable[[Tally], str]
    needs_rolls: bool = True


BIGGEST_LIAR = Award(
    "Biggest liar",
    lambda t: (t.lies, t.lies - t.x_lies, t.got_away),
    lambda t: f"lied in {t.lies} of {plural(t.claims, 'claim')}, and got away with {t.got_away}",
)
BEST_CATCHER = Award(
    "Best lie-catcher",
    lambda t: (t.right_doubts, -t.doubts),
    lambda t: f"caught {plural(t.right_doubts, 'lie')} with {plural(t.doubts, 'doubt')}",
    needs_rolls=False,
)
HONEST_SOUL = Award(
    "Honest soul",
    lambda t: (t.claims if t.claims >= 8 and t.lies == t.x_lies else 0,),
    lambda t: f"never lied by choice in {t.claims} claims",
)
OTHERS = (
    Award(
        "Best guesser",
        lambda t: (t.right_guesses, -t.guesses),
        lambda t: f"guessed {t.right_guesses} of {t.guesses} from the jungle",
    ),
    Award(
        "Best poker face",
        lambda t: (t.got_away - t.caught if t.got_away >= 3 else 0,),
        lambda t: f"got away with {t.got_away} of {t.lies} lies",
    ),
    HONEST_SOUL,
    Award(
        "Jumping at shadows",
        lambda t: (t.doubts - t.right_doubts - 2,),
        lambda t: f"doubted the truth {t.doubts - t.right_doubts} times",
        needs_rolls=False,
    ),
    Award(
        "Golden die",
        lambda t: ((t.luck or 0) - 6,),
        lambda t: f"rolled {t.luck:.0f} pips more than a fair die",
    ),
)
ALL = (BIGGEST_LIAR, BEST_CATCHER, *OTHERS)


def awarded(award: Award, words: Wording, tallies: list[Tally]) -> Line | None:
    if award.needs_rolls and any(tally.is_hidden for tally in tallies):
        return None
    best = max(map(award.merit, tallies))
    if best[0] <= 0:
        return None
    seats = [seat for seat, tally in enumerate(tallies) if award.merit(tally) == best]
    if award is HONEST_SOUL:
        seats = [seat for seat in seats if tallies[seat].lies < max(each.lies for each in tallies)]
    if not seats:
        return None
    deeds = {award.deed(tallies[seat]) for seat in seats}
    title = Span(f"{award.title}: ", "bold")
    if len(deeds) > 1:
        return line(title, words.several(seats), " share it.")
    each = " each" if len(seats) > 1 else ""
    return line(title, words.several(seats), f"{each} {deeds.pop()}.")


def awards(words: Wording, tallies: list[Tally], among: tuple[Award, ...] = ALL) -> list[Line]:
    return [said for award in among if (said := awarded(award, words, tallies))]
