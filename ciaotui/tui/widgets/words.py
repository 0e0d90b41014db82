"""Our spans in stock widgets. No text goes through markup on the way."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from ciaotui.tui.themes import css_style
from ciaotui.words.lines import Part, line


def content_of(part: Part) -> Content:
    return Content.assemble(*((span.text, css_style(span.style)) for span in line(part)))


class Words(Static):
    def __init__(self, text: Sequence[Part] = (), *, id: str | None = None, classes: str = ""):
        super().__init__(markup=False, id=id, classes=classes)
        self._text: Sequence[Part] = ()
        self.say(text)

    def say(self, text: Sequence[Part]) -> None:
        if text != self._text:
            self._text = text
            self.update(Content("\n").join(map(content_of, text)))
