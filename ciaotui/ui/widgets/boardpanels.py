"""The ladder and the scoreboard side by side, as the table and the replay both show them."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from textual.geometry import Region
from textual.widget import Widget

from ciaotui.lines import Line, line
from ciaotui.review.wording import Wording
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.ladder import Scene, ladder
from ciaotui.ui.widgets.panel import Panel
from ciaotui.ui.widgets.scoreboard import Standing, scoreboard, scoreline


def is_compact(width: int, height: int) -> bool:
    """`height` is the room above the key bar."""
    return width < 80 or height < 23


class BoardPanels:
    def __init__(self, words: Wording, scene: Callable[[], Scene]) -> None:
        self._words, self._scene, self._compact = words, scene, False
        self.ladder, self.scoreboard = Panel(self._paint_ladder), Panel(self._paint_scoreboard)

    def panels(self) -> list[Widget]:
        return [self.ladder, self.scoreboard]

    def regions(self, area: Region, *, compact: bool) -> dict[Widget, Region]:
        self._compact = compact
        parts = (
            area.split_horizontal(-1)
            if compact
            else area.split_vertical(-min(34, max(21, area.width // 5)))
        )
        return dict(zip(self.panels(), parts, strict=True))

    def _paint_ladder(self, width: int, height: int) -> list[Line]:
        flat, frame = cast(Shell, self.ladder.app).flat, 0 if self._compact else 2
        lines = ladder(self._scene(), self._words, width - frame, height - frame, flat=flat)
        return box(lines, width, height, "Ladder", padding=0) if frame else lines

    def _paint_scoreboard(self, width: int, height: int) -> list[Line]:
        if self._compact:
            return [scoreline(self._scene().board, self._words, width)]
        return _framed_scoreboard(Standing.of(self._scene()), self._words, width, height)


@lru_cache(maxsize=32)
def _framed_scoreboard(standing: Standing, words: Wording, width: int, height: int) -> list[Line]:
    lines = [line(" ", row) for row in scoreboard(standing, words, width - 3, height - 2)]
    aim = f"{standing.board.rules.goal} across wins"
    return box(lines, width, height, "Scoreboard", aim, padding=0)
