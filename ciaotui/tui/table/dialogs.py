"""The table's dialogs: a question with a menu or a field, text to copy, and the invitation."""

from textual.app import ComposeResult
from textual.widgets import Input

from ciaotui.art.boxes import Area, centred, wrapped
from ciaotui.art.qr import qr_code
from ciaotui.base.language import Phrase
from ciaotui.base.lines import Line, Part, fit, line
from ciaotui.table.commands import Refusal
from ciaotui.table.prompts.prompt import FollowUp, Kind, Prompt, Role
from ciaotui.table.snapshot import Snapshot
from ciaotui.tui.modals.ask import Field
from ciaotui.tui.modals.copying import ABOUT_COPYING, CopyView
from ciaotui.tui.table.invitation import in_words, link_of
from ciaotui.tui.table.overlay import Overlay, SendChoice
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Menu
from ciaotui.tui.widgets.words import Words


class QuestionDialog(Overlay):
    about = Phrase("Move with the arrows, and choose with Enter, a key or a click.")

    def __init__(self, prompt: Prompt, snapshot: Snapshot, send: SendChoice) -> None:
        super().__init__(prompt, snapshot, send)
        self._text = Words()
        self._refusal = Words(id="refusal")
        self._menu = Menu()
        self.show(prompt, snapshot)

    def parts(self) -> ComposeResult:
        if self.prompt.lines or self.prompt.field:
            yield self._text
        if self.prompt.field:
            yield Field(self.prompt.field.value)
            yield self._refusal
        if self.prompt.with_role(Role.MAIN):
            yield self._menu

    def show(self, prompt: Prompt, snapshot: Snapshot) -> None:
        super().show(prompt, snapshot)
        text: list[Part] = [*prompt.lines]
        if prompt.field:
            text.append(line(prompt.field.label, style="bold"))
        self._text.say(text)
        self._menu.show(self.menu_items(prompt.with_role(Role.MAIN)))

    def on_input_submitted(self, message: Input.Submitted) -> None:
        message.stop()
        assert self.prompt.field
        self.choose(self.prompt.field.id, message.value.strip())

    def take_outcome(self, outcome: FollowUp | None) -> None:
        if isinstance(outcome, Refusal) and self.prompt.field:
            self.notice = ""
            self._refusal.say([line(outcome.reason, style="caught")])


class CopyDialog(Overlay):
    about = ABOUT_COPYING

    def body(self) -> ComposeResult:
        yield CopyView(self.prompt.title, self.prompt.to_copy, self.prompt.lines)


class InvitationDialog(Overlay):
    about = Phrase("Someone who scans this now can watch, or ask for a seat whose player is away.")

    def body(self) -> ComposeResult:
        yield Drawing(self._paint)

    def _paint(self, area: Area) -> list[Line]:
        link = link_of(self.snapshot)
        code: list[Line] = []
        if link:
            rows = area.height - len(wrapped([link], area.width))
            code = qr_code(link, rows, area.width, only_ascii=self.base_app.only_ascii)
        text = in_words(self.snapshot, area.width, area.height - len(code))
        return centred([*(fit(row, area.width, "^") for row in code), *text], area)


BY_KIND: dict[Kind, type[Overlay]] = {
    Kind.DIALOG: QuestionDialog,
    Kind.COPY: CopyDialog,
    Kind.INVITATION: InvitationDialog,
}
