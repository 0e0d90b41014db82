"""Draws one frame of a replay as a picture: the terminal's ladder, the standings and a caption."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont
from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.ladder import ladder
from ciaotui.art.palette import colour_of, parsed
from ciaotui.art.scene import scene_at
from ciaotui.auditing.frames import Frames, caption
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span
from ciaotui.export.fonts import font_for, own_font, text_font
from ciaotui.rules.board import Board
from ciaotui.rules.options import Face
from ciaotui.wording import Wording, points

WIDTH = 640
_CELL_WIDTH = 8
_CELL_HEIGHT = 16
_LADDER = Area(WIDTH // _CELL_WIDTH, 14)
_STANDINGS = _LADDER.height * _CELL_HEIGHT + 22
_CAPTION = _STANDINGS + 36
_HEIGHT = _CAPTION + 110
_TEXT = 21
_SPOTS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)]}
_SPOTS[4] = [*_SPOTS[2], (-1, -1), (1, 1)]


@lru_cache
def rgb(name: str) -> tuple[int, int, int]:
    return colour_of("dark", name).get_truecolor()


def _font(size: int) -> FreeTypeFont:
    font = text_font(size)
    assert font
    return font


class _Letters(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    length: float


@lru_cache(maxsize=256)
def _lettered(text: str, font: FreeTypeFont, anchor: str) -> _Letters:
    """A game's few phrases come again and again, and setting them is most of a frame's cost."""
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, "white", font, anchor)
    return _Letters(mask, left, top, font.getlength(text))


def _print(image: Image.Image, x: int, y: int, letters: _Letters, colour: str) -> None:
    image.paste(rgb(colour), (x + letters.left, y + letters.top), letters.mask)


def _draw_die(image: Image.Image, face: Face | None, x: int, y: int) -> None:
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((x - 32, y - 32, x + 32, y + 32), 11, rgb("ivory" if face else "cup"))
    if isinstance(face, int):
        for across, down in _SPOTS[face]:
            pen.circle((x + 15 * across, y + 15 * down), 6, rgb("pip"))
    else:
        _print(image, x, y, _lettered(face or "?", own_font(44), "mm"), "pip" if face else "chalk")


class Painter:
    def __init__(self, frames: Frames) -> None:
        self._frames = frames
        self._words = Wording(frames.game.start.players)
        self._lettering = lru_cache(maxsize=512)(self._choose_lettering)
        self._row = lru_cache(maxsize=512)(self._draw_row)

    def picture(self, index: int) -> Image.Image:
        frame = self._frames.all[index]
        image = Image.new("RGB", (WIDTH, _HEIGHT), rgb("paper"))
        for y, row in enumerate(ladder(scene_at(frame), self._words, _LADDER)):
            image.paste(self._row(tuple(row)), (0, y * _CELL_HEIGHT))
        self._draw_standings(image, frame.board)
        _draw_die(image, frame.roll("all"), 52, _CAPTION + 36)
        count = tr(
            "turn {number} of {total}", number=frame.number, total=len(self._frames.game.turns)
        )
        _print(image, 14, _CAPTION + 88, _lettered(count, _font(14), "lm"), "dim")
        for at, spans in enumerate(caption(self._frames, self._words, index, "all")):
            self._write(image, spans, 112, _CAPTION + 18 + 26 * at, WIDTH - 120, 190)
        return image

    def _draw_row(self, spans: tuple[Span, ...]) -> Image.Image:
        image = Image.new("RGB", (WIDTH, _CELL_HEIGHT))
        pen = ImageDraw.Draw(image)
        left = 0
        for span in spans:
            right = left + _CELL_WIDTH * cell_len(span.text)
            ink, ground, _, is_chip = parsed(span.style)
            ink, ground = ("paper", ink) if is_chip else (ink, ground or "paper")
            pen.rectangle((left, 0, right, _CELL_HEIGHT), rgb(ground))
            if "▄" in span.text:
                pen.rectangle((left, _CELL_HEIGHT // 2, right, _CELL_HEIGHT), rgb(ink))
            elif text := self._drawable(span):
                letters = _lettered(text, font_for(text, 14) or own_font(14), "mm")
                _print(image, (left + right) // 2, _CELL_HEIGHT // 2, letters, ink)
            left = right
        return image

    def _drawable(self, span: Span) -> str:
        """A name that no font has gives way to its letter."""
        text = span.text.strip()
        if "●" in text:
            return "o  o"  # A small figure's eyes.
        if text in self._words.names and not font_for(text, 14):
            return self._words.letters[self._words.names.index(text)]
        return text

    def _draw_standings(self, image: Image.Image, board: Board) -> None:
        """Each pawn across is a full disc."""
        pen = ImageDraw.Draw(image)
        room = (WIDTH - 14) // len(board.pawns)
        for seat in board.seats:
            x = 14 + room * seat
            self._write(image, [self._words.name(seat)], x, _STANDINGS, room - 8, room - 8)
            for count in range(board.rules.goal):
                colour = rgb(self._words.colours[seat])
                pen.circle(
                    (x + 5 + 13 * count, _STANDINGS + 15),
                    5,
                    colour if count < board.across(seat) else None,
                    colour,
                )
            score = _lettered(points(board.scores[seat]), _font(14), "lm")
            _print(image, x + 13 * board.rules.goal + 4, _STANDINGS + 15, score, "dim")

    def _choose_lettering(self, span: Span, size: int, name_room: int) -> tuple[_Letters, str]:
        colour = parsed(span.style)[0]
        if colour not in self._words.colours:
            return _lettered(span.text, _font(size), "ls"), colour
        text = span.text
        font = font_for(text, _TEXT)
        if font is None:
            text = self._words.letters[self._words.colours.index(colour)]
            font = own_font(size)
        font = font if size == font.size else font.font_variant(size=size)
        while font.getlength(text) > name_room and len(text) > 3:
            text = text.removesuffix("..")[:-1] + ".."
        return _lettered(text, font, "ls"), colour

    def _write(
        self, image: Image.Image, spans: Line, x: float, y: int, room: int, name_room: int
    ) -> None:
        for size in (_TEXT, 17, 13):
            pieces = [self._lettering(span, size, name_room * size // _TEXT) for span in spans]
            if sum(letters.length for letters, _ in pieces) <= room:
                break
        for letters, colour in pieces:
            _print(image, round(x), y, letters, colour)
            x += letters.length
