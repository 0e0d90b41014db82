"""A row for each turn, as CSV."""

import csv
import io
import re
import unicodedata

from ciaotui.rules.game import Game, Turn

_HEADER = (
    "turn",
    "seat",
    "player",
    "roll",
    "claim",
    "doubter",
    "verdict",
    "rung_before",
    "rung_after",
    "also_doubted",
    "crossed",
    "note",
)


_WORD_VALUES = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d[\d ,./-]*", re.I
)


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    is_a_value = first in tuple("=+-@.,($€£¥#%'") or first.isdigit()
    return f"'{name}" if is_a_value or _WORD_VALUES.fullmatch(name.strip()) else name


def render(game: Game, turns: list[Turn]) -> bytes:
    names = list(map(_as_text, game.names))
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(_HEADER)
    for turn in turns:
        seat = turn.seat
        doubter = "" if turn.doubter is None else names[turn.doubter]
        said = turn.roll, turn.claim, doubter, turn.verdict
        rungs = turn.before.rungs[seat], turn.after.rungs[seat]
        also_doubted = _as_text("; ".join(game.names[each] for each in turn.also_doubted))
        crossed = "" if turn.crosser is None else names[turn.crosser]
        note = _as_text(game.notes.on(turn.number))
        sheet.writerow((turn.number, seat, names[seat], *said, *rungs, also_doubted, crossed, note))
    # Without the byte-order mark, Excel reads UTF-8 as a legacy encoding.
    return text.getvalue().encode("utf-8-sig")
