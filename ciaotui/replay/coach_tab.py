"""The coach's tab: a row for each kind of mistake, and the reason for the one that is picked."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import Binding

from ciaotui.art.boxes import Area, blank, box, inside, wrapped
from ciaotui.base.blocks import grid, grid_lines
from ciaotui.base.language import N_, tr
from ciaotui.base.lines import Line, Part, Span, at_most, fit, joined, line
from ciaotui.coach.advice import cost_text
from ciaotui.coach.review import Mistakes, Review, column_titles
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import Bindings

_LONGEST_BAR = 6
_TURNS_WIDTH = 9
_NAME_WIDTH = 12
_REASON_ROWS = 2
_MOST_TELL_ROWS = 4


def _bar(cost: float, most: float) -> Span:
    return Span("■" * max(1, round(_LONGEST_BAR * cost / most)) if cost else "", "bluff")


class CoachTab(Drawing, can_focus=True):
    BINDINGS: ClassVar[Bindings] = [
        Binding("down", "step(1)", N_("choose"), key_display="↑↓"),
        Binding("up", "step(-1)"),
        Binding("enter", "screen.show_mistake", N_("see the turn")),
        Binding("w", "screen.what_if_better", N_("what if")),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__(self._paint_review)
        self.review = review
        self._at = 0

    @property
    def picked(self) -> Mistakes | None:
        return self.review.rows[self._at] if self.review.rows else None

    def pick(self, at: int) -> bool:
        """Returns whether that changed anything."""
        before = self._at
        self._at = max(0, min(len(self.review.rows) - 1, at))
        self.show()
        return self._at != before

    def action_step(self, step: int) -> None:
        self.pick(self._at + step)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def _paint_review(self, area: Area) -> list[Line]:
        if area.width < 40 or area.height < 12:
            return []
        width = area.width - 2
        top = [line(" ", row) for row in wrapped(_summary(self.review), width)]
        tells = [line(" ", row) for row in wrapped(self.review.tells, width)][:_MOST_TELL_ROWS]
        if tells:
            tells.insert(0, line(" ", tr("Tells"), style="heading"))
        if not (picked := self.picked):
            return [*top, [], *tells]
        reason = _reason_box(picked, area)
        room = area.height - len(top) - len(reason) - len(tells) - 2
        table = self._table(self.review.rows, area.width, max(1, room))
        return [*top, [], *table, *reason, *tells]

    def _table(self, rows: Sequence[Mistakes], width: int, room: int) -> list[Line]:
        most = max(row.cost for row in rows)
        cost_width = max(cell_len(row.cost_text) for row in rows)
        cells: list[Sequence[Part]] = [column_titles()]
        for row in rows:
            turns = at_most(" ".join(map(str, row.turns)), _TURNS_WIDTH)
            cost = line(fit(row.cost_text, cost_width), " ", _bar(row.cost, most))
            cells.append([turns, at_most(row.who, _NAME_WIDTH), row.chose, row.better, cost])
        header, *lines = grid_lines(grid(cells, "<<<<<"), width - 2)
        first = self._at // room * room
        shown = [line("  ", header)]
        for at, each in list(enumerate(lines))[first : first + room]:
            is_picked = at == self._at
            marked = fit(line(Span("▶ " if is_picked else "  ", "accent"), each), width)
            style = "on-select" if is_picked else ""
            shown.append(line(marked, style=style, action=f"pick_mistake({at})"))
        return [*shown, *blank(min(room, len(lines)) + 1 - len(shown))]


def _summary(review: Review) -> list[Line]:
    most = max((cost for _, cost in review.given_away), default=0)
    bars = [
        line(at_most(name, _NAME_WIDTH), f" {cost_text(cost)} ", _bar(cost, most))
        for name, cost in review.given_away
    ]
    headline = line(review.headline, style="bold")
    return [headline, joined(bars, "   ")] if review.rows and bars else [headline]


def _reason_box(picked: Mistakes, area: Area) -> list[Line]:
    text = wrapped([picked.why], inside(area).width)
    height = max(_REASON_ROWS, len(text)) + 2
    title = tr("Why, in turn {number}", number=picked.costliest)
    return box(text, area._replace(height=height), title, picked.basis, style="accent")
