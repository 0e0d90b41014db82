"""The whole game: a lane of claims for each player, and under them the chances."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from textual import events
from textual.geometry import Offset
from textual.message import Message

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.auditing.frames import Eyes
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, at_most, plain
from ciaotui.replay.cursor import Cursor
from ciaotui.rules.game import Verdict
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.wording import NOTE_MARK, VERDICTS

MARGIN = 8
_WIDEST_TURN = 4
_UNSEEN = 30
"""Where the future is hidden, the lanes grow by so many turns at a time."""
_NOTABLE = ("caught", "bluff", "wrongly_doubted", "admitted", "truth", "unknown")
"""Where several turns share a column, it shows the first of these."""
Chances = Sequence[Sequence[float]]


def _mark(verdict: Verdict, claim: object, width: int, *, is_picked: bool) -> Span:
    sign = VERDICTS[verdict][0]
    text = f"{sign}{claim}"[:width]
    if verdict in ("truth", "unknown", "admitted"):
        text = str(claim)
    if not is_picked:
        return Span("·", "frame")
    return Span(text, f"{verdict} chip" if verdict in ("bluff", "caught") else verdict)


class Lanes(Drawing):
    """The mouse drags the cursor along it."""

    class Dragged(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, cursor: Cursor) -> None:
        super().__init__(self._paint_lanes, id="lanes")
        self._cursor = cursor
        self._chances: Chances = ()
        self._plain_chances: Chances = ()
        self._marks: dict[int, Span] = {}
        self._without_cursor = lru_cache(maxsize=2)(self._draw)

    def fill_in(self, chances: Chances, plain_chances: Chances, marks: dict[int, Span]) -> None:
        self._chances = chances
        self._plain_chances = plain_chances
        self._marks = marks
        self._without_cursor.cache_clear()

    def _stride(self, width: int) -> float:
        """Columns for each turn."""
        cursor = self._cursor
        turns = cursor.turns if cursor.eyes == "all" else _UNSEEN * (cursor.farthest // _UNSEEN + 1)
        stride = max(1, width - MARGIN - 2) / max(1, turns)
        return min(_WIDEST_TURN, int(stride)) if stride >= 2 else stride

    def _draw(
        self, area: Area, stride: float, eyes: Eyes, known: int, shown: tuple[int, ...] | None
    ) -> Canvas:
        cursor = self._cursor
        seats = cursor.game.board.seats
        canvas = Canvas.blank(area.width, area.height)
        picked = set(range(known + 1) if shown is None else shown)
        verdicts = cursor.verdicts(eyes)
        turns = sorted(
            cursor.game.turns[:known],
            key=lambda t: (t.number in picked, -_NOTABLE.index(verdicts[t.number - 1])),
        )
        width = 2 if stride * len(seats) >= 2 else 1
        for turn in turns:
            mark = _mark(
                verdicts[turn.number - 1], turn.claim, width, is_picked=turn.number in picked
            )
            canvas.put(_column(turn.number, stride), turn.seat, mark.text, mark.style)
        for seat in seats:
            name = cursor.words.short_name(seat, MARGIN - 1)
            canvas.put(0, seat, name.text, cursor.words.colours[seat])
        chances = self._chances if eyes == "all" else self._plain_chances
        self._draw_chances(canvas, area, stride, chances[: known + 1])
        for number, mark in self._marks.items() if eyes == "all" else ():
            canvas.put(_column(number, stride), area.height - 1, mark.text, mark.style)
        return canvas

    def _draw_chances(self, canvas: Canvas, area: Area, stride: float, chances: Chances) -> None:
        """Each player's chance after each turn is a band, and together they fill the height."""
        words = self._cursor.words
        top = len(words.names)
        pixels = 2 * (area.height - top - 1)
        canvas.put(0, top, plain(at_most(tr("Chances"), MARGIN - 1)), "dim")
        if not chances:
            canvas.put(MARGIN, top, tr("Working out this game"), "dim")
        for x in range(ceil((len(chances) - 1) * stride)):
            shares = chances[min(len(chances) - 1, int(x / stride) + 1)]
            seats = [_seat_at(shares, (y + 0.5) / pixels) for y in range(pixels)]
            if area.flat:
                for y, seat in enumerate(seats[::2]):
                    canvas.put(
                        MARGIN + x, top + y, words.letters[seat].lower(), words.colours[seat]
                    )
            else:
                canvas.stamp(
                    MARGIN + x,
                    2 * top,
                    [[f"{words.colours[seat]}-band"] for seat in seats],
                    flat=False,
                )

    def _paint_lanes(self, area: Area) -> list[Line]:
        cursor = self._cursor
        stride = self._stride(area.width)
        shown = cursor.selection.numbers if cursor.selection else None
        canvas = self._without_cursor(area, stride, cursor.eyes, cursor.known, shown).copy()
        number = cursor.frame.number
        x = _column(number, stride) if number else MARGIN - 1
        for y in range(area.height - 1):
            is_on_graph = self._chances and y >= len(cursor.words.names)
            if is_on_graph or canvas.is_blank(x, y):
                canvas.put(x, y, "┃", "ink", "paper")
        for each in cursor.noted:
            canvas.put(_column(each, stride), area.height - 1, NOTE_MARK.text, NOTE_MARK.style)
        canvas.put(0, area.height - 1, f"{number:>{MARGIN - 2}}", "bold")
        if number not in (*self._marks, *cursor.noted) or cursor.eyes != "all":
            canvas.put(x, area.height - 1, "┃", "ink")
        return canvas.lines()

    def column_of(self, number: int) -> int:
        return _column(number, self._stride(self.size.width))

    def _turn_at(self, x: int, y: int) -> int:
        """A click on a claim means that claim, though it may reach into the next turn's column."""
        cursor = self._cursor
        stride = self._stride(self.size.width)
        last = cursor.turns if cursor.eyes == "all" else cursor.farthest
        number = min(last, max(0, int((x - MARGIN + 0.99) // stride) + 1))
        own = [t.number for t in cursor.game.turns[: cursor.known] if t.seat == y]
        return next((each for each in reversed(own) if 0 <= x - self.column_of(each) < 2), number)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x >= MARGIN - 1:
            self.capture_mouse()
            self.post_message(self.Dragged(self._turn_at(event.x, event.y)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self.post_message(self.Dragged(self._turn_at(event.screen_x, -1)))

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def click_action(self, place: Offset) -> str:
        is_on_a_name = place.x < MARGIN - 1 and place.y < len(self._cursor.words.names)
        return f"follow({place.y})" if is_on_a_name else ""


def _column(number: int, stride: float) -> int:
    return MARGIN + int((number - 1) * stride)


def _seat_at(shares: Sequence[float], level: float) -> int:
    seat = 0
    while seat < len(shares) - 1 and level > sum(shares[: seat + 1]):
        seat += 1
    return seat
