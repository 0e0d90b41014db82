"""A game as the still pictures that a replay steps through."""

from typing import Literal, NamedTuple

from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn, Verdict, verdict
from ciaotui.rules.options import Face, X

TurnStage = Literal["start", "claim", "answer", "result"]
Eyes = Literal["all", "table"] | int
"""Whose knowledge to show: everyone's together, the table's, or one seat's."""


class Frame(NamedTuple):
    stage: TurnStage
    turn: Turn | None
    board: Board

    @property
    def number(self) -> int:
        return self.turn.number if self.turn else 0

    @property
    def played(self) -> int:
        """The turns whose result has been shown."""
        return self.number - 1 if self.stage in ("claim", "answer") else self.number

    @property
    def mover(self) -> int:
        """Whose turn is shown. At a result, the board has the next one's already."""
        return self.turn.seat if self.turn else self.board.mover

    @property
    def claim(self) -> int | None:
        """The claim that has not moved a pawn yet."""
        claim = self.turn.claim if self.turn and self.stage != "result" else None
        return claim if isinstance(claim, int) else None

    def roll(self, eyes: Eyes) -> Face | None:
        if not self.turn:
            return None
        if eyes in ("all", self.turn.seat):
            return self.turn.roll
        return self.turn.seen().shown if self.stage == "result" else None


def known_roll(turn: Turn, eyes: Eyes) -> Face | None:
    return Frame("result", turn, turn.after).roll(eyes)


def known_verdict(turn: Turn, eyes: Eyes) -> Verdict:
    return verdict(known_roll(turn, eyes), turn.claim, turn.doubter)


class Frames:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.all = [Frame("start", None, game.first_board)]
        self.firsts = [0]
        """The index of each turn's first frame, by its number."""
        for turn in game.turns:
            self.firsts.append(len(self.all))
            stages: tuple[TurnStage, ...] = () if turn.claim == X else ("claim", "answer")
            self.all += [Frame(stage, turn, turn.before) for stage in stages]
            self.all.append(Frame("result", turn, turn.after))

    def last_of(self, number: int) -> int:
        return self.firsts[number + 1] - 1 if number < len(self.game.turns) else len(self.all) - 1
