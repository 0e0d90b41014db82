"""Letters and digits that can be read from across a room."""

import unicodedata

from ciaotui.art.canvas import Pixels
from ciaotui.base.lines import Line
from ciaotui.base.pixel_art import enlarged
from ciaotui.rules.options import Claim

# Each is its rows from the top.
_LETTERS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "Ä": "#..# .##. #..# #### #..#",
    "Ö": "#..# .##. #..# #..# .##.",
    "Ü": "#..# .... #..# #..# .##.",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "##. ..# .#. #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ##. ..# ##.",
    "6": ".## #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ##.",
    "!": "# # # . #",
    "?": "##. ..# .#. ... .#.",
    "'": "# # . . .",
    ".": ". . . . #",
    ",": ". . . # #",
    "-": ".. .. ## .. ..",
    " ": ". . . . .",
}
_CLAIMS: dict[Claim, str] = {
    1: "..##.. .###.. ..##.. ..##.. ..##.. .####.",
    2: ".####. ##..## ...##. ..##.. .##... ######",
    3: "#####. ....## ..###. ....## ....## #####.",
    4: "##..## ##..## ##..## ###### ....## ....##",
    "X": "##..## .####. ..##.. ..##.. .####. ##..##",
}


_SIGNS = {
    "equal": "....... ####### ....... ....... ####### ....... .......",
    "unequal": ".....#. ####### ...#... ..#.... ####### #...... .......",
    "question": ".####.. ##..##. ...##.. ..##... ....... ..##... .......",
    "onward": "...#... ...##.. ######. ####### ######. ...##.. ...#...",
    "waiting": "....... ....... ....... #..#..# ....... ....... .......",
}


def sign(name: str, colour: str) -> Pixels:
    """14 pixels square. It needs no language."""
    rows = enlarged(tuple(_SIGNS[name].split()), 2)
    return [[colour if mark == "#" else "" for mark in row] for row in rows]


def _without_accent(character: str) -> str:
    if character in _LETTERS:
        return character
    parts = unicodedata.normalize("NFKD", character)
    return "".join(each for each in parts if not unicodedata.combining(each))


def lettered(text: Line, *, flat: bool = False) -> Pixels | None:
    """5 pixels tall, in each span's colour. None if it has a character that cannot be drawn.

    Flat letters are twice as tall, as ASCII has no half blocks that could be read.
    """
    rows: list[list[str]] = [[] for _ in range(5)]
    for span in text:
        for character in "".join(map(_without_accent, span.text.upper())):
            if character not in _LETTERS:
                return None
            for row, marks in zip(rows, _LETTERS[character].split(), strict=True):
                row += [(span.style or "ink") if mark == "#" else "" for mark in f"{marks}."]
    return [row for row in rows for _ in range(2 if flat else 1)]


def speech_bubble(claim: Claim, colour: str, times: int) -> Pixels:
    """A bubble with the claim in it, enlarged once when it is 10 pixels tall and twice at 16."""
    digit = enlarged(tuple(_CLAIMS[claim].split()), times)
    inner = len(digit[0]) + 4 * times
    rim = [" " + "." * (inner - 2) + " ", "." * inner]
    rows = [*rim, *(row.center(inner, ".") for row in digit), *reversed(rim)]
    middle = len(rows) // 2
    tails = {middle - 1: " .", middle: "..", middle + 1: " ."}
    rows = [tails.get(y, "  ") + row for y, row in enumerate(rows)]
    names = {" ": "", ".": colour, "#": "paper"}
    return [[names[mark] for mark in row] for row in rows]


def bare_digit(claim: Claim, times: int) -> Pixels:
    """A digit as tall as its speech bubble, which could not be read without colours."""
    rows = enlarged(tuple(_LETTERS[str(claim)].split()), times + 1)
    return [["ink" if mark == "#" else "" for mark in f".{row}."] for row in rows]
