"""Our spans in stock widgets. No text goes through markup on the way."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content
from textual.widgets import DataTable, Static

from ciaotui.tui.themes import css_style, style_of
from ciaotui.words.lines import Line, Part, line, width_of


def content_of(part: Part) -> Content:
    return Content.assemble(*((span.text, css_style(span.style)) for span in line(part)))


def _text_of(part: Part, theme: str) -> Text:
    """For a `DataTable`, which takes Rich's text."""
    spans = ((span.text, style_of(theme, span.style, ground=None)) for span in line(part))
    return Text.assemble(*spans, no_wrap=True, end="")


def fill(table: DataTable[Text], header: Sequence[str], rows: Sequence[Sequence[Line]]) -> None:
    """With set widths: a table that is drawn before it has measured its rows keeps them cut."""
    table.clear(columns=True)
    for at, label in enumerate(header):
        table.add_column(label, width=max([len(label), *(width_of(row[at]) for row in rows)]))
    table.add_rows([_text_of(cell, table.app.theme) for cell in row] for row in rows)


class Words(Static):
    def __init__(self, text: Sequence[Part] = (), *, id: str | None = None, classes: str = ""):
        super().__init__(markup=False, id=id, classes=classes)
        self._text: Sequence[Part] = ()
        self.say(text)

    def say(self, text: Sequence[Part]) -> None:
        if text != self._text:
            self._text = text
            self.update(Content("\n").join(map(content_of, text)))
