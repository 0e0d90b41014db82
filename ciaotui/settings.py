"""Choices that last. The home screen reads them, so this module stays light."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, fields, replace
from itertools import takewhile
from typing import Any

from ciaotui import locales
from ciaotui.base import small_files
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import settings_path
from ciaotui.base.language import tr, tr_in
from ciaotui.base.small_files import Document
from ciaotui.base.text import printable
from ciaotui.bots.styles import STYLES
from ciaotui.rules.options import OPTIONS, Rules
from ciaotui.rules.players import (
    COLOURS,
    FIGURES,
    LETTERS,
    Player,
    check_table,
    checked_name,
    known_as,
    name_key,
)

VERSION = 4
"""Version 1 has no number in it, and lacks the settings from `chatter` on. Version 2 lacks
`has_shared`, `language` and figures, and version 3 lacks `former_names`."""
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
    "has_shared": (True, False),
    "language": ("", *locales.codes()),
}
_PLAYER_FIELDS = {"bot": STYLES, "colour": COLOURS, "letter": LETTERS, "figure": FIGURES}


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
    """The last table that was set up."""
    rules: Rules = field(default_factory=Rules)
    chatter: bool = True
    introduced: bool = False
    """Whether their name has been asked."""
    looks: tuple[Player, ...] = ()
    """Everyone who has picked a colour, a letter or a figure."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """What each name was renamed to, by `name_key`. See `known_as`."""
    has_shared: bool = False
    """Whether several people have played at this keyboard, and so know its keys."""
    language: str = ""
    """A language's code, or "" for the system's."""
    former_names: tuple[str, ...] = ()
    """What `name` was before each renaming, so that an undo can bring it back."""

    @property
    def pace(self) -> float:
        is_still = os.environ.get("TEXTUAL_ANIMATIONS", "").lower() == "none"
        return 0 if is_still else SPEEDS[self.speed]

    @property
    def lacks_name(self) -> bool:
        return self.name == NAMELESS and not self.introduced

    @property
    def you(self) -> Player:
        return self.player(self.name)

    def player(self, name: str) -> Player:
        """The player of this name, with the look that they last picked."""
        for look in self.looks:
            if name_key(look.name) == name_key(name):
                return replace(look, name=name)
        return Player(name)

    def after_picking(self, players: Sequence[Player]) -> dict[str, Any]:
        """The changes that remember these players' looks."""
        picked = [player for player in players if player.has_own_look]
        looks = {name_key(player.name): player for player in (*self.looks, *picked)}
        return {"looks": tuple(looks.values())}

    def check_renaming(self, old: str, new: str) -> None:
        owner = known_as(new, self.aliases)
        if name_key(owner) not in (name_key(old), name_key(new)) and name_key(old) != name_key(new):
            raise UsageError(
                tr(
                    "Games played as {new} count for {owner}, so that would join two people."
                    " Choose another name.",
                    new=new,
                    owner=owner,
                )
            )

    def after_renaming(self, old: str, new: str, *, joins: bool = False) -> dict[str, Any]:
        """The changes that give the records of `old` to `new`."""
        aliases = {**self.aliases, name_key(old): new, name_key(new): new}
        # After a join they play on under their own name, so that it can be undone in full.
        if joins or name_key(self.name) != name_key(old):
            return {"aliases": aliases}
        former = self._names_before(new) if self._was_called(new) else (*self.former_names, old)
        return {"aliases": aliases, "name": new, "former_names": former}

    def _was_called(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.former_names)

    def _names_before(self, name: str) -> tuple[str, ...]:
        return tuple(takewhile(lambda each: name_key(each) != name_key(name), self.former_names))

    def is_renamed(self, name: str) -> bool:
        return name_key(known_as(name, self.aliases)) != name_key(name)

    def after_undoing(self, old: str) -> dict[str, Any]:
        """The changes that give `old` their own records back, and their name if it was ours."""
        aliases = {**self.aliases, name_key(old): old}
        is_me = name_key(known_as(old, self.aliases)) == name_key(known_as(self.name, self.aliases))
        if not is_me or not self._was_called(old):
            return {"aliases": aliases}
        earlier = self._names_before(old)
        name = self.former_names[len(earlier)]
        return {"aliases": aliases, "name": name, "former_names": earlier}


Update = Callable[[Settings], Mapping[str, Any]]
"""Gives the changes to make to some settings."""


def likely_name() -> str:
    """A name to offer: the account's, unless that is nobody's own."""
    account = os.environ.get("USER") or os.environ.get("USERNAME") or ""
    if account.lower() not in ("root", "admin", "administrator", "user", "owner", "ubuntu"):
        with suppress(UsageError):
            return checked_name(account.partition(".")[0].capitalize())
    return tr_in("a name to offer someone", "Player")


class _Reader:
    """Reads stored values. One that is wrong costs that value alone, and is noted by its name."""

    def __init__(self) -> None:
        self.wrong: list[str] = []

    @contextmanager
    def _checking(self, name: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError):
            self.wrong.append(name)

    def settings(self, stored: Document) -> Settings:
        values = {}
        for name in (each.name for each in fields(Settings) if each.name in stored):
            with self._checking(name):
                values[name] = self._value(name, stored[name])
        return Settings(**values)

    def _value(self, name: str, value: Any) -> Any:
        match name:
            case "name":
                return checked_name(value)
            case "former_names":
                return tuple(map(checked_name, value))
            case "rules":
                return self._rules(value)
            case "aliases":
                return self._aliases(value)
            case "looks":
                return self._players(name, value)
            case "players":
                players = self._players(name, value)
                if players:
                    check_table(players)
                return players
        return _one_of(CHOICES[name], value)

    def _rules(self, stored: Document) -> Rules:
        rules = Rules()
        if not isinstance(stored, dict):
            raise TypeError
        # The goal comes before the pawns, as it may never exceed them.
        in_order = dict.fromkeys(["goal", *OPTIONS])
        for name in (each for each in in_order if each in stored):
            with self._checking(f"rules.{name}"):
                rules = replace(rules, **{name: _one_of(OPTIONS[name].values, stored[name])})
        return rules

    def _aliases(self, stored: Document) -> dict[str, str]:
        aliases = {}
        for spelling, name in stored.items():
            with self._checking("aliases"):
                aliases[name_key(spelling)] = checked_name(name)
        return aliases

    def _players(self, setting: str, stored: list[Document]) -> tuple[Player, ...]:
        players = []
        for each in stored:
            with self._checking(setting):
                players.append(self._player(setting, each))
        return tuple(players)

    def _player(self, setting: str, stored: Document) -> Player:
        player = Player(checked_name(stored["name"]))
        for name, choices in _PLAYER_FIELDS.items():
            with self._checking(f"{setting}.{name}"):
                player = replace(player, **{name: _one_of((None, *choices), stored.get(name))})
        return player


def _one_of(choices: Sequence[Any], value: Any) -> Any:
    """Raises ValueError."""
    return choices[choices.index(value)]


def load() -> tuple[Settings, str | None]:
    """The settings, and a notice if some could not be used."""
    try:
        stored = small_files.read(settings_path())
    except small_files.Unreadable as error:
        return Settings(), tr("{error} Until it is mended, the defaults hold.", error=error)
    reader = _Reader()
    settings = reader.settings(stored)
    if not reader.wrong:
        return settings, None
    return settings, tr(
        "Wrong values in {file} are left out: {names}.",
        file=printable(settings_path()),
        names=", ".join(dict.fromkeys(reader.wrong)),
    )


def change(update: Update) -> str | None:
    """Writes only what `update` changes. Returns a notice if comments were moved to a copy."""

    def updated(stored: Document) -> Document:
        on_disk = _Reader().settings(stored)
        changes = update(on_disk)
        whole = asdict(replace(on_disk, **changes))
        return {"version": VERSION} | whole | stored | {name: whole[name] for name in changes}

    copy = small_files.change(settings_path(), updated)
    if not copy:
        return None
    return tr("The settings as you wrote them are kept in {copy}.", copy=printable(copy))


def store(update: Update) -> str | None:
    """Like `change`, but a failure is a notice too."""
    try:
        return change(update)
    except CiaoError as error:
        return tr("{error} The change is not saved.", error=error)
