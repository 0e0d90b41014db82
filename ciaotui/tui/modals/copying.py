"""Text to take elsewhere. It has no frame, and the mouse is the terminal's, to select with."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, cast

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Part, line
from ciaotui.base.terminal import copy_to_clipboard
from ciaotui.base.threads import in_thread
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.internals import write_raw
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.tui.widgets.words import Words

_MOUSE_OFF = "\x1b[?1000l\x1b[?1002l\x1b[?1003l"
_MOUSE_ON = "\x1b[?1000h\x1b[?1002h"
ABOUT_COPYING = Phrase("Select the text with the mouse, and copy it as your terminal does.")


class CopyView(Words):
    def __init__(self, heading: Part, text: str, more: Sequence[Part] = ()) -> None:
        super().__init__()
        self._heading = heading
        self._to_copy = text
        self._more = more

    def _say(self, outcome: str) -> None:
        head = line(self._heading, style="heading")
        self.say([head, "", self._to_copy, "", line(outcome, style="dim"), "", *self._more])

    @work
    async def on_mount(self) -> None:
        # A terminal never says whether it took the text, so this never says "copied" of one.
        self._say(
            tr(
                "It was offered to the clipboard. If pasting gives nothing, select it with"
                " the mouse."
            )
        )
        app = cast(BaseApp, self.app)
        app.copy_to_clipboard(self._to_copy)
        write_raw(app, _MOUSE_OFF)
        if app.has_files and await in_thread(partial(copy_to_clipboard, self._to_copy)):
            self._say(tr("It is on the clipboard."))

    def on_unmount(self) -> None:
        if self.app.is_running:
            write_raw(self.app, _MOUSE_ON)


class Copying(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "leave", N_("done"))]
    about = ABOUT_COPYING

    def __init__(self, heading: str, text: str) -> None:
        super().__init__()
        self._view = CopyView(heading, text)

    def body(self) -> ComposeResult:
        yield self._view
