"""The replay's first tab: the table as it stood, the die beside the claim, and the log."""

from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from ciaotui.lines import Line, Span, beside, joined, line
from ciaotui.review.frames import known_roll
from ciaotui.review.wording import VERDICTS, marked
from ciaotui.ui.page import Key
from ciaotui.ui.replay.tabs import Tab
from ciaotui.ui.widgets.boardpanels import BoardPanels
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.die import die
from ciaotui.ui.widgets.ladder import Scene
from ciaotui.ui.widgets.lists import selectable
from ciaotui.ui.widgets.panel import Panel

if TYPE_CHECKING:
    from ciaotui.ui.replay.page import Replay


class BoardTab(Tab):
    has_timeline = True

    def __init__(self, page: "Replay") -> None:
        super().__init__(page)
        self._board = BoardPanels(self.words, self._scene)
        self._caption, self._log = Panel(self._paint_caption), Panel(self._paint_log)

    def panels(self) -> list[Widget]:
        return [*self._board.panels(), self._caption, self._log]

    def regions(self, area: Region, *, compact: bool) -> dict[Widget, Region]:
        wide = area.width >= 130 and area.height >= 30
        below = 13 if wide else 6 if compact else 8 + (area.height - 20) // 3
        top, rest = area.split_horizontal(-below)
        caption, log = rest.split_vertical(66) if wide else rest.split_horizontal(5)
        return {**self._board.regions(top, compact=compact), self._caption: caption, self._log: log}

    def keys(self) -> list[Key]:
        if not self.cursor.is_quizzing:
            return []
        guess = self.cursor.guess
        return [Key("t 1", "truth", lambda: guess(False)), Key("l 2", "lie", lambda: guess(True))]

    def pick(self, number: int) -> None:
        self.page.stop()
        self.cursor.to_claim(number)

    def _scene(self) -> Scene:
        frame = self.cursor.frame
        return Scene(frame.board, frame.mover, (frame.claim,) if frame.claim else ())

    def _paint_caption(self, width: int, height: int) -> list[Line]:
        cursor, frame = self.cursor, self.cursor.frame
        text, foot = cursor.frames.caption(cursor.index, cursor.eyes), line()
        if cursor.at_end:
            foot = line(text.pop(), style="ink")
        if cursor.is_quizzing:
            truth, lie = (
                line(Span(f" {word[0]} ", "key chip"), f" {word}", key=word[0])
                for word in ("truth", "lie")
            )
            text.append(line(Span("Truth or lie?  ", "bold"), truth, "   ", lie))
        title = line(f"Turn {frame.number} of {cursor.turns}" if frame.turn else "The start")
        if frame.stage == "result":
            title += line("  ", marked(cursor.verdicts(cursor.eyes)[frame.number - 1]))
        if cursor.eyes == "table" and cursor.guesses:
            right = cursor.guesses.get(frame.number) if frame.stage == "result" else None
            title += line(
                "  ", {True: "Right! ", False: "Wrong. ", None: ""}[right], style="accent"
            )
            title += line(f"Quiz: {sum(cursor.guesses.values())} of {len(cursor.guesses)}")
        picture, taken = die(frame.roll(cursor.eyes), height - 2, flat=self.page.shell.flat)
        above = (height - 2 - len(picture)) // 2
        text = [*[[]] * ((height - 5) // 2), *text]
        lines = beside(([*[[]] * above, *picture], taken + 2), (text, width - taken - 6))
        return box(lines, width, height, title, foot)

    def _paint_log(self, width: int, height: int) -> list[Line]:
        cursor, boxed = self.cursor, height > 4
        rows, inner = height - 2 * boxed, width - 4 * boxed
        first = max(0, min(cursor.frame.number - (rows + 1) // 2, cursor.known - rows))
        lines = []
        for turn in cursor.game.turns[first : min(cursor.known, first + rows)]:
            verdict = cursor.verdicts(cursor.eyes)[turn.number - 1]
            roll = known_roll(turn, cursor.eyes)
            head = line(Span(f"{turn.number:>2} ", "dim"), Span(VERDICTS[verdict][0], verdict))
            told = line(head, " ", self.words.turn(turn.seen(), roll))
            lines.append(selectable(told, inner, turn.number, turn.number == cursor.frame.number))
        legend = joined(map(marked, list(VERDICTS)[:-1]), "  ")
        return box(lines, width, height, "Log", legend) if boxed else lines
