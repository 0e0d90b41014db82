"""The graph of win chances, and the decisions of the turn under the cursor."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ciaotui.base.language import tr
from ciaotui.base.lines import joined, line, sentence
from ciaotui.base.text import percent
from ciaotui.coach.advice import basis, graph_marks, turn_weighed
from ciaotui.coach.coaching import Coaching
from ciaotui.replay.cursor import Cursor
from ciaotui.replay.timeline import Graph, Scrubber
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.words import content_of


class ChancesTab(Vertical):
    def __init__(self, cursor: Cursor, coaching: Coaching, *, id: str) -> None:
        super().__init__(id=id)
        self._coaching = coaching
        self._graph = Scrubber(Graph(cursor, coaching.chances, graph_marks(coaching)).paint)
        self._weighing = Report(id="weighing", classes="card")
        self._weighing.can_focus = False
        self._number: int | None = None

    def compose(self) -> ComposeResult:
        yield self._weighing
        yield self._graph

    def follow(self, cursor: Cursor) -> None:
        number = cursor.frame.number
        if number == self._number:
            return
        self._number = number
        chances = enumerate(self._coaching.chances[number])
        odds = joined(line(cursor.words.name(seat), f" {percent(each)}") for seat, each in chances)
        where = tr("Turn {number}", number=number) if number else tr("The whole game")
        self._weighing.border_title = f"{where} ({basis(self._coaching.is_exact(number))})"
        self._weighing.border_subtitle = content_of(sentence("Chances to win: {odds}", odds=odds))
        self._weighing.show(turn_weighed(self._coaching, number))
        self._graph.show()
