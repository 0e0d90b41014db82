"""The codes that let guests in."""

import os
from hashlib import sha256

_CONSONANTS = "bdfghjklmnprstvz"
_VOWELS = "aiou"


def _word() -> str:
    kinds = (_CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _CONSONANTS)
    return "".join(kind[byte % len(kind)] for kind, byte in zip(kinds, os.urandom(5), strict=True))


def new_code() -> str:
    """64 random bits as four words that can be read aloud."""
    return "-".join(_word() for _ in range(4))


def digest(code: str) -> str:
    """What is kept of a code. Comparing digests also gives a guesser no timing to go by."""
    return sha256(code.lower().replace("-", "").encode(errors="replace")).hexdigest()
