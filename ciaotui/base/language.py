"""The reader's language. One process may serve several, so each task and thread carries its own.

Give these functions a whole sentence, written out, with named placeholders. `scripts/catalogue.py`
finds them by their names. For a sentence with styled parts, see `lines.sentence`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()


class _Reader:
    """All the tasks of one screen share one, and so change their language together."""

    def __init__(self, translations: NullTranslations) -> None:
        self.translations = translations


_READER = ContextVar("reader", default=_Reader(ENGLISH))  # noqa: B039


def catalogue() -> NullTranslations:
    """A cache of text needs it in its key."""
    return _READER.get().translations


def language_code() -> str:
    return catalogue().info().get("language", "en")


def language_tag() -> str:
    """The code as HTML writes it: pt-BR for pt_BR."""
    return language_code().replace("_", "-")


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    """Starts a new reader, with this language."""
    token = _READER.set(_Reader(translations))
    try:
        yield
    finally:
        _READER.reset(token)


def for_this_reader(listener: Callable[[], object]) -> Callable[[], None]:
    """Makes a listener write in this reader's language, whoever's move calls it."""
    reader = _READER.get()

    def call() -> None:
        with speaking(reader.translations):
            listener()

    return call


def switch_to(translations: NullTranslations) -> None:
    _READER.get().translations = translations


def grouped(count: int) -> str:
    return f"{count:,}".replace(",", tr_in("between the thousands of a number", ","))


def tr(message: str, /, **values: object) -> str:
    return catalogue().gettext(message).format_map(values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """`count` picks the form, and fills the placeholder of that name."""
    return catalogue().ngettext(one, many, count).format(count=grouped(count), **values)


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Translates a word that other languages may need to say in two ways."""
    return catalogue().pgettext(context, message).format_map(values)


def N_(message: str) -> str:
    """Marks a text that a library wants as a string at import. Pass it to `tr` when it is shown."""
    return message


class Phrase:
    """A sentence made before its reader is known, such as at import. `str` translates it."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    def __str__(self) -> str:
        return tr(self.message, **self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.message)
