"""A row for each turn, as CSV."""

import csv
import io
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
)


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if first in tuple("=+-@0123456789") else name


def render(game: Game, turns: list[Turn]) -> bytes:
    names, text = list(map(_as_text, game.names)), io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(_HEADER)
    for turn in turns:
        seat, doubter = turn.seat, "" if turn.doubter is None else names[turn.doubter]
        said = turn.roll, turn.claim, doubter, turn.verdict
        rungs = turn.before.rungs[seat], turn.after.rungs[seat]
        sheet.writerow((turn.number, seat, names[seat], *said, *rungs))
    # Without the byte-order mark, Excel reads UTF-8 as a legacy encoding.
    return text.getvalue().encode("utf-8-sig")
