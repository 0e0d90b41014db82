"""Our spans in stock widgets. No text goes through markup on the way."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from ciaotui.base.lines import UNSPACED, Part, line, plain, wrap
from ciaotui.tui.themes import css_style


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
            self._show(self.size.width if self.is_attached else 0)

    def on_resize(self) -> None:
        if self._is_unspaced:
            self._show(self.size.width)

    @property
    def _is_unspaced(self) -> bool:
        return any(UNSPACED.search(plain(line(part))) for part in self._text)

    def _show(self, width: int) -> None:
        """Textual breaks lines at spaces alone."""
        rows = self._text
        if width and self._is_unspaced:
            rows = [row for part in rows for row in wrap(part, width)]
        self.update(Content("\n").join(map(content_of, rows)))
