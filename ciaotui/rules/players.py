"""Who sits at the table, and what they may be called."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ciaotui.errors import UsageError
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS
from ciaotui.text import CONTROL, printable

MAX_NAME = 24


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise UsageError(f"A name must have 1 to {MAX_NAME} characters, not {len(name)}.")
    if CONTROL.search(name):
        raise UsageError(f'The name "{printable(name)}" has a control character in it.')
    return name


def person(name: str) -> str:
    """What all spellings of one name share."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def check_table(players: Sequence[Player]) -> None:
    if not MIN_SEATS <= len(players) <= MAX_SEATS:
        raise UsageError(f"A game takes {MIN_SEATS} to {MAX_SEATS} players, not {len(players)}.")
    check_names(players)


def check_names(players: Sequence[Player]) -> None:
    people = [person(player.name) for player in players]
    for seat, player in enumerate(players):
        if people[seat] in people[:seat]:
            raise UsageError(f'Two players are called "{player.name}". Names must differ.')


def number_bots(players: Sequence[Player]) -> tuple[Player, ...]:
    """Name each bot after its style, with a number where that name would be shared."""
    taken = {person(player.name) for player in players if not player.bot}
    styles = [player.bot for player in players]
    named = []
    for player in players:
        if style := player.bot:
            names = [f"{style} {number}" for number in range(1, 2 * MAX_SEATS)]
            if styles.count(style) == 1:
                names.insert(0, style)
            player = Player(next(name for name in names if person(name) not in taken), style)
            taken.add(person(player.name))
        named.append(player)
    return tuple(named)


def _latin(character: str) -> str:
    """A Latin letter near in sound, read off the Unicode name: 김 is GIM, Д is DE."""
    words = unicodedata.name(unicodedata.normalize("NFKC", character)[0], "").split()
    for kind in ("LETTER", "SYLLABLE"):
        if kind in words[:-1]:
            sound = words[words.index(kind) + 1]
            return (
                sound[1]
                if len(sound) == 2 and words[0] == "CYRILLIC" and sound[0] == "E"
                else sound[0]
            )
    return ""


def letters(names: Sequence[str]) -> tuple[str, ...]:
    """A different letter for each pawn, from its player's name where possible."""
    wishes = [[letter for letter in map(_latin, name) if letter] for name in names]
    chosen = [""] * len(names)
    for first_wish_only in (True, False):
        for seat, wish in enumerate(wishes):
            candidates = wish[:1] if first_wish_only else [*wish, *"ABCDEF"]
            # X is the die's blank face, so it names no pawn.
            free = (letter for letter in candidates if letter not in chosen and letter != "X")
            chosen[seat] = chosen[seat] or next(free, "")
    return tuple(chosen)
