"""Text to take elsewhere. It has no frame, and the mouse is the terminal's, to select with."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.terminal import copy_to_clipboard
from ciaotui.threads import in_thread
from ciaotui.tui.internals import write_raw
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.tui.widgets.words import Words
from ciaotui.words.lines import Part, line

_MOUSE_OFF = "\x1b[?1000l\x1b[?1002l\x1b[?1003l"
_MOUSE_ON = "\x1b[?1000h\x1b[?1002h"
# A terminal never says whether it took the text, so this never says "copied" of one.
_OFFERED = "It was offered to the clipboard. If pasting gives nothing, select it with the mouse."


class Copying(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "leave", "done")]
    about = "Select the text with the mouse, and copy it as your terminal does."

    def __init__(self, heading: str, text: str, more: Sequence[Part] = ()) -> None:
        super().__init__()
        self.heading = heading
        self._text = text
        self._more = more

    def body(self) -> ComposeResult:
        yield Words()

    def _say(self, outcome: str) -> None:
        head = line(self.heading, style="heading")
        told = [head, "", self._text, "", line(outcome, style="dim"), "", *self._more]
        self.query_one(Words).say(told)

    @work
    async def on_mount(self) -> None:
        self._say(_OFFERED)
        self.app.copy_to_clipboard(self._text)
        write_raw(self.app, _MOUSE_OFF)
        if self.base_app.has_files and await in_thread(partial(copy_to_clipboard, self._text)):
            self._say("It is on the clipboard.")

    def action_leave(self) -> None:
        self.finish()

    def on_unmount(self) -> None:
        if self.app.is_running:
            write_raw(self.app, _MOUSE_ON)
