"""The language of this terminal, which must be known before the command line is read."""

import argparse
import os

from ciaotui import locales
from ciaotui.base.errors import UsageError
from ciaotui.base.language import Phrase

_ARGPARSE = {
    "usage: ": Phrase("usage: {command}", command=""),
    "options": Phrase("options"),
    "positional arguments": Phrase("positional arguments"),
    "show this help message and exit": Phrase("show this help message and exit"),
    "expected one argument": Phrase("expected one argument"),
    "argument %(argument_name)s: %(message)s": Phrase(
        "argument {name}: {fault}", name="%(argument_name)s", fault="%(message)s"
    ),
    "invalid choice: %(value)r (choose from %(choices)s)": Phrase(
        "invalid choice: {value} (choose from {choices})", value="%(value)r", choices="%(choices)s"
    ),
    "invalid %(type)s value: %(value)r": Phrase("{value} is no whole number", value="%(value)r"),
    "the following arguments are required: %s": Phrase(
        "the following arguments are required: {names}", names="%s"
    ),
}


def _translated(message: str | None) -> str | None:
    return str(_ARGPARSE[message]) if message in _ARGPARSE else message


def translate_argparse() -> None:
    """It would look for its words in a catalogue of Python's, which has none."""
    vars(argparse)["_"] = _translated


def _flag(words: list[str]) -> str | None:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    asked: str | None = parser.parse_known_args(words)[0].lang
    return asked


def _setting() -> str:
    """Whoever needs the other settings tells what is wrong with their file."""
    from ciaotui.base.folders import settings_path

    if not os.path.exists(settings_path()):  # noqa: PTH110
        return ""
    from ciaotui.base import small_files

    try:
        return str(small_files.read(settings_path()).get("language", ""))
    except small_files.Unreadable:
        return ""


def chosen(words: list[str]) -> str:
    if asked := _flag(words):
        return locales.code_named(asked)
    if asked := os.environ.get("CIAOTUI_LANG"):
        try:
            return locales.code_named(asked)
        except UsageError as error:
            raise UsageError(f"CIAOTUI_LANG: {error}") from None
    return locales.first_known([_setting()]) or locales.of_system()
