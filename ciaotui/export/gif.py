"""An animation, written a frame at a time so that a long game needs no more memory."""

import numpy as np
from PIL import GifImagePlugin, Image

from ciaotui.art.palette import COLOUR_NAMES
from ciaotui.auditing.frames import Frames
from ciaotui.base.language import ENGLISH, catalogue, speaking, tr
from ciaotui.base.threads import Progress
from ciaotui.export.fonts import text_font
from ciaotui.export.picture import Painter, rgb
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.players import COLOURS

_CLAIM_MS = 1000
_BELIEVED_MS = 800
_REVEALED_MS = 2200
_LAST_MS = 5000
_LEISURELY = 200
"""The number of turns beyond which a believed claim shows only its result."""
_CLEAR = 255
"""The colour that leaves a pixel as it was, which compresses far better."""


def _palette() -> Image.Image:
    """Every colour, and blends of the inks with the paper, for the smooth edges of letters."""
    colours = list(dict.fromkeys(map(rgb, COLOUR_NAMES)))
    for ink in ("ink", "plank", "bluff", "wrongly_doubted", *COLOURS):
        for share in (0.2, 0.4, 0.6, 0.8):
            blend = (
                round(a * share + b * (1 - share))
                for a, b in zip(rgb(ink), rgb("paper"), strict=True)
            )
            colours.append(tuple(blend))  # type: ignore[arg-type]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    return palette


def _timing(frames: Frames, turns: list[Turn]) -> list[tuple[int, int]]:
    """Which frames to show, and for how long."""
    shown = {} if turns else {0: _LAST_MS}
    for turn in turns:
        first = frames.firsts[turn.number]
        last = frames.last_of(turn.number)
        if turn.doubter is not None:
            shown[first + 1] = _CLAIM_MS + 500
        elif len(turns) <= _LEISURELY:
            shown[first] = _CLAIM_MS
        shown[last] = _REVEALED_MS if turn.seen().shown else _BELIEVED_MS
    shown[max(shown)] = _LAST_MS
    return list(shown.items())


def _changes(before: np.ndarray, after: np.ndarray) -> tuple[Image.Image, tuple[int, int]]:
    """The smallest patch that turns one frame into the next, and its top left corner."""
    is_same = before == after
    top, bottom = _extent(~is_same.all(1))
    left, right = _extent(~is_same.all(0))
    patch = after[top:bottom, left:right].copy()
    np.copyto(patch, _CLEAR, where=is_same[top:bottom, left:right])
    return Image.fromarray(patch), (left, top)


def _extent(has_changed: np.ndarray) -> tuple[int, int]:
    return int(has_changed.argmax()), len(has_changed) - int(has_changed[::-1].argmax())


def render(game: Game, turns: list[Turn], progress: Progress) -> bytes:
    with speaking(catalogue() if text_font(16) else ENGLISH):
        return _render(game, turns, progress)


def caveat() -> str | None:
    if text_font(16):
        return None
    return tr("This machine has no font for your language, so the GIF is in English.")


def _render(game: Game, turns: list[Turn], progress: Progress) -> bytes:
    frames = Frames(game)
    palette = _palette()
    painter = Painter(frames)
    timing = _timing(frames, turns)
    parts: list[bytes] = []
    before = None
    for done, (index, duration) in enumerate(timing, 1):
        picture = painter.picture(index).quantize(palette=palette, dither=Image.Dither.NONE)
        pixels = np.asarray(picture)
        corner = 0, 0
        if before is None:
            parts += GifImagePlugin.getheader(picture, info={"loop": 0, "optimize": False})[0]
        else:
            picture, corner = _changes(before, pixels)
        options = {"duration": duration, "disposal": 1, "transparency": _CLEAR}
        parts += GifImagePlugin.getdata(picture, corner, **options)
        before = pixels
        progress(done / len(timing))
    return b"".join([*parts, b";"])
