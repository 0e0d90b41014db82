"""Which stranger has which tells. A released stranger never changes, so neither may these lists."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from ciaotui.bots.tells import Tell
from ciaotui.rules.players import Player

T = TypeVar("T")
Tells = tuple[Tell, ...]


def _tells(*ids: str) -> Tells:
    return tuple(map(Tell.named, ids))


_PLAIN_CLAIMS = _tells("x_is_1", "x_is_2", "x_is_3", "x_is_4")
_PLAIN_DOUBTS = _tells(
    "believes_2", "believes_3", "believes_4", "doubts_all", "doubts_big", "doubts_small"
)
_TIED_CLAIMS = _tells(
    "x_is_1 its_rung low",
    "x_is_1 your_rung high",
    "x_is_1 its_score high",
    "x_is_2 its_rung high",
    "x_is_2 your_rung low",
    "x_is_2 its_pawns low",
    "x_is_3 its_rung low",
    "x_is_3 your_rung low",
    "x_is_3 its_score high",
    "x_is_4 its_rung high",
    "x_is_4 its_score low",
    "x_is_4 its_pawns high",
    "small_is_3 its_score low",
    "small_is_4 its_rung low",
    "small_is_4 your_rung high",
    "one_more its_score low",
)
_TIED_DOUBTS = _tells(
    "believes_3 its_rung low",
    "believes_3 its_score high",
    "believes_4 its_rung low",
    "believes_4 its_score high",
    "believes_4 its_pawns high",
    "doubts_all its_rung high",
    "doubts_all your_rung low",
    "doubts_all its_score low",
    "doubts_big its_rung high",
    "doubts_big your_rung low",
    "doubts_big its_pawns low",
    "doubts_small its_rung low",
    "doubts_small your_rung low",
    "doubts_small its_score high",
)
_SINGLES = (_PLAIN_CLAIMS, _PLAIN_DOUBTS, _TIED_CLAIMS, _TIED_DOUBTS)
# Each tell in claiming goes with two in doubting, spread so that all of those are used.
_PAIRS = tuple(
    (claim, _TIED_DOUBTS[(3 * at + shift) % len(_TIED_DOUBTS)])
    for shift in (0, 7)
    for at, claim in enumerate(_TIED_CLAIMS)
)

TELLS = tuple(tell for tells in _SINGLES for tell in tells)
LEVELS: tuple[tuple[Tells, ...], ...] = (
    *(tuple((tell,) for tell in tells) for tells in _SINGLES),
    _PAIRS,
)
"""What a stranger may have, from the easiest to find to the hardest."""
_BEGINNINGS = ("Ba", "Chi", "Du", "Fe", "Gu", "Ja", "Ki", "Lu", "Mi", "No", "Ri", "Su", "Ta", "Za")
_ENDINGS = ("bo", "do", "gan", "kel", "lo", "mo", "nik", "pin", "ru", "sha", "tok", "zi")


def is_stranger(style: str | None) -> bool:
    return bool(style and re.fullmatch("stranger-(0|[1-9][0-9]{0,8})", style))


def has_stranger(players: Iterable[Player]) -> bool:
    return any(is_stranger(player.bot) for player in players)


def draw(count: int, *seed: object) -> int:
    """A number below `count`, which is the same for this seed on every machine."""
    from hashlib import sha256  # It would slow the start.

    digest = sha256(" ".join(map(str, seed)).encode()).digest()
    return int.from_bytes(digest) % count


def pick(choices: Sequence[T], *seed: object) -> T:
    return choices[draw(len(choices), *seed)]


def tells_of(style: str) -> Tells:
    return pick(pick(LEVELS, style, "level"), style, "tells")


def name_of(style: str) -> str:
    return pick(_BEGINNINGS, style, "beginning") + pick(_ENDINGS, style, "ending")
