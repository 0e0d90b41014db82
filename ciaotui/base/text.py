"""Small helpers for text that people read."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr, tr_in

# Controls, line separators, direction overrides and lone surrogates: all can disturb a terminal.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """Text from outside, such as a file name, made safe to print on one line."""
    return CONTROL.sub("?", str(text))


def listing(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=comma().join(items[:-1]), last=items[-1])


def alternatives(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{first} or {last}", first=comma().join(items[:-1]), last=items[-1])


def comma() -> str:
    return tr_in("between the items of a list", ", ")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves an X as it is."""
    return text[:1].upper() + text[1:]


def as_clause(text: str) -> str:
    """A sentence, made fit to follow a colon."""
    return text[0].lower() + text[1:].rstrip(".。")


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", tr_in("before the tenths of a number", "."))


def percent(share: float, places: int = 0) -> str:
    return f"{decimal(100 * share, places) if places else round(100 * share)}%"


def in_half_width(typed: str) -> str:
    """Digits and punctuation as the plain keys give them. In Japanese, the - key gives ー."""
    return normalize("NFKC", typed).replace("ー", "-").replace("−", "-")


def turn_range(typed: str) -> tuple[int, int]:
    first, dash, last = in_half_width(typed).replace(" ", "").partition("-")
    last = last if dash else first
    if not (first.isdecimal() and last.isdecimal() and 1 <= int(first) <= int(last)):
        raise UsageError(tr("Type a range of turns, such as 3-12."))
    return int(first), int(last)


def suggestion(typed: str, known: Sequence[str]) -> str:
    """A sentence that proposes the nearest of `known`, or lists them all."""
    from difflib import get_close_matches

    if close := get_close_matches(typed.lower(), known, n=1):
        return tr("Did you mean {word}?", word=close[0])
    return tr("Choose {choices}.", choices=alternatives(known))
