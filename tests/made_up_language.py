"""The whole catalogue in other letters, and a third longer."""

import io
import re
from functools import cache
from gettext import GNUTranslations
from string import ascii_lowercase

from babel.messages.mofile import write_mo

from scripts.catalogue import extract

_LETTERS = dict(zip(ascii_lowercase, "абцдефгхийклмнопщрстувшжыз", strict=True))
_LONGER = {letter: 2 * other if letter in "aeiou" else other for letter, other in _LETTERS.items()}
_TABLE = str.maketrans(
    _LONGER | {letter.upper(): other.title() for letter, other in _LONGER.items()}
)


def made_up(message):
    pieces = re.split(r"(\{\w+\})", message)
    return "".join(piece if at % 2 else piece.translate(_TABLE) for at, piece in enumerate(pieces))


@cache
def made_up_language():
    catalogue = extract()
    for message in filter(lambda message: message.id, catalogue):
        message.string = (
            tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
        )
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)
