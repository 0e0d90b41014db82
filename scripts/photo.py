"""Turns a pyte screen into a picture, cell by cell. Needs the DejaVu fonts."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDTH, HEIGHT = 9, 18
_BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 1)}
_NAMED = {"brown": "cdcd00", "brightbrown": "ffff00", "white": "e5e5e5", "green": "00cd00"}


@cache
def _font(text, bold):
    if cell_len(text) > 1:
        return ImageFont.truetype("NotoSansCJK-Regular.ttc", 15)
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 15)


def _colour(name, default):
    name = _NAMED.get(name, default if name == "default" else name)
    is_hex = all(digit in "0123456789abcdef" for digit in name)
    return f"#{name}" if is_hex else name.replace("bright", "").replace("bfight", "")


def photo(screen):
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    pen, glyphs = ImageDraw.Draw(image), []
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, ground = _colour(cell.fg, "dddddd"), _colour(cell.bg, "000000")
            ink, ground = (ground, ink) if cell.reverse else (ink, ground)
            pen.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), ground)
            if cell.data in _BLOCKS:
                high, low = (top + round(share * HEIGHT) for share in _BLOCKS[cell.data])
                pen.rectangle((left, high, left + WIDTH - 1, low - 1), ink)
            elif cell.data.strip():
                glyphs.append(((left, top + 14), cell.data, ink, _font(cell.data, cell.bold), "ls"))
    for glyph in glyphs:
        pen.text(*glyph)
    return image
