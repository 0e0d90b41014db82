"""Finds a font that really has every character of a name."""

import string
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from PIL import ImageFont, features
from PIL.ImageFont import FreeTypeFont

from ciaotui.base.language import ENGLISH, catalogue, tr

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "C:/Windows/Fonts",
)
_LIKED = ("dejavusans.", "notosans", "segoeui.", "malgun.", "arial", "applesdgothic", "gothic")
_MOST_FONTS = 400


@cache
def own_font(size: int) -> FreeTypeFont:
    """Pillow's, which is there on every system but has little more than ASCII."""
    font = ImageFont.load_default(size)
    assert isinstance(font, FreeTypeFont)
    return font


@cache
def _system_fonts() -> list[Path]:
    def rank(path: Path) -> tuple[int, str]:
        name = path.name.lower()
        return next((n for n, liked in enumerate(_LIKED) if liked in name), len(_LIKED)), name

    found = (path for folder in _FOLDERS for path in Path(folder).expanduser().rglob("*.[oOtT]*"))
    # Last-resort fonts "have" every character, as a box.
    return sorted((path for path in found if "lastresort" not in path.name.lower()), key=rank)


def _fonts(size: int) -> Iterator[FreeTypeFont]:
    yield own_font(size)
    for path in islice(_system_fonts(), _MOST_FONTS):
        with suppress(OSError):
            yield ImageFont.truetype(path, size)


def _has(font: FreeTypeFont, text: str) -> bool:
    def shape(character: str) -> tuple[bytes, float]:
        return bytes(font.getmask(character)), font.getlength(character)

    try:
        missing = shape("\U0010fffd")
        return all(c == " " or (shape(c) != missing and any(shape(c)[0])) for c in text)
    except OSError:
        return False


def _needs_shaping(character: str) -> bool:
    """Right-to-left scripts, and those of India and South-East Asia, whose signs change places."""
    is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
    return (
        is_right_to_left or "\u0900" <= character <= "\u109f" or "\u1780" <= character <= "\u17ff"
    )


@cache
def font_for(text: str, size: int) -> FreeTypeFont | None:
    if any(map(_needs_shaping, text)) and not features.check("raqm"):
        return None  # It would come out backwards, or misspelt.
    return next((font for font in _fonts(size) if _has(font, text)), None)


def text_font(size: int) -> FreeTypeFont | None:
    """A font for the reader's language, digits and pawns' letters, if this machine has one."""
    if catalogue() is ENGLISH:
        return own_font(size)
    sample = (
        tr("Believed.")
        + tr("It is true!")
        + tr("Nobody can doubt.")
        + tr("Roll in secret. Say a number. Be believed, or fall.")
    )
    return font_for(sample + string.digits + string.ascii_letters + string.punctuation, size)
