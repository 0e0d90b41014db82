"""The coach's tabs, and the page on which a decision is tried again."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from ciaotui.lines import Line, Span, beside, joined, line, wrap
from ciaotui.review.advice import (
    basis,
    judgement,
    mix,
    option_grid,
    situation,
    summary_blocks,
)
from ciaotui.review.blocks import grid_lines, layout
from ciaotui.review.coach import Coaching, Decision
from ciaotui.review.wording import Wording
from ciaotui.rules.options import NUMBERS
from ciaotui.text import percent
from ciaotui.ui.page import Key, Page
from ciaotui.ui.replay.tabs import Tab
from ciaotui.ui.widgets.boardpanels import BoardPanels, is_compact
from ciaotui.ui.widgets.boxes import box, wrapped
from ciaotui.ui.widgets.ladder import Scene
from ciaotui.ui.widgets.lists import Item, Menu, Window, selectable

if TYPE_CHECKING:
    from ciaotui.ui.replay.page import Replay


class ChancesTab(Tab):
    """The graph, and the decisions of the turn under the cursor."""

    has_timeline = True

    def __init__(self, page: "Replay", coaching: Coaching) -> None:
        super().__init__(page)
        self._coaching, self._window = coaching, Window(has_cursor=False)

    def keys(self) -> list[Key]:
        cursor = self.cursor
        return [
            Key("right", "turn", lambda: cursor.to_result(cursor.frame.number + 1), cap="←→"),
            Key("left", "", lambda: cursor.to_result(cursor.frame.number - 1), False),
            *self._window.keys()[:2],
        ]

    def paint(self, width: int, height: int) -> list[Line]:
        turn, words, coaching = self.cursor.frame.turn, self.words, self._coaching
        told = (
            words.turn(turn.seen(), turn.roll)
            if turn
            else "Step to a turn to weigh its decisions. ◆ marks a turning point."
        )
        rows, decisions = wrap(told, width - 4), coaching.by_turn[self.cursor.frame.number]
        across = max(1, (width - 4) // 62)
        for first in range(0, len(decisions), across):
            cards = [
                self._card(each, (width - 4) // across)
                for each in decisions[first : first + across]
            ]
            rows += [[], *beside(*cards)]
        chances = coaching.chances[self.cursor.frame.number]
        odds = joined((line(words.pawn(s), f" {percent(c)}") for s, c in enumerate(chances)), " ")
        title = f"Turn {self.cursor.frame.number} ({basis(coaching.exact)})"
        shown = [rows[at] for at in self._window.rows(len(rows), height - 2)]
        more = "  ↓ more" * (len(rows) > height - 2)
        return box(shown, width, height, title, line("Chances to win: ", odds, more))

    def _card(self, decision: Decision, width: int) -> tuple[list[Line], int]:
        words = self.words
        return [
            *wrap(judgement(words, decision), width - 1),
            *grid_lines(option_grid(words, decision), width - 1),
        ], width


class CoachTab(Tab):
    """Accuracy, the result split up, and the costliest decisions."""

    def __init__(self, page: "Replay", coaching: Coaching) -> None:
        super().__init__(page)
        self._coaching, self._window = coaching, Window(has_cursor=True)
        self._summary = summary_blocks(coaching)
        self._slips = [
            each for seat in self.cursor.game.board.seats for each in coaching.costliest(seat)
        ]

    def keys(self) -> list[Key]:
        if not self._slips:
            return []
        slip, play_on = self._slips[self._window.cursor], self.page.play_on
        keys = [Key("enter", "try it again", partial(self.pick, self._window.cursor))]
        keys += [Key("p", "play on from there", partial(play_on, slip))] if play_on else []
        return [
            *keys,
            Key("g", "go there", partial(self.page.show_turn, slip.turn)),
            *self._window.keys(),
        ]

    def pick(self, number: int) -> None:
        self._window.cursor, play_on = number, self.page.play_on
        slip = self._slips[number]
        self.page.shell.open(Retry(self._coaching, slip, play_on and partial(play_on, slip)))

    def paint(self, width: int, height: int) -> list[Line]:
        window, inner = self._window, width - 4
        title, *rows = layout(self._summary, inner)
        rows = [row for row in rows if row][: height - 6]
        rows += [[], line("Costliest decisions", style="heading")]
        for at in window.rows(len(self._slips), height - 2 - len(rows)):
            slip = self._slips[at]
            before = [situation(self._coaching, slip), line(" ")] * (width >= 80)
            told = line(Span(f"Turn {slip.turn:<3} ", "dim"), *before, judgement(self.words, slip))
            rows.append(selectable(told, inner, at, at == window.cursor))
        rows += [line("Nobody made a mistake.")] * (not self._slips)
        return box(rows, width, height, title, window.position())


class Retry(Page):
    about = "The position as the player saw it. Choose again, and the coach weighs the choice."

    def __init__(
        self, coaching: Coaching, decision: Decision, play_on: Callable[[], object] | None
    ) -> None:
        super().__init__()
        turn = coaching.game.turns[decision.turn - 1]
        self._coaching, self._decision, self._play_on = coaching, decision, play_on
        self._words, self.rules = Wording(coaching.game.names), coaching.game.rules
        claims = NUMBERS if decision.is_claim or not isinstance(turn.claim, int) else (turn.claim,)
        self._board = BoardPanels(self._words, lambda: Scene(turn.before, turn.seat, claims))
        self._menu, self._chosen = Menu(self._items), -1

    def _items(self) -> list[Item]:
        items = [
            Item(option.label, partial(setattr, self, "_chosen", at), str(at + 1))
            for at, option in enumerate(self._decision.options)
        ]
        return items + [Item("play on from here", self._play_on, "p")] * bool(self._play_on)

    def keys(self) -> list[Key]:
        return self._menu.keys()

    def pick(self, number: int) -> None:
        self._menu.pick(number)

    def panels(self) -> list[Widget]:
        return [*self._board.panels(), self.sheet]

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        compact = is_compact(width, height)
        top, rest = Region(0, 0, width, height).split_horizontal(-8 if compact else -11)
        return {**self._board.regions(top, compact=compact), self.sheet: rest}

    def paint(self, width: int, height: int) -> list[Line]:
        decision, words, room = self._decision, self._words, min(70, width - 30)
        text = [
            line(
                situation(self._coaching, decision),
                " What should ",
                words.name(decision.seat),
                " do?",
            )
        ]
        if self._chosen >= 0:
            text += [
                [],
                judgement(words, decision, self._chosen),
                line(f"Best: {mix(decision.options)}."),
            ]
        lines = beside((wrapped(text, room), room + 2), (self._menu.lines(24), 24))
        return box(
            lines,
            width,
            height,
            f"Turn {decision.turn} again ({basis(self._coaching.exact)})",
            style="accent",
        )
