"""Who is on, what they said and what came of it, as large as there is room for."""

from functools import lru_cache

from ciaotui.art.boxes import Area, middled
from ciaotui.art.canvas import Canvas, Pixels
from ciaotui.art.die import LARGE_WIDTH, die
from ciaotui.art.figures import LARGE, WIDTHS, Figures
from ciaotui.art.lettering import bare_digit, lettered, sign, speech_bubble
from ciaotui.art.scene import Headline
from ciaotui.base.language import tr
from ciaotui.base.lines import Column, Line, Span, at_most, beside, fit, line, sentence
from ciaotui.rules.options import X
from ciaotui.wording import Wording

HEIGHT = 8
_GAP = 2


def _who(headline: Headline, words: Wording) -> Line:
    name = words.name(headline.seat)
    if headline.claim == X:
        return sentence("{name} shows X", name=name)
    if headline.claim:
        return sentence("{name} says {claim}", name=name, claim=headline.claim)
    return sentence("{name} rolls", name=name)


def _outcome(headline: Headline, words: Wording) -> Line:
    if headline.claim == X:
        return [Span(tr("Ciao ciao!"), "accent")]
    if headline.shown and headline.shown == headline.claim:
        return [Span(tr("It is true!"), "wrongly_doubted")]
    if headline.shown:
        return [Span(tr("A lie!"), "caught")]
    if headline.doubter is not None:
        return sentence("{name} doubts!", name=words.name(headline.doubter))
    return [Span(tr("No doubts"), "dim")] if headline.is_believed else []


def _small_text(text: Line, width: int) -> Line:
    return at_most(line(text, style="bold"), width)


def _drawn(pixels: Pixels, *, flat: bool) -> list[Line]:
    canvas = Canvas.blank(len(pixels[0]), (len(pixels) + 1) // 2)
    canvas.stamp(0, len(pixels) % 2, pixels, flat=flat)
    return canvas.lines()


def _in_large_letters(text: Line, width: int, *, flat: bool) -> list[Line] | None:
    """Where it will not fit, the name alone may."""
    for each in (text, [span for span in text if span.style]):
        pixels = lettered(each, flat=flat)
        if not pixels:
            return None
        if len(pixels[0]) <= width:
            return _drawn(pixels, flat=flat) if pixels[0] else []
    return None


def _figure(seat: int, words: Wording, *, flat: bool) -> Column:
    canvas = Canvas.blank(WIDTHS[LARGE], HEIGHT)
    Figures(canvas, words, LARGE, flat=flat).draw(seat, WIDTHS[LARGE] // 2, HEIGHT - 2 * flat)
    return canvas.lines(), WIDTHS[LARGE]


def _sign_for(headline: Headline, words: Wording) -> Pixels:
    """How the claim stands to the die."""
    if headline.shown and headline.shown == headline.claim:
        return sign("equal", "wrongly_doubted")
    if headline.shown:
        return sign("unequal", "caught")
    if headline.doubter is not None:
        return sign("question", words.colours[headline.doubter])
    if headline.is_believed:
        return sign("onward", "wrongly_doubted")
    return sign("question" if headline.claim else "waiting", "dim")


def _without_words(headline: Headline, words: Wording, width: int, *, flat: bool) -> list[Line]:
    """For a script that has no large letters: one large sign, and whoever doubts."""
    doubter: Column = [], 0
    if headline.doubter is not None:
        doubter = _figure(headline.doubter, words, flat=flat)
    room = width - doubter[1]
    caption = _small_text(_outcome(headline, words) or _who(headline, words), room)
    rows = [*_drawn(_sign_for(headline, words), flat=flat), caption]
    return beside(([fit(row, room, "^") for row in rows], room), doubter)


def _news(headline: Headline, words: Wording, width: int, *, flat: bool) -> list[Line]:
    who = _who(headline, words)
    outcome = _outcome(headline, words)
    large_who = _in_large_letters(who, width, flat=flat)
    large_outcome = _in_large_letters(outcome, width, flat=flat)
    if large_who is None or large_outcome is None:
        return _without_words(headline, words, width, flat=flat)
    if flat:  # Letters of whole cells leave room for one large line only.
        return [_small_text(who, width), [], *(large_outcome or large_who)]
    return [*large_who, [], *(large_outcome or [[], [], []])]


def large_claim(headline: Headline, words: Wording, times: int, *, flat: bool) -> Column:
    assert headline.claim
    if flat:
        pixels = bare_digit(headline.claim, times)
    else:
        pixels = speech_bubble(headline.claim, words.colours[headline.seat], times)
    return _drawn(pixels, flat=flat), len(pixels[0])


@lru_cache(maxsize=32)
def banner(headline: Headline, words: Wording, area: Area) -> list[Line]:
    flat = area.flat
    figure, figure_width = _figure(headline.seat, words, flat=flat)
    # Before a claim, a 1 reserves its width.
    claim, claim_width = large_claim(
        headline._replace(claim=headline.claim or 1), words, 2, flat=flat
    )
    room = area.width - figure_width - claim_width - LARGE_WIDTH - 5 * _GAP
    return beside(
        ([], _GAP),
        (figure, figure_width + _GAP),
        (claim if headline.claim else [], claim_width + _GAP),
        (middled(_news(headline, words, room, flat=flat), HEIGHT), room + _GAP),
        (die(headline.shown, HEIGHT, flat=flat)[0], LARGE_WIDTH),
    )
