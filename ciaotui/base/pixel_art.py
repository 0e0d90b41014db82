"""The pawns' figures, drawn once for the terminal, the pages and the GIF.

A figure is its own head on a body that all share. Each mark is a pixel, and a space is none.
"""

from functools import cache
from typing import Literal, NamedTuple

Sprite = tuple[str, ...]
Pose = Literal["stand", "step", "teeter", "fall", "cheer"]
WIDTH = 7
SHIRT = "c"
"""The pixel that takes the player's colour."""
DARK = "k"
_FUR = "f"


class Paint(NamedTuple):
    hex: str
    terminal: int
    """The same among 256 colours. The next two are the nearest of 16."""
    on_black: int
    on_white: int


PAINTS = {
    DARK: Paint("#000000", 16, 0, 0),
    "w": Paint("#ffffff", 231, 15, 15),
    "i": Paint("#ffd7af", 223, 15, 7),
    "s": Paint("#a8a8a8", 248, 7, 8),
    "t": Paint("#d7af5f", 179, 3, 3),
    "n": Paint("#af5f00", 130, 1, 1),
    "o": Paint("#ff8700", 208, 9, 9),
    "r": Paint("#d70000", 160, 1, 1),
    "p": Paint("#ff87af", 211, 13, 13),
    "y": Paint("#ffd700", 220, 11, 3),
    "g": Paint("#87d700", 112, 10, 2),
    "m": Paint("#00af5f", 35, 2, 2),
    "b": Paint("#00afff", 39, 14, 6),
}


class _Head(NamedTuple):
    fur: str
    rows: Sprite


# fmt: off
_HEADS = {
    "frog": _Head("g", (
        "ggg ggg",
        "gkgggkg",
        "ggggggg",
        "ggrrrgg",
        " ggggg ",
    )),
    "cat": _Head("s", (
        "s     s",
        "sssssss",
        "sksssks",
        "sswpwss",
        " sssss ",
    )),
    "bear": _Head("n", (
        "nn   nn",
        "nnnnnnn",
        "nknnnkn",
        "nntktnn",
        " ntttn ",
    )),
    "rabbit": _Head("i", (
        " p   p ",
        " i   i ",
        "iiiiiii",
        "ikiiiki",
        " iipii ",
    )),
    "fox": _Head("o", (
        "o     o",
        "oo   oo",
        "okoooko",
        " wowow ",
        "  wkw  ",
    )),
    "pig": _Head("p", (
        " p   p ",
        "ppppppp",
        "pkpppkp",
        "pprrrpp",
        " ppppp ",
    )),
    "robot": _Head("b", (
        "   r   ",
        "bbbbbbb",
        "bkbbbkb",
        "bbbbbbb",
        "bwwwwwb",
    )),
    "chick": _Head("y", (
        "  yy   ",
        " yyyyy ",
        " ykyky ",
        "yyyoyyy",
        " yyyyy ",
    )),
    "parrot": _Head("r", (
        "  rrr  ",
        " rrwwr ",
        " rrkyyy",
        " rrrryy",
        "bbrrr y",
    )),
    "sloth": _Head("t", (
        " ttttt ",
        "tiiiiit",
        "nnkiknn",
        "tiikiit",
        " tiiit ",
    )),
    "crocodile": _Head("m", (
        " mm    ",
        "mykm  m",
        "mmmmmmm",
        "mmwkwkw",
        "mmmmmm ",
    )),
    "monkey": _Head("n", (
        "  nnn  ",
        " ninin ",
        "tnkiknt",
        " niiin ",
        "  iri  ",
    )),
    "owl": _Head("n", (
        "n nnn n",
        "wwwnwww",
        "wkwnwkw",
        "wwwywww",
        " nnnnn ",
    )),
    "jaguar": _Head("y", (
        "yy   yy",
        "ynyyyny",
        "ykynyky",
        "nywrwyn",
        " ywwwy ",
    )),
}
# A stranger's figure is named after its crown and its fur, such as "stranger 2 g".
CROWNS = (
    ("  ttt  ", "ttrrrtt"),
    ("w     w", "wfffffw"),
    (" r y r ", " fryrf "),
    ("y     y", " fffff "),
)
FURS = "stoprgmb"
_STRANGERS_FACE = (
    "fwkfkwf",
    "fffffff",
    " fwfwf ",
)
_BODIES: dict[Pose, Sprite] = {
    "stand": (
        " ccccc ",
        " fcccf ",
        "  f f  ",
    ),
    "step": (
        " cccccf",
        "f ccc  ",
        " f   f ",
    ),
    "teeter": (
        "fccccc ",
        "  ccccf",
        "  f    ",
    ),
    "cheer": (
        "fcccccf",
        "  ccc  ",
        " f   f ",
    ),
}
# fmt: on


def _head_of(figure: str) -> _Head:
    if figure in _HEADS:
        return _HEADS[figure]
    _, crown, fur = figure.split()
    return _Head(fur, (*CROWNS[int(crown)], *_STRANGERS_FACE))


@cache
def sprite(figure: str, pose: Pose) -> Sprite:
    """8 pixels tall."""
    if pose == "fall":
        return sprite(figure, "cheer")[::-1]
    fur, head = _head_of(figure)
    return tuple(row.replace(_FUR, fur) for row in (*head, *_BODIES[pose]))


def fur_of(figure: str) -> str:
    return _head_of(figure).fur


def mirrored(rows: Sprite) -> Sprite:
    return tuple(row[::-1] for row in rows)


def enlarged(rows: Sprite, times: int) -> Sprite:
    wide = ("".join(mark * times for mark in row) for row in rows)
    return tuple(row for row in wide for _ in range(times))
