"""Who sits at the table, and what they may be called."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import CONTROL, printable
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS

MAX_NAME = 24
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""Fillers and selectors, beyond Unicode's format characters."""
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWYZ"
"""X is the die's blank face, so it names no pawn."""
COLOURS = ("red", "blue", "yellow", "violet", "teal")
FIGURES = ("frog", "cat", "bear", "rabbit", "fox", "pig", "chick", "robot")


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    colour: str | None = None
    letter: str | None = None
    """Their pawn and doubt key. Like colour and figure, it is a preference: see `letters`."""
    figure: str | None = None

    @property
    def has_own_look(self) -> bool:
        return bool(self.colour or self.letter or self.figure)


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed)
    if not name:
        raise UsageError(tr("A name needs at least one character."))
    if len(name) > MAX_NAME:
        raise UsageError(
            tr(
                "A name must have 1 to {max_name} characters, not {total}.",
                max_name=MAX_NAME,
                total=len(name),
            )
        )
    if CONTROL.search(name):
        raise UsageError(
            tr('The name "{name}" has a control character in it.', name=printable(name))
        )
    return name


def typed_name(typed: str) -> str:
    """A new name must have something to see. A log's is taken as it is."""
    return checked_name(typed.strip() if name_key(typed) else "")


def logged_name_key(name: str) -> str:
    """The name without its letter case. A log's names must differ by this."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """What names share that look the same. They are one person, at a table and in the records."""
    folded = unicodedata.normalize("NFKC", logged_name_key(name))
    visible = (each for each in folded if unicodedata.category(each) != "Cf")
    return " ".join(_INVISIBLE.sub("", "".join(visible)).split())


def known_as(name: str, aliases: Mapping[str, str]) -> str:
    """The name that the records keep this one under, after every renaming."""
    for _ in aliases:  # No more steps than that, as an edited file may hold a circle.
        following = aliases.get(name_key(name), name)
        if following == name:
            break
        name = following
    return name


def nameless(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(Player(f"Player {seat}", each.bot) for seat, each in enumerate(players, 1))


def check_table(players: Sequence[Player], key: Callable[[str], str] = name_key) -> None:
    """Names must differ by `key`."""
    if not MIN_SEATS <= len(players) <= MAX_SEATS:
        raise UsageError(
            tr(
                "A game takes {min_seats} to {max_seats} players, not {total}.",
                min_seats=MIN_SEATS,
                max_seats=MAX_SEATS,
                total=len(players),
            )
        )
    check_names(players, key)


def check_names(players: Sequence[Player], key: Callable[[str], str] = name_key) -> None:
    people = [key(player.name) for player in players]
    for seat, player in enumerate(players):
        if people[seat] in people[:seat]:
            raise UsageError(
                tr('Two players are called "{name}". Names must differ.', name=player.name)
            )


def number_bots(players: Sequence[Player]) -> tuple[Player, ...]:
    """Name each bot after its style, with a number where that name would be shared."""
    taken = {name_key(player.name) for player in players if not player.bot}
    styles = [player.bot for player in players]
    named = []
    for player in players:
        if style := player.bot:
            names = [f"{style} {number}" for number in range(1, 2 * len(players) + 1)]
            if styles.count(style) == 1:
                names.insert(0, style)
            player = Player(
                next(name for name in names if logged_name_key(name) not in taken), style
            )
            taken.add(logged_name_key(player.name))
        named.append(player)
    return tuple(named)


def sound(character: str) -> str:
    """A Latin letter near in sound, read off the Unicode name: 김 is GIM, Д is DE."""
    words = unicodedata.name(unicodedata.normalize("NFKC", character)[0], "").split()
    for kind in ("LETTER", "SYLLABLE"):
        if kind in words[:-1]:
            name = words[words.index(kind) + 1]
            begins_with_vowel = words[0] == "CYRILLIC" and len(name) == 2 and name[0] == "E"
            return name[1] if begins_with_vowel else name[0]
    return ""


def _share_out(rounds: Sequence[Sequence[Sequence[str]]]) -> tuple[str, ...]:
    """In each round, a seat that has nothing yet takes its first preference that is free."""
    chosen = [""] * len(rounds[0])
    for preferred_by_seat in rounds:
        for seat, preferred in enumerate(preferred_by_seat):
            free = [look for look in preferred if look not in chosen]
            if free and not chosen[seat]:
                chosen[seat] = free[0]
    return tuple(chosen)


def letters(players: Sequence[Player]) -> tuple[str, ...]:
    """A different letter for each pawn: the one picked, or else one from its player's name."""
    picked = [[letter for letter in LETTERS if letter == player.letter] for player in players]
    sounds = [[s for s in map(sound, player.name) if s and s in LETTERS] for player in players]
    initials = [own[:1] for own in sounds]
    return _share_out([picked, initials, [[*own, *LETTERS] for own in sounds]])


def colours(players: Sequence[Player]) -> tuple[str, ...]:
    """A different colour for each pawn: the one picked, or else its seat's."""
    picked = [[colour for colour in COLOURS if colour == player.colour] for player in players]
    usual = [[colour] for colour in COLOURS[: len(players)]]
    return _share_out([picked, usual, [COLOURS] * len(players)])


def figures(players: Sequence[Player]) -> tuple[str, ...]:
    """A different figure for each: the one picked, or else one that goes with the name."""
    picked = [[figure for figure in FIGURES if figure == player.figure] for player in players]
    numbers = [crc32(logged_name_key(player.name).encode()) for player in players]
    usual = [[FIGURES[number % len(FIGURES)]] for number in numbers]
    return _share_out([picked, usual, [FIGURES] * len(players)])
