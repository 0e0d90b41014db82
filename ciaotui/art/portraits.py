"""The rivals' faces, two pixels to a cell."""

from functools import cache

from ciaotui.base.lines import Line, Span
from ciaotui.base.pixel_art import DARK
from ciaotui.bots.strangers import is_stranger, pick

WIDTH = 14
_COLOURS = {
    " ": "paper",
    "k": "pip",
    "w": "chalk",
    "i": "ivory",
    "r": "red",
    "y": "yellow-band",
    "b": "blue",
    "g": "frond",
    "G": "canopy",
    "n": "cup",
    "t": "rope",
    "v": "violet-band",
    "p": "teal-band",
}
_FACES = {
    "bluffer": (
        "     rrrr     ",
        "   rrrrrrrr   ",
        "   rriiirrr   ",
        "  rrrikiyyyy  ",
        "  rrriiiyyyyy ",
        "  rrrrrrkkkyy ",
        " rrrrrrryy  y ",
        " yyrrrrrr     ",
        "bbyyyrrrr     ",
        "bbbbyrrrr     ",
    ),
    "honest": (
        "    tttttt    ",
        "  tttttttttt  ",
        " ttiiiiiiiitt ",
        " tiiiiiiiiiit ",
        "ttinnkiiknnitt",
        "tnnniiiiiinnnt",
        "ttiiiikkiiiitt",
        " tiikiiiikiit ",
        "  tiikkkkiit  ",
        "   tttttttt   ",
    ),
    "skeptic": (
        "  gg  gg      ",
        " gyykgyyk     ",
        " gyykgyyk  g g",
        "gggggggggggkgg",
        "gggggggggggggg",
        "ggkikikikikiki",
        "ggkkkkkkkkkkk ",
        "gggikikikikik ",
        "GGGGGGGGGGGGGG",
        " GGGGGGGGGGG  ",
    ),
    "novice": (
        "     nnnn     ",
        "   nnnnnnnn   ",
        "  nniinniinn  ",
        "ttniikiikiintt",
        "tinniiiiiinnit",
        "ttnniikkiinntt",
        "  niiiiiiiin  ",
        "  nikiiiikin  ",
        "   iikkkkii   ",
        "    iiiiii    ",
    ),
    "expert": (
        " nn        nn ",
        " nnnnnnnnnnnn ",
        " niiiinniiiin ",
        "niiykiiiikyiin",
        "niiyyiiiiyyiin",
        "nniiiiyyiiiinn",
        "nnnnnnyynnnnnn",
        "nntitittititnn",
        " nnittiittinn ",
        "   yy    yy   ",
    ),
    "reader": (
        " yy        yy ",
        "ykyyyykkyyyyky",
        " yyykyyyykyyy ",
        " ykyyyyyyyyky ",
        "yyygkyyyykgyyy",
        "ykyyyyyyyyyyky",
        "yyykiirriikyyy",
        " yyiiikkiiiyy ",
        "  yiikiikiiy  ",
        "    iiiiii    ",
    ),
}
# A stranger is made of one of each. Its fur is f.
_FURS = "rybgntvp"
_CROWNS = (
    (" ff      ff ", " fif    fif ", " ffffffffff "),
    ("  i      i  ", "  ii ff ii  ", "  ffffffff  "),
    ("    r y r   ", "     ryr    ", "  ffffffff  "),
    ("   tttttt   ", "ttttrrrrtttt", "  ffffffff  "),
    (" y        y ", "  f      f  ", "  ffffffff  "),
)
_EYES = (
    (" fwwffffwwf ", " fwkffffkwf ", " ffffffffff "),
    (" fkkkffkkkf ", "ffwkwffwkwff", "ffffffffffff"),
    (" ffffffffff ", "fiikiffikiif", " fiiiffiiif "),
    (" fffwwwwfff ", " fffwkkwfff ", " ffffwwffff "),
)
_MOUTHS = (
    (" fkffffffkf ", " ffkkkkkkff ", "  ffffffff  ", "    ffff    "),
    (" ffiikkiiff ", " ffiiiiiiff ", "  ffwffwff  ", "    w  w    "),
    (" ffffyyffff ", " fffyyyyfff ", "  fffyyfff  ", "   ffffff   "),
    (" ffffffffff ", " fkwkwwkwkf ", " ffkkkkkkff ", "  ffffffff  "),
)
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def _strangers_face(style: str) -> list[str]:
    crown = pick(_CROWNS, style, "crown")
    eyes = pick(_EYES, style, "eyes")
    mouth = pick(_MOUTHS, style, "mouth")
    fur = pick(_FURS, style, "fur")
    return [row.replace("f", fur).center(WIDTH) for row in (*crown, *eyes, *mouth)]


def strangers_pixels(style: str) -> list[list[str]]:
    colours = _COLOURS | {" ": "", "k": f"paint-{DARK}"}
    return [[colours[mark] for mark in row] for row in _strangers_face(style)]


def _cell(top: str, bottom: str, flat: bool) -> Span:
    if flat:
        return Span(_HALVES[top not in " k", bottom not in " k"])
    return Span("▄", f"{_COLOURS[bottom]} on-{_COLOURS[top]}")


@cache
def portrait(style: str, *, flat: bool) -> list[Line]:
    """A rival's portrait, or no lines for anyone who has none."""
    face = _strangers_face(style) if is_stranger(style) else _FACES.get(style, ())
    return [
        [_cell(top, bottom, flat) for top, bottom in zip(*rows, strict=True)]
        for rows in zip(face[::2], face[1::2], strict=True)
    ]
