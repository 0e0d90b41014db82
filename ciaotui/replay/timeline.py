"""The timeline, and the graph of win chances that shares its columns."""

from collections.abc import Sequence
from functools import cache

from textual import events
from textual.message import Message

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.auditing.frames import Eyes
from ciaotui.auditing.wording import VERDICTS
from ciaotui.base.lines import Line, Span, line
from ciaotui.replay.cursor import Cursor
from ciaotui.tui.widgets.drawing import Drawing

MARGIN = 5
_LEAST_WIDTH = MARGIN + 3
_NOTABLE = ("caught", "wrongly_doubted", "bluff", "admitted", "truth", "unknown")
"""Where several turns share a column, it shows the first of these."""


def column_of(number: int, turns: int, width: int) -> int:
    return MARGIN + number * (width - MARGIN - 2) // max(1, turns)


def turn_at(x: int, turns: int, width: int) -> int:
    """The turn whose column is nearest."""
    return max(0, min(turns, round((x - MARGIN + 0.49) * turns / (width - MARGIN - 2))))


class Scrubber(Drawing):
    """A drawing along which the mouse drags the cursor."""

    class Dragged(Message):
        def __init__(self, x: int, width: int) -> None:
            super().__init__()
            self.x = x
            self.width = width

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._drag(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._drag(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _drag(self, event: events.MouseEvent) -> None:
        self.post_message(self.Dragged(event.screen_x, self.size.width))


class Timeline:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._marks = cache(self._columns)

    def _columns(self, width: int, eyes: Eyes) -> dict[int, tuple[int, Span]]:
        """For each column that has turns: the last of them, and its mark."""
        columns: dict[int, list[int]] = {}
        for number in range(1, self._cursor.turns + 1):
            columns.setdefault(column_of(number, self._cursor.turns, width), []).append(number)
        verdicts = self._cursor.verdicts(eyes)
        marks = {}
        for x, numbers in columns.items():
            verdict = min((verdicts[number - 1] for number in numbers), key=_NOTABLE.index)
            marks[x] = numbers[-1], Span(VERDICTS[verdict][0], verdict)
        return marks

    def paint(self, area: Area) -> list[Line]:
        cursor = self._cursor
        width = max(area.width, _LEAST_WIDTH)
        marks = self._marks(width, cursor.eyes)
        row = [Span(" ")] * width
        known = cursor.known
        for x, (number, mark) in marks.items():
            if number <= known:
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

    def __init__(
        self, cursor: Cursor, chances: Sequence[Sequence[float]], marks: dict[int, Span]
    ) -> None:
        self._cursor = cursor
        self._chances = chances
        self._marks = marks
        self._bands = cache(self._draw)

    def _seat_at(self, x: int, level: float, width: int) -> int:
        chances = self._chances[turn_at(x, self._cursor.turns, width)]
        seat = 0
        while seat < len(chances) - 1 and level > sum(chances[: seat + 1]):
            seat += 1
        return seat

    def _draw(self, area: Area) -> Canvas:
        width, height, flat = area
        words = self._cursor.words
        rows = 2 * (height - 1)
        pixels = [["paper"] * width for _ in range(2 * height)]
        seats = {
            (x, 2 * height - 1 - y): self._seat_at(x, (y + 0.5) / rows, width)
            for x in range(MARGIN, width - 1)
            for y in range(rows)
        }
        for (x, y), seat in seats.items():
            pixels[y][x] = f"{words.colours[seat]}-band"
        canvas = Canvas.of_pixels(pixels, flat=flat)
        if flat:
            for (x, y), seat in seats.items():
                canvas.put(x, y // 2, words.letters[seat], words.colours[seat])
        canvas.put(0, 1, "100%", "dim")
        canvas.put(0, height - 1, "  0%", "dim")
        for number, mark in self._marks.items():
            canvas.put(column_of(number, self._cursor.turns, width), 0, mark.text, mark.style)
        return canvas

    def paint(self, area: Area) -> list[Line]:
        if area.height < 2 or area.width < _LEAST_WIDTH:
            return []
        canvas = self._bands(area).copy()
        x = column_of(self._cursor.frame.number, self._cursor.turns, area.width)
        for y in range(1, area.height):
            canvas.put(x, y, "┃", "ink", "paper")
        return canvas.lines()
