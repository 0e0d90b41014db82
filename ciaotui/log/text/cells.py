"""One line of a game as text, cut at its commas and colons. Quotes keep a name as it is."""

import re
from typing import NamedTuple
from unicodedata import normalize

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr

NOTHING = "-"
"""In a list by seat, for a seat that has none."""
TWO_NAMES = re.compile(" (and|und|&) ", re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_ENDS = {",": ",", "，": ",", "、": ",", ":": ":", "：": ":", "#": "#", "＃": "#", "": ""}
# A phone curls the quotes that are typed on it.
_CELL = re.compile(
    r"""(?P<bare>[^"“”„＂,，、:：\#＃]*+)
    (?: "(?P<quoted>(?:[^"]|"")*+)" | [“”„＂](?P<curled>[^“”＂"]*+)[“”＂"] )?
    \s*+(?P<end>[,，、:：\#＃]|$)""",
    re.VERBOSE,
)
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d_][\w .'-]*")


class Cell(NamedTuple):
    bare: str
    """What stands outside any quotes, in plain characters and with single spaces."""
    quoted: str | None
    end: str
    """A comma, a colon, a # or nothing."""

    @property
    def is_empty(self) -> bool:
        return not self.bare and self.quoted is None

    @property
    def text(self) -> str:
        if self.quoted is None:
            return self.bare
        if self.bare:
            raise _bad_quotes()
        return self.quoted


def _bad_quotes() -> UsageError:
    return UsageError(
        tr("Quotes must stand around a whole name, and a quote within it is doubled.")
    )


def plainly(text: str) -> str:
    """Without what differs between keyboards: widths, kinds of space, and invisible marks."""
    return " ".join(normalize("NFKC", _INVISIBLE.sub("", text)).split())


def cut(line: str, most: int) -> tuple[list[Cell], str]:
    """A line's cells, and what follows its #. It stops after `most` cells."""
    cells: list[Cell] = []
    at = 0
    while len(cells) < most:
        found = _CELL.match(line, at)
        if not found:
            raise _bad_quotes()
        quoted = found["quoted"].replace('""', '"') if found["quoted"] else found["curled"]
        cells.append(Cell(plainly(found["bare"]), quoted, _ENDS[found["end"]]))
        at = found.end()
        if cells[-1].end in ("#", ""):
            return cells, line[at:]
    raise UsageError(tr("That is more names than a game has."))


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def written(name: str) -> str:
    """In quotes, unless it reads back the same without them."""
    is_plain = _NEEDS_NO_QUOTES.fullmatch(name) and plainly(name) == name
    return name if is_plain and not TWO_NAMES.search(name) else in_quotes(name)
