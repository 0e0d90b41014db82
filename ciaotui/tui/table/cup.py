"""The private roll, for a screen that others see. But for the peek, it is alike for every roll."""

from enum import Enum, auto
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from ciaotui.prompts.scene import Scene
from ciaotui.rules.board import Board
from ciaotui.rules.options import NUMBERS, Claim, Face, X
from ciaotui.tui.art.boxes import Area, blank, box, button, inside, middled, wrapped
from ciaotui.tui.table.prompts import admit_button, admit_question, claim_buttons
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.words.lines import Line, Span, beside, line
from ciaotui.words.turns import Wording

PEEK_SECONDS = 1.5
_CUP_WIDTH = 20


class _Stage(Enum):
    UNSEEN = auto()
    """A stray digit must not claim for someone who has not looked yet."""
    CHOOSING = auto()
    ADMITTING = auto()


_OFFERS = {
    _Stage.UNSEEN: {"peek", "leave"},
    _Stage.CHOOSING: {"peek", "leave", "claim", "ask_to_admit"},
    _Stage.ADMITTING: {"admit", "keep"},
}


class Cup(Dialog[Claim]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("1", "claim(1)", "say it", key_display="1-4", priority=True),
        *(Binding(str(n), f"claim({n})", priority=True) for n in NUMBERS[1:]),
        Binding("x,0", "ask_to_admit", "show an X", tooltip="show a real X", priority=True),
        Binding("space", "peek", "peek", priority=True),
        Binding("enter", "admit", "show it", priority=True),
        Binding("escape", "keep", "no", priority=True),
        Binding("escape", "leave", "put the cup down"),
    ]
    about = "Cover the little window with one hand. Space shows your roll there for a moment."
    is_wary = True

    def __init__(self, board: Board, roll: Face, words: Wording) -> None:
        super().__init__()
        self.rules = board.rules
        self._board = board
        self._roll = roll
        self._words = words
        self._stage = _Stage.UNSEEN
        self._peeking: Timer | None = None
        self._panel = Drawing(self._paint, id="cup")

    def body(self) -> ComposeResult:
        view = BoardView()
        view.show(Scene(self._board, self._board.mover, NUMBERS), self._words)
        yield view
        yield self._panel

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "ask_to_admit" and not self._board.rules.admit_x:
            return False
        if self.is_tiny:
            return action == "leave"
        return action == "press" or action in _OFFERS[self._stage]

    def _go_to(self, stage: _Stage) -> None:
        if stage != self._stage:
            self._stage = stage
            self.base_app.input_filter.renew()
            self.show_keys()
        self._panel.show()

    def cover(self) -> None:
        if self._peeking:
            self._peeking.stop()
            self._peeking = None
            self._panel.show()

    def on_screen_suspend(self) -> None:
        self.cover()

    def on_resize(self, event: events.Resize) -> None:
        self.cover()

    def on_app_blur(self) -> None:
        self.cover()

    def action_peek(self) -> None:
        self.cover()
        self._peeking = self.set_timer(PEEK_SECONDS, self.cover)
        self._go_to(_Stage.CHOOSING)

    def action_claim(self, number: int) -> None:
        self.finish(number)

    def action_ask_to_admit(self) -> None:
        self.cover()
        self._go_to(_Stage.ADMITTING)

    def action_admit(self) -> None:
        if self._roll == X:
            self.finish(X)
        else:
            self._go_to(_Stage.CHOOSING)

    def action_keep(self) -> None:
        self._go_to(_Stage.CHOOSING)

    def _paint(self, area: Area) -> list[Line]:
        window = Span(f" {self._roll} " if self._peeking else "░░░", "faint")
        cup = [
            line("   ╭───╮", style="frame"),
            line("   │", window, "│", style="frame"),
            line("   ╰───╯", style="frame"),
            [],
            button("space", "Peek", "peek"),
        ]
        cup = [line(row, action="peek") for row in cup]
        if self._stage is _Stage.UNSEEN:
            text = [line("Cup one hand around the little window,"), line("then peek.")]
        elif self._stage is _Stage.ADMITTING:
            text = admit_question()
        else:
            text = claim_buttons(self._board)
            text += [admit_button()] if self._board.rules.admit_x else blank(1)
        room = inside(area)
        rest = room.width - _CUP_WIDTH
        rows = beside(
            (middled(cup, room.height), _CUP_WIDTH),
            (middled(wrapped(text, rest), room.height), rest),
        )
        name = self._words.name(self._board.mover)
        asks = ", this is your cup" if self._stage is _Stage.UNSEEN else ", what do you say?"
        return box(rows, area, line(name, asks), style=name.style)
