"""The result for a chat."""

from ciaotui.lines import Line, line
from ciaotui.review.story import for_chat
from ciaotui.rules.game import Game
from ciaotui.ui.page import Key, Page
from ciaotui.ui.widgets.boxes import wrapped

# A terminal never says whether it took the text, so this page never says "copied".
_NOTE = (
    "This was offered to your terminal's clipboard. If pasting gives nothing, select it above:"
    " most terminals need Shift held for that."
)


class Sharing(Page):
    about = "The result, without a word on who lied."

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._text = for_chat(game)

    def on_mount(self) -> None:
        self.shell.copy_to_clipboard(self._text)

    def keys(self) -> list[Key]:
        return [Key("enter", "done", self.leave)]

    def paint(self, width: int, height: int) -> list[Line]:
        # No frame and no margin, as they would be selected with the text.
        parts = [
            line("Share the result", style="heading"),
            "",
            *self._text.split("\n"),
            "",
            line(_NOTE, style="dim"),
        ]
        return [[], *wrapped(parts, width)]  # type: ignore[arg-type]
