"""Choices that last. The home screen reads them, so this module stays light."""

from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import orjson

from ciaotui.bots.styles import STYLES, checked_style
from ciaotui.errors import cause
from ciaotui.folders import config_folder, make_folder, write_whole
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player, check_table, checked_name

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""What every animation and every bot's pause is multiplied by."""
CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": ("dark", "light", "mono"),
    "speed": tuple(SPEEDS),
    "bell": (True, False),
    "remember": (True, False),
    "welcomed": (True, False),
    "rival": tuple(STYLES),
}


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    speed: str = "normal"
    bell: bool = True
    remember: bool = True
    welcomed: bool = False
    rival: str = "novice"
    name: str = "Player"
    players: tuple[Player, ...] = ()
    """The last table that was set up, with its `rules`."""
    rules: Rules = Rules()  # noqa: RUF009


def _path() -> Path:
    return config_folder() / "settings.json"


def _checked(name: str, value: Any) -> Any:
    if name == "rules":
        return Rules(**{**value, "admit_x": bool(value["admit_x"])})
    if name == "name":
        return checked_name(value)
    if name == "players":
        players = tuple(
            Player(checked_name(each["name"]), checked_style(each["bot"]) if each["bot"] else None)
            for each in value
        )
        if players:
            check_table(players)
        return players
    return CHOICES[name][CHOICES[name].index(value)]


def _stored() -> dict[str, Any]:
    stored = orjson.loads(_path().read_bytes())
    if not isinstance(stored, dict):
        raise ValueError
    return stored


def load() -> tuple[Settings, str | None]:
    """The settings, and a notice if some had to give way to defaults."""
    settings, notice = Settings(), "Damaged settings were replaced by the defaults."
    try:
        stored = _stored()
    except (FileNotFoundError, NotADirectoryError):
        return settings, None
    except (OSError, ValueError):
        return settings, notice
    damaged = False
    for name in {field.name for field in fields(Settings)} & set(stored):
        try:
            settings = replace(settings, **{name: _checked(name, stored[name])})
        except (ValueError, TypeError, KeyError):
            damaged = True
    return settings, notice if damaged else None


def store(settings: Settings) -> str | None:
    """Returns a notice if they could not be kept."""
    known = {}
    with suppress(OSError, ValueError):
        known = _stored()  # A newer ciaotui may have left settings of its own.
    try:
        make_folder(config_folder())
        text = orjson.dumps(known | asdict(settings), option=orjson.OPT_INDENT_2)
        write_whole(_path(), text, durable=False)
    except OSError as error:
        return f"Cannot keep the settings: {cause(error)}."
    return None
