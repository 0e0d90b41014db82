"""Choices that last. The home screen reads them, so this module stays light."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import orjson

from ciaotui.bots.styles import STYLES, checked_style
from ciaotui.errors import UsageError, cause
from ciaotui.folders import config_folder, make_folder, write_whole
from ciaotui.rules.options import Rules
from ciaotui.rules.players import (
    COLOURS,
    LETTERS,
    Player,
    check_table,
    checked_name,
    known_as,
    person,
)

VERSION = 2
"""Version 1 has no number in it, and lacks the settings from `chatter` on."""
NAMELESS = "Player"
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""What every animation and every bot's pause is multiplied by."""
CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": ("auto", "dark", "light", "mono"),
    "speed": tuple(SPEEDS),
    "bell": (True, False),
    "remember": (True, False),
    "welcomed": (True, False),
    "rival": tuple(STYLES),
    "chatter": (True, False),
    "introduced": (True, False),
}


@dataclass(frozen=True)
class Settings:
    theme: str = "auto"
    speed: str = "normal"
    bell: bool = True
    remember: bool = True
    welcomed: bool = False
    rival: str = "novice"
    name: str = NAMELESS
    players: tuple[Player, ...] = ()
    """The last table that was set up, with its `rules`."""
    rules: Rules = field(default_factory=Rules)
    chatter: bool = True
    introduced: bool = False
    """Whether their name has been asked."""
    looks: tuple[Player, ...] = ()
    """Everyone who has picked a colour or a letter."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """From a spelling in the logs, as `person` gives it, to the name in the records."""

    @property
    def pace(self) -> float:
        is_still = os.environ.get("TEXTUAL_ANIMATIONS", "").lower() == "none"
        return 0 if is_still else SPEEDS[self.speed]

    @property
    def lacks_name(self) -> bool:
        return self.name == NAMELESS and not self.introduced

    def player(self, name: str) -> Player:
        """With the colour and the letter that they last picked."""
        for look in self.looks:
            if person(look.name) == person(name):
                return replace(look, name=name)
        return Player(name)

    def after_setup(self, players: Sequence[Player], rules: Rules) -> dict[str, Any]:
        """The changes that remember this table."""
        picked = [player for player in players if player.colour or player.letter]
        looks = {person(player.name): player for player in (*self.looks, *picked)}
        return {"players": tuple(players), "rules": rules, "looks": tuple(looks.values())}

    def after_renaming(self, old: str, new: str) -> dict[str, Any]:
        """The changes that give the records of `old` to `new`. If both have games, they join."""
        aliases = {
            spelling: new if person(name) == person(old) else name
            for spelling, name in self.aliases.items()
        }
        aliases[person(old)] = new
        aliases[person(new)] = new
        is_me = person(known_as(self.name, self.aliases)) == person(old)
        return {"aliases": aliases, "name": new if is_me else self.name}


def likely_name() -> str:
    """From the account, unless that is nobody's own."""
    account = os.environ.get("USER") or os.environ.get("USERNAME") or ""
    if account.lower() in ("root", "admin", "administrator", "user", "owner", "ubuntu"):
        return NAMELESS
    with suppress(UsageError):
        return checked_name(account.partition(".")[0].capitalize())
    return NAMELESS


def _path() -> Path:
    return config_folder() / "settings.json"


def _player(stored: dict[str, Any]) -> Player:
    name = checked_name(stored["name"])
    colour = stored.get("colour")
    letter = stored.get("letter")
    return Player(
        name,
        checked_style(stored["bot"]) if stored["bot"] else None,
        colour if colour in COLOURS else None,
        letter if letter in tuple(LETTERS) else None,
    )


def _checked(name: str, value: Any) -> Any:
    if name == "rules":
        return Rules(**{**value, "admit_x": bool(value["admit_x"])})
    if name == "name":
        return checked_name(value)
    if name == "aliases":
        return {spelling: checked_name(known) for spelling, known in dict(value).items()}
    if name in ("players", "looks"):
        players = tuple(map(_player, value))
        if players and name == "players":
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
    settings = Settings()
    notice = "Damaged settings were replaced by the defaults."
    try:
        stored = _stored()
    except (FileNotFoundError, NotADirectoryError):
        return settings, None
    except (OSError, ValueError):
        return settings, notice
    damaged = False
    for name in {each.name for each in fields(Settings)} & set(stored):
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
    whole = {"version": VERSION} | known | asdict(settings)
    try:
        make_folder(config_folder())
        write_whole(_path(), orjson.dumps(whole, option=orjson.OPT_INDENT_2), durable=False)
    except OSError as error:
        return f"Cannot keep the settings: {cause(error)}."
    return None
