"""A widget that shows the lines of a function, and redraws only those that changed."""

from collections.abc import Callable
from typing import cast

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from ciaotui.glyphs import ASCII
from ciaotui.lines import Line, fit
from ciaotui.ui.palette import style_of
from ciaotui.ui.shell import Shell


def strip_of(spans: Line, width: int, shell: Shell) -> Strip:
    palette, fitted = shell.palette, fit(spans, width)
    if shell.only_ascii:
        fitted = [span._replace(text=span.text.translate(ASCII)) for span in fitted]
    return Strip([Segment(s.text, style_of(palette, s.style)) for s in fitted if s.text], width)


class Panel(Widget):
    def __init__(self, paint: Callable[[int, int], list[Line]]) -> None:
        super().__init__()
        self._paint = paint
        self._lines: list[Line] = []
        self._strips: list[Strip] = []
        self._painted: tuple[Size, str] | None = None

    def repaint(self, region: Region | None) -> None:
        """A panel without a region forgets what it showed, so that nothing stale comes back."""
        if region is None:
            self._painted = None
        elif changed := self._update(region.size):
            self.refresh(*(Region(0, y, region.width, 1) for y in changed))

    def _update(self, size: Size) -> list[int]:
        shell, (width, height) = cast(Shell, self.app), size
        lines = [*self._paint(width, height), *[[]] * height][:height]
        if self._painted != (size, shell.palette):
            self._painted, self._lines = (size, shell.palette), []
            self._strips = [Strip([])] * height
        changed = [y for y in range(height) if not self._lines or lines[y] != self._lines[y]]
        for y in changed:
            self._strips[y] = strip_of(lines[y], width, shell)
        self._lines = lines
        return changed

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._painted != (self.size, cast(Shell, self.app).palette):
            self._update(self.size)
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def key_at(self, x: int, y: int) -> str:
        for span in self._lines[y] if 0 <= y < len(self._lines) else []:
            x -= cell_len(span.text)
            if x < 0:
                return span.key
        return ""
