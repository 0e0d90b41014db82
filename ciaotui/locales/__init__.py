"""The languages that there are: English, and one for each catalogue in this folder."""

import os
import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.language import ENGLISH, speaking, switch_to, tr, tr_in
from ciaotui.base.text import alternatives, printable
from ciaotui.locales import preferred
from ciaotui.locales.placeholders import fault_in, placeholders

_FOLDER = os.path.dirname(__file__)  # noqa: PTH120
"""`--help` would wait for pathlib."""
_SPELT_OUT = str.maketrans(
    {
        "ä": "ae",
        "ö": "oe",
        "ü": "ue",
        "Ä": "Ae",
        "Ö": "Oe",
        "Ü": "Ue",
        "ß": "ss",
        "„": '"',
        "“": '"',
    }
)


@cache
def codes() -> tuple[str, ...]:
    files = sorted(os.listdir(_FOLDER))  # noqa: PTH208
    # macOS leaves files such as ._de.mo on other systems' disks.
    return ("en", *(name[:-3] for name in files if re.fullmatch(r"\w+\.mo", name)))


@cache
def _read(code: str) -> NullTranslations:
    if code == "en":
        return ENGLISH
    with open(f"{_FOLDER}/{code}.mo", "rb") as file:  # noqa: PTH123
        catalogue = GNUTranslations(file)
    catalogue.info()["language"] = code  # An editor may have written de_DE into the header.
    return catalogue


@cache
def translations(code: str) -> NullTranslations:
    """They are checked here too, as an editor such as Poedit compiles them without our script."""
    catalogue = _read(code)
    for key, translation in vars(catalogue).get("_catalog", {}).items():
        message, counts = (key, set()) if isinstance(key, str) else (key[0], {"count"})
        fault = "" if translation else "has an empty plural form"
        if "{" in translation or "}" in translation:
            fault = fault_in(translation, placeholders(message) | counts)
        if fault:
            remedy = f"Mend {code}.po, and run scripts/translations."
            raise CiaoError(f'{code}.mo: the translation of "{message}" {fault}. {remedy}')
    return catalogue


def own_name(code: str) -> str:
    with speaking(_read(code)):
        return tr_in("the name of this language, in itself", "English")


def _nearest(tag: str) -> str | None:
    """The catalogue for its region, or else for its language, or else for another region."""
    language, *regions = re.split("[-_]", re.split("[.@]", tag.strip().lower())[0])
    known = {code.lower(): code for code in codes()}
    others = [code for code in known if code.startswith(f"{language}_")]
    wanted = [*(f"{language}_{region}" for region in regions), language, *others]
    return next((known[each] for each in wanted if each in known), None)


def first_known(tags: Iterable[str]) -> str | None:
    """The first language that we have, among tags such as de, pt-BR and ja_JP.UTF-8."""
    return next(filter(None, map(_nearest, tags)), None)


def of_system() -> str:
    return first_known(preferred.of_system()) or "en"


def as_setting(code: str) -> str:
    """Whoever goes back to the system's language follows the system again."""
    return "" if code == of_system() else code


def code_named(tag: str) -> str:
    if code := first_known([tag]):
        return code
    for code in codes():
        if tag.casefold() == own_name(code).casefold():
            return code

    known = alternatives([f"{code} ({own_name(code)})" for code in codes()])
    raise UsageError(
        tr('There is no language "{tag}". Choose {known}.', tag=printable(tag), known=known)
    )


class _SpeltOut(NullTranslations):
    def __init__(self, original: NullTranslations) -> None:
        super().__init__()
        self._original = original

    def info(self) -> dict[str, str]:
        return self._original.info()

    def gettext(self, message: str) -> str:
        return self._original.gettext(message).translate(_SPELT_OUT)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._original.ngettext(msgid1, msgid2, n).translate(_SPELT_OUT)

    def pgettext(self, context: str, message: str) -> str:
        return self._original.pgettext(context, message).translate(_SPELT_OUT)


def fits_ascii(code: str) -> bool:
    return own_name(code).translate(_SPELT_OUT).isascii()


@cache
def readable(code: str, *, only_ascii: bool) -> tuple[NullTranslations, str]:
    """What such a screen can show of a language, and a notice if that is English instead."""
    if not only_ascii or code == "en":
        return translations(code), ""
    if fits_ascii(code):
        return _SpeltOut(translations(code)), ""
    return ENGLISH, f'The language "{code}" cannot be written in ASCII, so this is in English.'


def speak(code: str, *, only_ascii: bool) -> str:
    """Changes this reader's language. Returns a notice if it must be English instead."""
    shown, notice = readable(code, only_ascii=only_ascii)
    switch_to(shown)
    return notice
