"""What the coach adds to the replay. It takes a moment, so the replay opens without it."""

from collections.abc import Callable

from ciaotui.auditing.frames import Eyes
from ciaotui.base.lines import Line
from ciaotui.coach.coaching import Coaching, decisions_of
from ciaotui.coach.histories import Histories
from ciaotui.coach.review import Review, graph_marks, remarks, review
from ciaotui.coach.what_if_words import Weighing, chances_in
from ciaotui.replay.cursor import Cursor
from ciaotui.rules.game import Game, Turn
from ciaotui.solver.oracle import oracle_at


class Analysis:
    def __init__(self, game: Game) -> None:
        self._coaching = coaching = Coaching(game)
        self.turning_point = coaching.turning_point
        self.chances = coaching.chances
        self.plain_chances = coaching.plain_chances
        self.marks = graph_marks(coaching)

    def remarks(self, cursor: Cursor) -> list[Line]:
        """On the turn under the cursor. In a view that hides rolls, only the chances so far."""
        number = cursor.frame.number
        if not number or number > cursor.known:
            return []
        if cursor.eyes != "all":
            return [chances_in(self.plain_chances, number, cursor.words)]
        said = remarks(self._coaching, cursor.words, number)
        return [*said, chances_in(self.chances, number, cursor.words)]

    def weighing(self, turn: Turn, eyes: Eyes) -> Weighing:
        """`turn` has only what these eyes know. A solved endgame would tell that it ends soon."""
        if eyes == "all":
            return Weighing.of(self._coaching, turn.number)
        oracle = oracle_at(turn.before)
        outlook = oracle.outlook(turn.before)
        decisions = decisions_of(turn, outlook, is_exact=oracle.exact)
        return Weighing(turn, outlook, self.plain_chances[turn.number - 1], decisions)

    def review(self, histories: Callable[[], Histories] | None) -> Review:
        game = self._coaching.game
        return review(self._coaching, histories() if histories else Histories.alone(game))
