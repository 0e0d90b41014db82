"""The players and head starts that a command line names."""

from argparse import Namespace
from collections.abc import Sequence
from functools import cache

from ciaotui.base.errors import UsageError
from ciaotui.base.folders import typed_path
from ciaotui.base.language import ENGLISH, speaking, tr
from ciaotui.base.text import alternatives
from ciaotui.bots.rivals import shown_names
from ciaotui.bots.styles import checked_style, register
from ciaotui.command_helpers.game_flags import rules_of
from ciaotui.rules.head_start import most_rungs
from ciaotui.rules.players import Player, checked_name, name_key, number_bots, typed_name


@cache
def _own_style(file: str, name: str, seed: int | None) -> str:
    from ciaotui.bots.own import class_in

    return register(class_in(typed_path(file), name or None, seed))


def style_named(word: str, seed: int | None = None) -> str:
    """The style for STYLE, FILE.py or FILE.py:NAME, with or without bot:. A file is run here."""
    word = word[4:] if word.lower().startswith("bot:") else word
    file, name = (word, "") if word.lower().endswith(".py") else word.rpartition(":")[::2]
    if file.lower().endswith(".py"):
        return _own_style(file, name, seed)
    return checked_style(word.lower())


def player_named(word: str, seed: int | None = None) -> Player:
    if word.lower().startswith("bot:"):
        style = style_named(word, seed)
        return Player(style, style)
    return Player(typed_name(word))


def _seat_named(name: str, players: Sequence[Player]) -> int | None:
    """A bot goes by its style or its animal."""
    with speaking(ENGLISH):
        in_english = shown_names(players)
    for names in ([player.name for player in players], in_english, shown_names(players)):
        for seat, own in enumerate(names):
            if name_key(own) == name_key(name.removeprefix("bot:")):
                return seat
    return None


def head_starts_of(
    args: Namespace, players: Sequence[Player], *, has_free_seat: bool = False
) -> tuple[list[int], dict[str, int]]:
    """The head starts by seat, and by name for guests who are yet to come."""
    players = number_bots(players)
    most = most_rungs(rules_of(args))
    seated: dict[int, int] = {}
    promised: dict[str, int] = {}
    for typed, rungs in args.head_start or ():
        name = checked_name(typed)
        seat = _seat_named(name, players)
        if rungs > most:
            raise UsageError(
                tr(
                    "With these rules a head start is 0 to {most}, not {rungs}.",
                    most=most,
                    rungs=rungs,
                )
            )
        if seat in seated or name_key(name) in promised:
            raise UsageError(tr("{name} is given two head starts.", name=name))
        if seat is not None:
            seated[seat] = rungs
        elif has_free_seat:
            promised[name_key(name)] = rungs
        else:
            names = alternatives(shown_names(players))
            raise UsageError(
                tr("{name} is not playing. Give the head start to {names}.", name=name, names=names)
            )
    return [seated.get(seat, 0) for seat in range(len(players))], promised
