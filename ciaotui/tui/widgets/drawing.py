"""A widget that shows a picture drawn by hand, and sends only the rows that changed."""

from functools import lru_cache
from typing import cast

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from ciaotui.art.boxes import Area, Picture, blank
from ciaotui.base.glyphs import ASCII
from ciaotui.base.language import catalogue
from ciaotui.base.lines import Line, Span, fit
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.click_filter import Clickable
from ciaotui.tui.themes import style_of


def strip_of(spans: Line, width: int, base_app: BaseApp) -> Strip:
    return _strip(tuple(spans), width, base_app.theme, base_app.only_ascii)


@lru_cache(maxsize=512)
def _strip(spans: tuple[Span, ...], width: int, theme: str, only_ascii: bool) -> Strip:
    fitted = fit(list(spans), width)
    return Strip([_segment(span, theme, only_ascii) for span in fitted if span.text], width)


@lru_cache(maxsize=4096)
def _segment(span: Span, theme: str, only_ascii: bool) -> Segment:
    text = span.text.translate(ASCII) if only_ascii else span.text
    return Segment(text, style_of(theme, span.style))


def span_at(spans: Line, x: int) -> Span | None:
    for span in spans:
        x -= cell_len(span.text)
        if x < 0:
            return span
    return None


class Drawing(Widget, Clickable):
    virtual_size = Reactive(Size(), repaint=False)
    """Textual would lay the screen out a second time whenever its size changes, for scroll bars."""

    def __init__(self, picture: Picture = lambda area: [], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._picture = picture
        self._lines: list[Line] = []
        self._strips: list[Strip] = []
        self._painted_for: tuple[Area, str, object] | None = None
        self._is_stale = False

    def show(self, picture: Picture | None = None) -> None:
        """Soon, and once for all the keys that wait, so that a held key builds no backlog."""
        self._picture = picture or self._picture
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self._catch_up)

    def _catch_up(self) -> None:
        if self._is_stale and self._painted_for and self.screen.is_active:
            width = self.size.width
            if changed := self._paint():
                self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _setting(self) -> tuple[Area, str, object]:
        base_app = cast(BaseApp, self.app)
        return Area(*self.size, flat=base_app.flat), base_app.theme, catalogue()

    def _paint(self) -> list[int]:
        """Returns the rows that changed."""
        self._is_stale = False
        area, *_ = setting = self._setting()
        lines = [*self._picture(area), *blank(area.height)][: area.height] if self.size else []
        if setting == self._painted_for:
            changed = [y for y, row in enumerate(lines) if row != self._lines[y]]
        else:
            changed = list(range(len(lines)))
            self._strips = [Strip([])] * len(lines)
        for y in changed:
            self._strips[y] = strip_of(lines[y], area.width, cast(BaseApp, self.app))
        self._lines = lines
        self._painted_for = setting
        return changed

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._is_stale or self._painted_for != self._setting():
            is_first = self._painted_for != self._setting()
            if self._paint() and not is_first:
                # Of the rows asked for, Textual sends only those that it knows to have changed.
                self.call_later(self.refresh)
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def click_action(self, place: Offset) -> str:
        span = span_at(self._lines[place.y], place.x) if 0 <= place.y < len(self._lines) else None
        return span.action if span else ""

    async def on_click(self, event: events.Click) -> None:
        action = self.click_action(event.offset)
        if action and event.button == 1 and self.screen.is_active:
            event.stop()
            await self.app.run_action(action, self.screen)
