"""Draws one frame of a replay as a picture."""

from functools import lru_cache
from math import sin
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw
from PIL.ImageFont import FreeTypeFont

from ciaotui.auditing.frames import Frames, caption
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span
from ciaotui.base.pixel_art import PAINTS, SHIRT, Pose, enlarged, sprite
from ciaotui.export.fonts import font_for, own_font, text_font
from ciaotui.rules.board import Board
from ciaotui.rules.options import Face
from ciaotui.rules.players import COLOURS

WIDTH = 640
_PAGE = "#121714"
_SKY = "#14262a"
_CLIFF = "#3a3226"
_ROPE = "#c99b5c"
_RUNG = "#80694a"
_INK = "#e8eae3"
_DIM = "#a0a89b"
_LEAF = "#17512f"
_LIGHT_LEAF = "#26734a"
_IVORY = "#fffdf5"
_PAWNS = dict(zip(COLOURS, ("#ff8a80", "#7db8ff", "#ffd75f", "#dca3ff", "#5fe0cc"), strict=True))
_STYLES = {"bluff": "#ffaf5f", "caught": "#ff8a80", "wrongly_doubted": "#87d787", "dim": _DIM}
INKS = (_INK, _ROPE, _RUNG, _IVORY, *_PAWNS.values(), *_STYLES.values())
GROUNDS = (_PAGE, _SKY, _CLIFF, _LEAF, _LIGHT_LEAF)

_LEFT = 170
_RIGHT = 606
_TOP = 36
_LANE = 40
_PIXEL = 4
_TEXT = 21
_SPOTS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)]}
_SPOTS[4] = [*_SPOTS[2], (-1, -1), (1, 1)]


def _font(size: int) -> FreeTypeFont:
    font = text_font(size)
    assert font
    return font


def _disc(radius: int, colour: str, *, ring: bool = False) -> Image.Image:
    """Drawn large and scaled down, for a smooth edge."""
    disc = Image.new("RGBA", (8 * radius, 8 * radius))
    box = (0, 0, 8 * radius - 1, 8 * radius - 1)
    ImageDraw.Draw(disc).ellipse(box, _SKY if ring else colour, colour, 10)
    return disc.reduce(4)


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


class Painter:
    def __init__(self, frames: Frames) -> None:
        self._frames = frames
        self._words = Wording(frames.game.start.players)
        self._inks = [_PAWNS[colour] for colour in self._words.colours]
        seats = len(self._inks)
        self._ladder = frames.game.rules.ladder
        self._bottom = _TOP + _LANE * seats
        self._ground = self._bottom + 62
        self._steps = max(8, *(len(frame.board.steps) for frame in frames.all))
        self._pawns = [self._figure(seat, "stand") for seat in range(seats)]
        self._teetering = [self._figure(seat, "teeter") for seat in range(seats)]
        self._fallen = [self._figure(seat, "fall") for seat in range(seats)]
        self._rings = [_disc(12, colour, ring=True) for colour in self._inks]
        self._dots = [_disc(4, colour) for colour in self._inks]
        self._pip = _disc(6, _PAGE)
        self._lettering = lru_cache(maxsize=512)(self._choose_lettering)
        self._scenery = self._draw_scenery()
        self._ground_for = lru_cache(maxsize=1)(self._draw_ground)

    def picture(self, index: int) -> Image.Image:
        frame = self._frames.all[index]
        board = frame.board
        image = self._ground_for(board._replace(rungs=(), mover=0)).copy()
        pen = ImageDraw.Draw(image)
        mover = frame.mover
        y = self._y(mover) - 8
        pen.polygon([(5, y - 6), (14, y), (5, y + 6)], _INK)
        if frame.claim:
            landing = board.landing(mover, frame.claim)
            _stamp(image, self._rings[mover], self._x(landing), self._y(mover))
        doubter = frame.turn.doubter if frame.turn and frame.stage == "answer" else None
        for seat in board.seats:
            is_at_risk = doubter is not None and seat in (mover, doubter)
            pawn = self._teetering[seat] if is_at_risk else self._pawns[seat]
            if board.pawns[seat]:
                _stamp(image, pawn, self._x(board.rungs[seat]), self._y(seat))
        top = self._ground + 56
        self._draw_die(image, pen, frame.roll("all"), 52, top + 36)
        count = tr(
            "turn {number} of {total}", number=frame.number, total=len(self._frames.game.turns)
        )
        _print(image, 14, top + 88, _lettered(count, _font(14), "lm"), _DIM)
        for row, spans in enumerate(caption(self._frames, self._words, index, "all")):
            self._write(image, spans, 112, top + 18 + 26 * row, WIDTH - 120, 190)
        return image

    def _x(self, rung: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * rung // self._ladder

    def _y(self, seat: int) -> int:
        return _TOP + _LANE * seat + _LANE // 2

    def _step_x(self, step: int) -> int:
        return 70 + (WIDTH - 80) * (2 * step - 1) // (2 * self._steps)

    def _figure(self, seat: int, pose: Pose) -> Image.Image:
        rows = enlarged(sprite(self._words.figures[seat], pose), _PIXEL)
        paints = {mark: paint.hex for mark, paint in PAINTS.items()}
        paints |= {SHIRT: self._inks[seat], " ": "#00000000"}
        image = Image.new("RGBA", (len(rows[0]), len(rows)))
        image.putdata([ImageColor.getrgb(paints[mark]) for row in rows for mark in row])
        return image

    def _draw_scenery(self) -> Image.Image:
        ground = self._ground
        bottom = self._bottom
        image = Image.new("RGB", (WIDTH, ground + 166), _SKY)
        pen = ImageDraw.Draw(image)
        left = [(0, 0), (_LEFT + 4, 0), (_LEFT + 4, bottom), (_LEFT - 16, ground), (0, ground)]
        right = [(WIDTH, 0), (_RIGHT, 0), (_RIGHT, bottom), (_RIGHT + 12, ground), (WIDTH, ground)]
        for cliff in (left, right):
            pen.polygon(cliff, _CLIFF)
        for colour, rise in ((_LIGHT_LEAF, 18), (_LEAF, -4)):
            bush = _disc(27, colour)
            for n in range(WIDTH // 30 + 2):
                _stamp(image, bush, 30 * n - rise, ground - rise + round(6 * sin(n * n + rise)))
        pen.rectangle((0, ground, WIDTH, image.height), _PAGE)
        for rung in range(1, self._ladder):
            pen.line((self._x(rung), _TOP, self._x(rung), bottom), _RUNG, 3)
            pen.text((self._x(rung), _TOP - 16), str(rung), _DIM, own_font(14), "mm")
        for level in (_TOP, bottom):
            pen.line((_LEFT, level, _RIGHT + 4, level), _ROPE, 4)
        pen.line((_RIGHT + 10, 8, _RIGHT + 10, 32), _INK, 2)
        pen.polygon([(_RIGHT + 11, 8), (_RIGHT + 26, 14), (_RIGHT + 11, 20)], _INK)
        for seat in range(len(self._pawns)):
            self._write(image, [self._words.name(seat)], 20, self._y(seat) - 1, 130, 130)
        pen.text((14, ground + 26), tr("Steps"), _DIM, _font(16), "lm")
        for step in range(1, self._steps + 1):
            pen.text((self._step_x(step), ground + 26), str(step), _DIM, own_font(16), "mm")
        return image

    def _draw_ground(self, board: Board) -> Image.Image:
        """The scenery with the pawns that are off the ladder, which seldom change."""
        image = self._scenery.copy()
        pen = ImageDraw.Draw(image)
        for seat, pawn in enumerate(self._pawns):
            y = self._y(seat)
            for n in range(board.reserve(seat)):
                _stamp(image, self._dots[seat], 25 + 11 * n, y + 11)
            if fallen := board.fallen(seat):
                x = _LEFT + (_RIGHT - _LEFT) * (2 * seat + 1) // (2 * len(self._pawns)) - 10
                _stamp(image, self._fallen[seat], x, self._ground - 17)
                pen.text((x + 19, self._ground - 15), f"x{fallen}", _INK, own_font(17), "lm")
            for step in board.steps_of(seat):
                _stamp(image, pawn, self._step_x(step), self._ground + 26)
        return image

    def _draw_die(
        self, image: Image.Image, pen: ImageDraw.ImageDraw, face: Face | None, x: int, y: int
    ) -> None:
        pen.rounded_rectangle((x - 32, y - 32, x + 32, y + 32), 11, _IVORY if face else _CLIFF)
        if isinstance(face, int):
            for across, down in _SPOTS[face]:
                _stamp(image, self._pip, x + 15 * across, y + 15 * down)
        else:
            mark = _lettered(face or "?", own_font(44), "mm")
            _print(image, x, y, mark, _PAGE if face else _DIM)

    def _choose_lettering(self, span: Span, size: int, name_room: int) -> tuple[_Letters, str]:
        words = span.style.split()
        seat = next((at for at, colour in enumerate(self._words.colours) if colour in words), None)
        if seat is None:
            colour = next((_STYLES[word] for word in words if word in _STYLES), _INK)
            return _lettered(span.text, _font(size), "ls"), colour
        text = span.text
        font = font_for(text, _TEXT)
        if font is None:
            text = self._words.letters[seat]
            font = own_font(size)
        font = font if size == font.size else font.font_variant(size=size)
        while font.getlength(text) > name_room and len(text) > 3:
            text = text.removesuffix("..")[:-1] + ".."
        return _lettered(text, font, "ls"), self._inks[seat]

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


def _print(image: Image.Image, x: int, y: int, letters: _Letters, colour: str) -> None:
    image.paste(colour, (x + letters.left, y + letters.top), letters.mask)


def _stamp(image: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)
