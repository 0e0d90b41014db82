"""The codes that let guests in. They are kept beside the settings, and never in a log."""

import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import orjson

from ciaotui.errors import SaveError, cause
from ciaotui.folders import config_folder, make_folder, write_whole
from ciaotui.rules.events import GameStarted

_CONSONANTS, _VOWELS = "bdfghjklmnprstvz", "aiou"
HOST = "host"
"""Stands for a code where the seat is at the host's own keyboard."""


def new_code() -> str:
    """64 random bits as four words that can be read aloud."""
    kinds = (_CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _CONSONANTS)
    words = (zip(kinds, os.urandom(5), strict=True) for _ in range(4))
    return "-".join("".join(kind[byte % len(kind)] for kind, byte in word) for word in words)


def digest(code: str) -> str:
    """What is kept of a code. Comparing digests also gives a guesser no timing to go by."""
    return sha256(code.lower().replace("-", "").encode(errors="replace")).hexdigest()


class Address(NamedTuple):
    """Where a table is, as the host asked for it. What is None is worked out."""

    listen: str | None = None
    port: int = 2222
    address: str | None = None


class GuestList(NamedTuple):
    code: str
    """The table's, which the invitation shows again after a crash."""
    seats: list[str]
    """For each seat: the digest of its personal code, HOST, or nothing."""
    address: Address


def _path(start: GameStarted) -> Path:
    return config_folder() / "hosted" / f"{digest(start.id or '')[:32]}.json"


def keep(start: GameStarted, guests: GuestList) -> None:
    kept = {"version": 1, "code": guests.code, "seats": guests.seats, **guests.address._asdict()}
    try:
        make_folder(_path(start).parent)
        write_whole(_path(start), orjson.dumps(kept))
    except OSError as error:
        raise SaveError(f"Cannot keep the guests' codes: {cause(error)}.") from None


def find(start: GameStarted) -> GuestList | None:
    try:
        kept = orjson.loads(_path(start).read_bytes())
        address = Address(kept["listen"], int(kept["port"]), kept["address"])
        guests = GuestList(str(kept["code"]), list(map(str, kept["seats"])), address)
    except (OSError, ValueError, TypeError, KeyError):
        return None
    return guests if len(guests.seats) == len(start.players) else None
