"""Which languages a system, an SSH client or a browser asks for, the favourite first."""

import os
import sys
from collections.abc import Mapping


def of_environment(variables: Mapping[str, str]) -> list[str]:
    """LANGUAGE comes first, unless the locale is set to plain C."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(variables.get, names)), "")
    if locale in ("C", "POSIX"):
        return ["en"]
    return list(filter(None, [*variables.get("LANGUAGE", "").split(":"), locale]))


def of_system() -> list[str]:
    if tags := of_environment(os.environ):
        return tags
    if sys.platform == "win32":
        return _of_windows()
    return _of_macos() if sys.platform == "darwin" else []


def _of_windows() -> list[str]:
    import ctypes
    from locale import windows_locale

    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [windows_locale.get(number, "en")]


def _of_macos() -> list[str]:
    import plistlib
    from pathlib import Path

    path = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
    try:
        return list(plistlib.loads(path.read_bytes())["AppleLanguages"])
    except (OSError, ValueError, LookupError):
        return []


def of_browser(accept_language: str) -> list[str]:
    weights = {}
    for tag_and_weight in accept_language.split(",")[:20]:
        tag, _, weight = tag_and_weight.replace(" ", "").partition(";q=")
        weights[tag] = float(weight) if weight.replace(".", "", 1).isdecimal() else 1.0
    return sorted(filter(weights.__getitem__, weights), key=lambda tag: -weights[tag])
