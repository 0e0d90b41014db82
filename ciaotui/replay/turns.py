"""Every turn in a table, filtered by player and by verdict."""

from typing import ClassVar

from textual.binding import Binding
from textual.widgets import DataTable

from ciaotui.auditing.report import turn_grid
from ciaotui.auditing.wording import VERDICTS, Wording
from ciaotui.base.language import N_, tr
from ciaotui.base.lines import plain, sentence
from ciaotui.rules.game import Game, Turn, Verdict
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.widgets.rows import Rows
from ciaotui.tui.widgets.screen import Bindings
from ciaotui.tui.widgets.words import content_of


class TurnsTab(Rows):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "select_cursor", N_("go there")),
        Binding("p,left", "next_player", N_("player")),
        Binding("f,right", "next_verdict", N_("verdict")),
    ]

    def __init__(self, game: Game, *, id: str) -> None:
        super().__init__(id=id, classes="card")
        self._game = game
        self._words = Wording(game.start.players)
        self._seat: int | None = None
        self._verdict: Verdict | None = None
        self._turns: list[Turn] = []

    def on_mount(self) -> None:
        self._fill()

    def _fill(self) -> None:
        self._turns = [
            turn
            for turn in self._game.turns
            if self._seat in (None, turn.seat) and self._verdict in (None, turn.verdict)
        ]
        header, *rows = turn_grid(self._words, self._turns).rows
        self.fill(list(map(plain, header)), rows)
        who = tr("everyone") if self._seat is None else self._words.name(self._seat)
        what = VERDICTS[self._verdict][1] if self._verdict else tr("every verdict")
        self.border_title = content_of(sentence("Turns: {who}, {what}", who=who, what=what))
        self.border_subtitle = "" if rows else tr("No such turn.")

    def action_next_player(self) -> None:
        self._seat = cycled([None, *self._game.board.seats], self._seat, 1)
        self._fill()

    def action_next_verdict(self) -> None:
        self._verdict = cycled([None, *VERDICTS], self._verdict, 1)
        self._fill()

    async def on_data_table_row_selected(self, message: DataTable.RowSelected) -> None:
        number = self._turns[message.cursor_row].number
        await self.app.run_action(f"show_turn({number})", self.screen)
