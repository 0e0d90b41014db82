"""Chance, and the other things that the pure rules leave out: the time and a game's id."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from random import Random, SystemRandom

from ciaotui.rules.events import GameStarted, Match
from ciaotui.rules.head_start import opening_with
from ciaotui.rules.options import DIE, Face, Rules
from ciaotui.rules.players import Player, check_table, logged_name_key


def generator(seed: int | str | None, purpose: str) -> Random:
    """The die and each bot draw from a stream of their own, so none tells of another."""
    return SystemRandom() if seed is None else Random(f"{seed} {purpose}")


def rolls(seed: int | str | None) -> Iterator[Face]:
    rng = generator(seed, "die")
    while True:
        # Of a generator's methods, only random() is promised to stay the same across Pythons.
        yield DIE[int(rng.random() * len(DIE))]


def now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def new_id() -> str:
    return os.urandom(8).hex()


def new_start(
    rules: Rules,
    players: Sequence[Player],
    first: int = 0,
    match: Match | None = None,
    head_starts: Sequence[int] = (),
) -> GameStarted:
    check_table(players, logged_name_key)
    opening = opening_with(rules, head_starts)
    return GameStarted(rules, tuple(players), first, opening, id=new_id(), match=match, at=now())
