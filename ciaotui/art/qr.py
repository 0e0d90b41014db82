"""A QR code in half blocks, black on white whatever the theme."""

from functools import lru_cache

import segno

from ciaotui.base.lines import Line, Span

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@lru_cache(maxsize=4)
def qr_code(text: str, rows: int, columns: int, *, only_ascii: bool) -> list[Line]:
    """The largest code that fits whole, if any does, with as much quiet border as fits."""
    code = segno.make_qr(text, error="l")
    for scale, border in ((2, 4), (2, 2), (1, 4), (1, 3), (1, 2), (1, 1)):
        modules = [list(row) for row in code.matrix_iter(scale=scale, border=border)]
        is_coarse = scale == 2 or not only_ascii
        if is_coarse and len(modules) <= min(2 * rows, columns):
            modules.append([0] * len(modules))
            pairs = zip(modules[::2], modules[1::2], strict=False)
            return [_row(top, bottom) for top, bottom in pairs]
    return []


def _row(top: list[int], bottom: list[int]) -> Line:
    # A whole dark cell is its ground: some fonts leave gaps around a full block.
    return [
        Span(" ", "qr-dark") if halves == (1, 1) else Span(_HALVES[halves], "qr")
        for halves in zip(top, bottom, strict=True)
    ]
