"""What the coach adds to the replay. It takes a moment, so the replay opens without it."""

from collections.abc import Callable

from textual.screen import Screen

from ciaotui.auditing.frames import Eyes
from ciaotui.base.blocks import Block
from ciaotui.base.lines import Line
from ciaotui.coach import advice
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.finding_words import coach_blocks
from ciaotui.coach.histories import Histories
from ciaotui.coach.what_if import chances_in
from ciaotui.replay.cursor import Cursor
from ciaotui.replay.what_if import WhatIfScreen
from ciaotui.rules.game import Game
from ciaotui.solver.oracle import oracle_at


class Analysis:
    def __init__(self, game: Game) -> None:
        self._coaching = coaching = Coaching(game)
        self.turning_point = coaching.turning_point
        self.chances = coaching.chances
        self.plain_chances = coaching.plain_chances
        self.marks = advice.graph_marks(coaching)

    def notes(self, cursor: Cursor) -> list[Line]:
        """On the turn under the cursor. In a view that hides rolls, only the chances so far."""
        number = cursor.frame.number
        if not number or number > cursor.known:
            return []
        if cursor.eyes != "all":
            return [chances_in(self.plain_chances, number, cursor.words)]
        remarks = advice.remarks(self._coaching, cursor.words, number)
        return [*remarks, chances_in(self.chances, number, cursor.words)]

    def fill_in_what_if(self, screen: Screen[object], eyes: Eyes) -> None:
        if isinstance(screen, WhatIfScreen):
            board = screen.turn.before
            outlook = self._coaching.outlooks[screen.turn.number - 1]
            screen.fill_in(outlook if eyes == "all" else oracle_at(board).outlook(board))

    def coach_blocks(self, histories: Callable[[], Histories] | None) -> list[Block]:
        game = self._coaching.game
        return coach_blocks(self._coaching, histories() if histories else Histories.alone(game))
