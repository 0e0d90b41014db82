"""A report that scrolls, and whose links can be reached by key as well as by mouse."""

from collections.abc import Sequence
from typing import ClassVar, cast

from textual import events
from textual.binding import Binding
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ciaotui.base.blocks import Block, layout
from ciaotui.base.language import N_
from ciaotui.base.lines import Line, Span
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.click_filter import Clickable
from ciaotui.tui.widgets.drawing import span_at, strip_of
from ciaotui.tui.widgets.screen import BaseScreen, Bindings


def _action_of(span: Span) -> str:
    return span.action or (f"show_turns({span.turns})" if span.turns else "")


class Report(ScrollView, Clickable, can_focus=True):
    BINDINGS: ClassVar[Bindings] = [
        Binding("down", "scroll_down", N_("scroll"), key_display="↑↓"),
        Binding("right", "link(1)", N_("pick a link"), key_display="←→"),
        Binding("left", "link(-1)"),
        Binding("enter", "follow", N_("follow it")),
    ]

    def __init__(self, blocks: Sequence[Block] = (), *, id: str | None = None, classes: str = ""):
        super().__init__(id=id, classes=classes)
        self._blocks = blocks
        self._lines: list[Line] = []
        self._links: list[tuple[int, int]] = []
        """The row of each, and its place among that row's spans."""
        self._link: int | None = None

    def show(self, blocks: Sequence[Block], *, keeps_place: bool = False) -> None:
        self._blocks = blocks
        self._lay_out()
        if not keeps_place:
            self._link = None
            self.scroll_home(animate=False)

    def turn_pages(self, pages: int) -> None:
        if self._lines:
            self.scroll_relative(y=pages * max(1, self.size.height - 1), animate=False)

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        width = self.scrollable_content_region.width - 1
        self._lines = layout(self._blocks, width) if width > 10 else []
        self._links = []
        for y, row in enumerate(self._lines):
            for at, span in enumerate(row):
                goes_on = at > 0 and _action_of(row[at - 1]) == _action_of(span)
                if _action_of(span) and not goes_on:
                    self._links.append((y, at))
        if self._link is not None and self._link >= len(self._links):
            self._link = None
        self.virtual_size = Size(width, len(self._lines))
        if isinstance(self.screen, BaseScreen):
            self.screen.show_keys()  # Those for links come and go with the links.
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        row = list(self._lines[y]) if 0 <= y < len(self._lines) else []
        if self._link is not None and self._links[self._link][0] == y:
            at = self._links[self._link][1]
            action = _action_of(row[at])
            while at < len(row) and _action_of(row[at]) == action:
                row[at] = row[at]._replace(style="accent chip")
                at += 1
        return strip_of(row, self.size.width, cast(BaseApp, self.app))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._links) if action in ("link", "follow") else True

    def action_link(self, step: int) -> None:
        top = self.scroll_offset.y
        in_sight = range(top, top + self.size.height)
        if self._link is None or self._links[self._link][0] not in in_sight:
            self._link = next((at for at, (y, _) in enumerate(self._links) if y >= top), 0)
        else:
            self._link = (self._link + step) % len(self._links)
        self.scroll_to_region(Region(0, self._links[self._link][0], 1, 1), animate=False)
        self.refresh()

    async def action_follow(self) -> None:
        if self._link is None:
            self.action_link(1)
        else:
            y, at = self._links[self._link]
            await self.app.run_action(_action_of(self._lines[y][at]), self.screen)

    def click_action(self, place: Offset) -> str:
        y = place.y + self.scroll_offset.y
        span = span_at(self._lines[y], place.x) if 0 <= y < len(self._lines) else None
        return _action_of(span) if span else ""

    async def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        if place is not None and (action := self.click_action(place)):
            await self.app.run_action(action, self.screen)
