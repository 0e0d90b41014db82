"""A game as the still pictures that a replay steps through."""

from typing import Literal, NamedTuple

from ciaotui.lines import Line, Span, line
from ciaotui.review.wording import Wording, a_face
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn, Verdict, verdict
from ciaotui.rules.options import Face, X

Stage = Literal["start", "claim", "answer", "result"]
Eyes = Literal["all", "table"] | int
"""Whose knowledge to show: everyone's together, the table's, or one seat's."""


class Frame(NamedTuple):
    stage: Stage
    turn: Turn | None
    board: Board

    @property
    def number(self) -> int:
        return self.turn.number if self.turn else 0

    @property
    def played(self) -> int:
        """The turns whose result has been shown."""
        return self.number - (self.stage in ("claim", "answer"))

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
        self.game, self.words = game, Wording(game.names)
        opening = game.turns[0].before if game.turns else game.board
        self.all = [Frame("start", None, opening)]
        self.firsts = [0]
        """For each turn, from 1, the index of its first frame."""
        for turn in game.turns:
            self.firsts.append(len(self.all))
            stages: tuple[Stage, ...] = () if turn.claim == X else ("claim", "answer")
            self.all += [Frame(stage, turn, turn.before) for stage in stages]
            self.all.append(Frame("result", turn, turn.after))

    def last_of(self, number: int) -> int:
        return self.firsts[number + 1] - 1 if number < len(self.game.turns) else len(self.all) - 1

    def caption(self, index: int, eyes: Eyes) -> list[Line]:
        frame, words = self.all[index], self.words
        told = [line(words.name(frame.board.mover), " moves first.")]
        if turn := frame.turn:
            seen, roll = turn.seen(), frame.roll(eyes)
            told = [words.claim(turn.seat, turn.claim, roll)]
            if roll is not None and turn.claim != X:
                told[0] += [Span(" A lie.", "bluff") if turn.lie else Span(" The truth.", "dim")]
            if frame.stage != "claim" and turn.claim != X:
                told.append(words.answer(seen))
                if frame.stage == "result" and turn.doubter is not None:
                    told[-1] += line(" ", words.reveal(seen))
            if frame.stage == "result":
                told.append(words.consequences(seen))
        return [*told, self._last_word(eyes)] if index == len(self.all) - 1 else told

    def _last_word(self, eyes: Eyes) -> Line:
        board, phase, _, roll, claim = self.game.state
        if phase == "over":
            return line(self.words.result(board), style="bold")
        roll = roll if eyes in ("all", board.mover) else None
        if claim:
            return line("Unfinished. Next, ", self.words.claim(board.mover, claim, roll))
        next_up = f" has rolled {a_face(roll)}." if roll else " is next."
        return line("Unfinished. ", self.words.name(board.mover), next_up)
