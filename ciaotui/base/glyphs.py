"""ASCII stand-ins for every special character that ciaotui draws."""

import codecs
import sys
from unicodedata import east_asian_width

_PAIRS = (
    "╭+ ╮+ ╰+ ╯+ ─- │| ═= ╤+ ╧+ ╪+ ━= ▶> ◀< ●o ○. ◆* ▲^ ▼v ×x ·. …~ ⚑F ←< →> ↑^ ↓v"
    ' █# ▀" ▄_ ░. ♣& ♠% ▔- ‹< ›> ╲\\ ╱/ ┃| ╳X ✓+ ▁_ ▂_ ▃_ ▅# ▆# ▇# ★* ■# □. ♥* ♡.'
    " ☆- ✎# ┏+ ┓+ ┗+ ┛+"
)
_WIDE = {
    "🟩": "o ",
    "🔻": "v ",
    "🔵": "! ",
    "⭐": "* ",
    "⬛": "- ",
    "🔍": "Q ",
    "✅": "+ ",
    "❌": "x ",
}
ASCII = str.maketrans({pair[0]: pair[1] for pair in _PAIRS.split()} | _WIDE)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(ASCII)
    # As wide as what they stand for, to keep columns aligned.
    marks = ""
    for character in text:
        if character.isascii():
            marks += character
        elif east_asian_width(character) in ("W", "F"):
            marks += "??"
        else:
            marks += "?"
    return marks, error.end


def register() -> None:
    """Lets a stream take `errors="ciaotui"`, so that printing never fails for want of a glyph."""
    codecs.register_error("ciaotui", _stand_in)


def is_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "utf").lower().startswith("utf")
