"""The rivals' faces, two pixels to a cell."""

from functools import cache

from ciaotui.words.lines import Line, Span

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
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def _cell(top: str, bottom: str, flat: bool) -> Span:
    if flat:
        return Span(_HALVES[top not in " k", bottom not in " k"])
    return Span("▄", f"{_COLOURS[bottom]} on-{_COLOURS[top]}")


@cache
def portrait(style: str | None, *, flat: bool) -> list[Line]:
    """Empty for anyone who has none."""
    face = _FACES.get(style or "", ())
    return [
        [_cell(top, bottom, flat) for top, bottom in zip(*rows, strict=True)]
        for rows in zip(face[::2], face[1::2], strict=True)
    ]
