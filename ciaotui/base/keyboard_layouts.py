"""Makes a key mean the same whatever layout is on."""

import unicodedata
from collections.abc import Sequence

ANY_KEY = "any"
_CLAIM_KEYS = "1234x0"
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN = dict(zip("йцукенгшщзфывапролдячсмитьхъбюі", _LATIN + "[],.s", strict=True))
_GREEK = dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", _LATIN.removeprefix("q"), strict=True))
_HEBREW = dict(zip("קראטוןםפשדגכעיחלךזסבהנמצ", _LATIN.removeprefix("qw"), strict=True))
# A Korean keyboard sends a jamo, or a syllable that begins with it.
_JAMO = unicodedata.normalize("NFKD", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ")
_FRENCH_DIGITS = dict(zip("&é\"'(èçà", "12345790", strict=True))
_FRENCH_PUNCTUATION = {"-": "6", "_": "8"}
"""Digits on a French keyboard. They count as doubt keys only, as other screens use them."""
_JAPANESE = dict(zip("あいうえお、。・ー−", "aiueo,./--", strict=True))
"""What an input method makes of single keys. The other letters it sends in full width."""
_KOREAN = dict(zip(_JAMO, _LATIN, strict=True))
_KEYS = _RUSSIAN | _GREEK | _HEBREW | _JAPANESE | _KOREAN | _FRENCH_DIGITS


def latin(character: str) -> str:
    """What the same key gives on an English keyboard, in lower case."""
    lower = unicodedata.normalize("NFKC", character.lower())[:1]
    first_jamo = unicodedata.normalize("NFKD", lower)[:1]
    return _KEYS.get(lower) or (_KEYS.get(first_jamo) if first_jamo in _JAMO else None) or lower


def _initial(text: str) -> str:
    """A Korean syllable goes by its first jamo, which is what a key gives."""
    parts = unicodedata.normalize("NFKD", text[:1])
    return parts[0] if parts and parts[0] in _JAMO else text[:1].lower()


def doubt_digit(seat: int) -> str:
    """1 to 4 and 0 make claims."""
    return str(5 + seat)


def seats_meant(character: str, names: Sequence[str], letters: Sequence[str]) -> set[int]:
    """Whose doubt key this could be. With several, it must act for none of them.

    д is Дима's initial, but it is also what Лена's L gives on a Russian keyboard.
    """
    key = _FRENCH_PUNCTUATION.get(character) or latin(character)
    if key in tuple(_CLAIM_KEYS):
        return set()
    meant = {seat for seat, own in enumerate(letters) if key in (own.lower(), doubt_digit(seat))}
    if not character.isascii():
        meant |= {seat for seat, name in enumerate(names) if _initial(name) == _initial(character)}
    return meant
