"""The timeline, and the graph of win chances that shares its columns."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from textual import events

from ciaotui.lines import Line, Span, line
from ciaotui.review.frames import Eyes
from ciaotui.review.wording import VERDICTS
from ciaotui.ui.replay.cursor import Cursor
from ciaotui.ui.widgets.canvas import Canvas
from ciaotui.ui.widgets.panel import Panel

if TYPE_CHECKING:
    from ciaotui.review.coach import Coaching

MARGIN = 5
_NOTABLE = ("caught", "wrongly_doubted", "bluff", "admitted", "truth", "unknown")
"""Where several turns share a column, it shows the first of these."""


def column_of(number: int, turns: int, width: int) -> int:
    return MARGIN + number * (width - MARGIN - 2) // max(1, turns)


def turn_at(x: int, turns: int, width: int) -> int:
    """The turn whose column is nearest."""
    return max(0, min(turns, round((x - MARGIN + 0.49) * turns / (width - MARGIN - 2))))


class Scrubber(Panel):
    """A panel along which the mouse drags the cursor."""

    def __init__(
        self, paint: Callable[[int, int], list[Line]], cursor: Cursor, moved: Callable[[], None]
    ) -> None:
        super().__init__(paint)
        self._cursor, self._moved = cursor, moved

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._drag(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._drag(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _drag(self, event: events.MouseEvent) -> None:
        self._cursor.to_result(turn_at(event.screen_x, self._cursor.turns, self.size.width))
        self._moved()


class Timeline:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._marks = cursor, cache(self._columns)

    def _columns(self, width: int, eyes: Eyes) -> dict[int, tuple[int, Span]]:
        """For each column that has turns: the last of them, and its mark."""
        columns: dict[int, list[int]] = {}
        for number in range(1, self._cursor.turns + 1):
            columns.setdefault(column_of(number, self._cursor.turns, width), []).append(number)
        verdicts, marks = self._cursor.verdicts(eyes), {}
        for x, numbers in columns.items():
            verdict = min((verdicts[number - 1] for number in numbers), key=_NOTABLE.index)
            marks[x] = numbers[-1], Span(VERDICTS[verdict][0], verdict)
        return marks

    def paint(self, width: int, height: int) -> list[Line]:
        cursor, marks = self._cursor, self._marks(width, self._cursor.eyes)
        row = [Span(" ")] * width
        for x, (number, mark) in marks.items():
            if number <= cursor.known:
                row[x] = mark
        here = column_of(cursor.frame.number, cursor.turns, width)
        track = line(
            Span(f"{cursor.frame.number:>{MARGIN - 1}} ", "bold"),
            Span("━" * (here - MARGIN), "accent"),
            Span("█", "accent"),
            Span("─" * (width - here - 2), "frame"),
        )
        return [row, track]


class Graph:
    """Each player's chance as a band; together they fill the height."""

    def __init__(self, cursor: Cursor, coaching: "Coaching") -> None:
        self._cursor, self._coaching, self._bands = cursor, coaching, cache(self._draw)

    def _draw(self, width: int, height: int, flat: bool) -> Canvas:
        cursor, rows = self._cursor, 2 * (height - 1)
        pixels = [["page"] * width for _ in range(2 * height)]
        for x in range(MARGIN, width - 1):
            chances = self._coaching.chances[turn_at(x, cursor.turns, width)]
            for y in range(rows):
                level, seat = (y + 0.5) / rows, 0
                while seat < len(chances) - 1 and level > sum(chances[: seat + 1]):
                    seat += 1
                pixels[-1 - y][x] = f"band{seat}"
        canvas = Canvas.of_pixels(pixels, flat=flat)
        for y in range(1, height) if flat else ():
            for x in range(MARGIN, width - 1):
                seat = int(pixels[2 * y + 1][x].removeprefix("band"))
                canvas.put(x, y, cursor.words.letters[seat], f"seat{seat}")
        for y, label in ((1, "100%"), (height - 1, "  0%")):
            canvas.put(0, y, label, "dim")
        for number in self._coaching.turning_points():
            canvas.put(column_of(number, cursor.turns, width), 0, "◆", "accent")
        return canvas

    def paint(self, width: int, height: int, *, flat: bool) -> list[Line]:
        canvas = self._bands(width, height, flat).copy()
        for y in range(1, height):
            canvas.put(
                column_of(self._cursor.frame.number, self._cursor.turns, width),
                y,
                "┃",
                "ink",
                "page",
            )
        return canvas.lines()
