"""A line to type in: Textual's editing, drawn in our palette."""

from typing import cast

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import Input

from ciaotui.lines import Span, fit, line
from ciaotui.text import CONTROL
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.panel import strip_of


class Field(Input, inherit_css=False):
    def __init__(self, value: str = "") -> None:
        super().__init__(value, max_length=400)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(CONTROL.sub("", text), start, end)

    def _first_shown(self) -> int:
        first = max(0, self.cursor_position - self.size.width)
        while cell_len(self.value[first : self.cursor_position]) > max(0, self.size.width - 3):
            first += 1
        return first

    @property
    def cursor_screen_offset(self) -> Offset:
        """Where an input method shows the syllable that is being composed."""
        before = self.value[self._first_shown() : self.cursor_position]
        return self.region.offset + Offset(cell_len(before), 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(0).crop(crop.x, crop.right)]

    def render_line(self, y: int) -> Strip:
        text, width = f"{self.value} ", self.size.width
        start, end = sorted(self.selection)
        start, end = max(start, self._first_shown()), max(end, start + 1)
        marked = Span(text[start:end], "accent chip" if self.has_focus else "")
        spans = line(
            fit(line(text[self._first_shown() : start], marked, text[end:]), width),
            style="on-select",
        )
        return strip_of(spans, width, cast(Shell, self.app))
