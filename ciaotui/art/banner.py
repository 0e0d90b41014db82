"""Who is on, what they said and what came of it, as large as there is room for."""

from functools import lru_cache

from ciaotui.art.boxes import Area, middled
from ciaotui.art.canvas import Canvas
from ciaotui.art.die import LARGE_WIDTH, die
from ciaotui.art.figures import Figures, width_at
from ciaotui.art.lettering import bare_digit, lettered, speech_bubble
from ciaotui.art.scene import Headline
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Column, Line, Span, at_most, beside, line, sentence
from ciaotui.rules.options import X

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


def _large_text(text: Line, width: int, *, flat: bool) -> list[Line]:
    """Where it will not fit, the name alone may; other scripts stay small."""
    for each in (text, [span for span in text if span.style]):
        pixels = lettered(each, flat=flat)
        if not pixels:
            break
        if 0 < len(pixels[0]) <= width:
            canvas = Canvas.blank(width, (len(pixels) + 1) // 2)
            canvas.stamp(0, len(pixels) % 2, pixels, flat=flat)
            return canvas.lines()
    return [[], _small_text(text, width), []]


def _news(headline: Headline, words: Wording, width: int, *, flat: bool) -> list[Line]:
    who = _who(headline, words)
    outcome = _outcome(headline, words)
    if not flat:
        return [*_large_text(who, width, flat=flat), [], *_large_text(outcome, width, flat=flat)]
    # Letters of whole cells leave room for one large line only.
    return [_small_text(who, width), [], *_large_text(outcome or who, width, flat=flat)]


def _claim(headline: Headline, words: Wording, times: int, *, flat: bool) -> Column:
    assert headline.claim
    if flat:
        pixels = bare_digit(headline.claim, times)
    else:
        pixels = speech_bubble(headline.claim, words.colours[headline.seat], times)
    canvas = Canvas.blank(len(pixels[0]), (len(pixels) + 1) // 2)
    canvas.stamp(0, 0, pixels, flat=flat)
    return canvas.lines(), len(pixels[0])


@lru_cache(maxsize=32)
def small_banner(headline: Headline, words: Wording, flat: bool) -> Column:
    """Five rows: the claim, and the die once it matters."""
    claim, width = _claim(headline, words, 1, flat=flat)
    if headline.doubter is None and not headline.shown:
        return claim, width
    face, die_width = die(headline.shown, 5, flat=flat)
    return beside((claim, width + 1), (face, die_width)), width + 1 + die_width


@lru_cache(maxsize=32)
def banner(headline: Headline, words: Wording, area: Area) -> list[Line]:
    flat = area.flat
    canvas = Canvas.blank(width_at(HEIGHT), HEIGHT)
    Figures(canvas, words, HEIGHT, flat=flat).draw(headline.seat, width_at(HEIGHT) // 2, 0)
    # Before a claim, a 1 reserves its width.
    claim, claim_width = _claim(headline._replace(claim=headline.claim or 1), words, 2, flat=flat)
    room = area.width - width_at(HEIGHT) - claim_width - LARGE_WIDTH - 5 * _GAP
    text = _news(headline, words, room, flat=flat)
    return beside(
        ([], _GAP),
        (canvas.lines(), width_at(HEIGHT) + _GAP),
        (claim if headline.claim else [], claim_width + _GAP),
        (middled(text, HEIGHT), room + _GAP),
        (die(headline.shown, HEIGHT, flat=flat)[0], LARGE_WIDTH),
    )
