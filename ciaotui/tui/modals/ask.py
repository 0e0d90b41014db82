"""A line to type."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from ciaotui.base.errors import CiaoError
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Part, line
from ciaotui.base.text import CONTROL
from ciaotui.rules.players import typed_name
from ciaotui.settings import likely_name
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.tui.widgets.words import Words

T = TypeVar("T")


class Field(Input):
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "submit", N_("done"))]

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=1000)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(CONTROL.sub("", text), start, end)


class Ask(Dialog[T]):
    """`convert` refuses what was typed by raising a CiaoError, and the typing is kept."""

    about = Phrase("Type, then press Enter.")

    def __init__(
        self,
        heading: str,
        question: Part,
        convert: Callable[[str], T],
        value: str = "",
        *,
        adds: bool = False,
    ) -> None:
        """If it `adds`, typing goes on after the value rather than replacing it."""
        super().__init__()
        self.heading = heading
        self._question = question
        self._convert = convert
        self._field = Field(value)
        self._field.select_on_focus = not adds
        self._refusal = Words(id="refusal")

    def parts(self) -> ComposeResult:
        yield Words([self._question])
        yield self._field
        yield self._refusal

    def on_input_submitted(self, message: Input.Submitted) -> None:
        message.stop()
        if not self.is_active:
            return
        try:
            self.finish(self._convert(message.value.strip()))
        except CiaoError as error:
            self._refusal.say([line(str(error), style="caught")])


async def introduce(base_app: BaseApp) -> None:
    """Asks for a name before the first game, and never again."""
    if base_app.settings.lacks_name:
        ask = Ask(tr("Welcome!"), tr("What shall the table call you?"), typed_name, likely_name())
        name = await base_app.push_screen_wait(ask)
        base_app.change(name=name or base_app.settings.name, introduced=True)
