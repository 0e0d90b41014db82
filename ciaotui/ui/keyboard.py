"""Makes a key mean the same whatever layout is on."""

import unicodedata

QUIT_KEYS = "ctrl+c,ctrl+q,ctrl+с"
"""The last is Ctrl+C on a Russian layout, as some terminals report it."""
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN = dict(zip("йцукенгшщзфывапролдячсмитьхъбюі", _LATIN + "[],.s", strict=True))
# A Korean keyboard sends a jamo, or a syllable that begins with it.
_JAMO = unicodedata.normalize("NFKD", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ")
_KEYS = _RUSSIAN | dict(zip(_JAMO, _LATIN, strict=True))


def latin(character: str) -> str:
    """What the same key gives on an English keyboard, in lower case."""
    lower = character.lower()
    plain = unicodedata.normalize("NFKD", lower)[:1]
    return _KEYS.get(lower) or _KEYS.get(plain) or plain
