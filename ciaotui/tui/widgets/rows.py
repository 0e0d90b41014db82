"""A stock table whose cursor is a whole row, filled with our spans."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.binding import Binding
from textual.widgets import DataTable

from ciaotui.base.lines import Line, width_of
from ciaotui.tui.themes import style_of
from ciaotui.tui.widgets.screen import Bindings


class Rows(DataTable[Text]):
    BINDINGS: ClassVar[Bindings] = [Binding("home", "scroll_top"), Binding("end", "scroll_bottom")]

    def __init__(self, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(
            cursor_type="row",
            cursor_foreground_priority="renderable",
            show_header=False,  # Textual fails at a click on a header that has no columns yet.
            id=id,
            classes=classes,
        )

    def fill(self, header: Sequence[str], rows: Sequence[Sequence[Line]]) -> None:
        self.clear(columns=True)
        self.show_header = True
        # A table that is drawn before it has measured its rows keeps them cut, so it is told.
        for at, label in enumerate(header):
            self.add_column(
                label, width=max([cell_len(label), *(width_of(row[at]) for row in rows)])
            )
        self.add_rows(list(map(self._as_text, row)) for row in rows)

    def _as_text(self, cell: Line) -> Text:
        spans = ((span.text, style_of(self.app.theme, span.style, ground=None)) for span in cell)
        return Text.assemble(*spans, no_wrap=True, end="")
