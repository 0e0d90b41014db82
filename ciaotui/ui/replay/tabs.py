"""The tabs of the replay that tell the whole game: the audit and the table of turns."""

from functools import cached_property
from typing import TYPE_CHECKING

from ciaotui.lines import Line, Span, line
from ciaotui.review.blocks import grid_lines
from ciaotui.review.wording import VERDICTS
from ciaotui.rules.game import Turn, Verdict
from ciaotui.ui.page import Key
from ciaotui.ui.screens.dialogs import Sheet
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.lists import Window, cycled, selectable

if TYPE_CHECKING:
    from ciaotui.ui.replay.page import Replay


class Tab:
    has_timeline = False

    def __init__(self, page: "Replay") -> None:
        self.page, self.cursor, self.words = page, page.cursor, page.cursor.words

    def paint(self, width: int, height: int) -> list[Line]:
        return []

    def keys(self) -> list[Key]:
        return []

    def pick(self, number: int) -> None:
        """See `Page.pick`."""


class AuditTab(Tab):
    @cached_property
    def _sheet(self) -> Sheet:
        from ciaotui.review.report import audit_blocks

        return Sheet("Lie audit", audit_blocks(self.cursor.game))

    def paint(self, width: int, height: int) -> list[Line]:
        return self._sheet.paint(width, height)

    def keys(self) -> list[Key]:
        return self._sheet.window.keys()


class TurnsTab(Tab):
    def __init__(self, page: "Replay") -> None:
        super().__init__(page)
        self._window = Window(has_cursor=True)
        self._seat: int | None = None
        self._verdict: Verdict | None = None
        self._turns: list[Turn] = self.cursor.game.turns
        self._laid_out: tuple[int, list[Line]] = 0, []

    def _filter(self, *, seat: int = 0, verdict: int = 0) -> None:
        game = self.cursor.game
        self._seat = cycled([None, *game.board.seats], self._seat, seat)
        self._verdict = cycled([None, *VERDICTS], self._verdict, verdict)
        self._turns = [
            t
            for t in game.turns
            if self._seat in (None, t.seat) and self._verdict in (None, t.verdict)
        ]
        self._window.cursor, self._laid_out = 0, (0, [])

    def keys(self) -> list[Key]:
        return [
            Key("enter", "go there", lambda: self.pick(self._window.cursor)),
            Key("p left", "player", lambda: self._filter(seat=1)),
            Key("f right", "verdict", lambda: self._filter(verdict=1)),
            *self._window.keys(),
        ]

    def pick(self, number: int) -> None:
        if number < len(self._turns):
            self._window.cursor = number
            self.page.show_turn(self._turns[number].number)

    def paint(self, width: int, height: int) -> list[Line]:
        from ciaotui.review.report import turn_grid

        if self._laid_out[0] != width:
            self._laid_out = width, grid_lines(turn_grid(self.words, self._turns), width - 6)
        (header, *lines), window = self._laid_out[1], self._window
        rows = [line("  ", header)]
        for at in window.rows(len(lines), height - 3):
            rows.append(selectable(lines[at], width - 4, at, at == window.cursor))
        who = Span("everyone") if self._seat is None else self.words.name(self._seat)
        what = VERDICTS[self._verdict][1] if self._verdict else "every verdict"
        title = line("Turns: ", line(who, key="p"), ", ", line(what, key="f"))
        return box(
            rows if lines else [line("No such turn.")], width, height, title, window.position()
        )
