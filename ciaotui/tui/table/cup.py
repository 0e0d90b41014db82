"""The private roll, for a screen that others see. But for the peek, it is alike for every roll."""

from textual.app import ComposeResult
from textual.timer import Timer

from ciaotui.art.boxes import Area, button
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import Phrase
from ciaotui.base.lines import Line, Span, line, width_of
from ciaotui.table.prompts.prompt import FollowUp, Kind, Prompt, Show
from ciaotui.table.snapshot import Snapshot
from ciaotui.tui.table.overlay import Overlay, SendChoice
from ciaotui.tui.table.panel import Panel
from ciaotui.tui.widgets.board import Banner, BoardView
from ciaotui.tui.widgets.drawing import Drawing

PEEK_SECONDS = 1.5
_CUP_WIDTH = 16


class CupScreen(Overlay):
    about = Phrase(
        "Cover the little window with one hand. Space shows your roll there for a moment."
    )
    guards_input = True

    def __init__(self, prompt: Prompt, snapshot: Snapshot, send: SendChoice) -> None:
        super().__init__(prompt, snapshot, send)
        self._words = Wording(snapshot.players)
        self._peeking: Timer | None = None
        self._panel = Drawing(self._paint, id="cup")

    def body(self) -> ComposeResult:
        assert self.prompt.scene
        banner = Banner()
        banner.announce(self.prompt.headline, self._words)
        yield banner
        view = BoardView()
        view.show(self.prompt.scene, self._words)
        yield view
        yield self._panel

    def can_show(self, prompt: Prompt) -> bool:
        return prompt.kind is Kind.CUP

    def show(self, prompt: Prompt, snapshot: Snapshot) -> None:
        if prompt.id != self.prompt.id:
            self.base_app.input_filter.renew()
            self._cover_die()
            self.show_keys()
        super().show(prompt, snapshot)
        self._panel.show()

    def take_outcome(self, outcome: FollowUp | None) -> None:
        if outcome is Show.ROLL:
            self._cover_die()
            self._peeking = self.set_timer(PEEK_SECONDS, self._cover_die)
            self._panel.show()

    def _cover_die(self) -> None:
        if self._peeking:
            self._peeking.stop()
            self._peeking = None
            self._panel.show()

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _: self._cover_die(), immediate=True)

    def on_screen_suspend(self) -> None:
        self._cover_die()

    def resized(self) -> None:
        self._cover_die()

    def on_app_blur(self) -> None:
        self._cover_die()

    def _paint(self, area: Area) -> list[Line]:
        window = Span(f" {self.prompt.covered} " if self._peeking else "░░░", "faint")
        peek = self.prompt.choice("peek")
        cup = [
            line("   ╭───╮", style="frame"),
            line("   │", window, "│", style="frame"),
            line("   ╰───╯", style="frame"),
            [],
            button("space", peek.label, "") if peek else [],
        ]
        cup = [line(row, action="choose('peek')") for row in cup]
        picture = cup, max(_CUP_WIDTH, width_of(cup[-1]))
        return Panel(self.prompt, self._words, picture=picture).paint(area)
