"""An animation, written a frame at a time so that a long game needs no more memory."""

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from ciaotui.export.picture import GROUNDS, INKS, Painter
from ciaotui.review.frames import Frames
from ciaotui.rules.game import Game, Turn
from ciaotui.threads import Progress

_CLAIM_MS, _BELIEVED_MS, _REVEALED_MS, _LAST_MS = 1000, 800, 2200, 5000
_CLEAR = 255
"""The colour that leaves a pixel as it was, which compresses far better."""


def _palette() -> Image.Image:
    """Every colour, and blends of each ink with the grounds for smooth edges."""
    inks, grounds = ([ImageColor.getrgb(each) for each in group] for group in (INKS, GROUNDS))
    colours = [*grounds, *inks]
    for ink in dict.fromkeys(inks):
        for ground in grounds[:3]:
            for share in (0.2, 0.4, 0.6, 0.8):
                blend = (
                    round(a * share + b * (1 - share)) for a, b in zip(ink, ground, strict=True)
                )
                colours.append(tuple(blend))  # type: ignore[arg-type]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    return palette


def _timing(frames: Frames, turns: list[Turn]) -> list[tuple[int, int]]:
    """Which frames to show, and for how long."""
    shown = {} if turns else {0: _LAST_MS}
    for turn in turns:
        first, last = frames.firsts[turn.number], frames.last_of(turn.number)
        if turn.doubter is not None:
            shown[first + 1] = _CLAIM_MS + 500
        else:
            shown[first] = _CLAIM_MS
        shown[last] = _REVEALED_MS if turn.seen().shown else _BELIEVED_MS
    shown[max(shown)] = _LAST_MS
    return list(shown.items())


def render(game: Game, turns: list[Turn], progress: Progress) -> bytes:
    frames = Frames(game)
    palette = _palette()
    painter = Painter(frames)
    timing = _timing(frames, turns)
    parts: list[bytes] = []
    before = None
    for done, (index, duration) in enumerate(timing, 1):
        progress(done / len(timing))
        picture = painter.picture(index)
        change = ImageChops.difference(before, picture) if before else None
        box = (change.getbbox() if change else None) or (0, 0, *picture.size)
        patch = picture.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        if change:
            same = change.crop(box).point(lambda gap: 255 * bool(gap)).convert("L")
            patch.paste(_CLEAR, mask=same.point(lambda gap: 255 * (not gap)))
        else:
            parts += GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})[0]
        options = {"duration": duration, "disposal": 1, "transparency": _CLEAR}
        parts += GifImagePlugin.getdata(patch, box[:2], **options)
        before = picture
    return b"".join([*parts, b";"])
