"""A game as the still pictures that a replay steps through, and their captions."""

from typing import Literal, NamedTuple

from ciaotui.auditing.head_start import about_the_opening
from ciaotui.auditing.pause import took
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, sentence
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn, Verdict, verdict
from ciaotui.rules.options import Face, X
from ciaotui.wording import Wording, a_face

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


def caption(frames: Frames, words: Wording, index: int, eyes: Eyes) -> list[Line]:
    told = _frame(frames.all[index], words, eyes)
    if index == 0:
        told += about_the_opening(frames.game.start)
    if index == len(frames.all) - 1:
        told.append(_last_word(frames.game, words, eyes))
    return told


def _frame(frame: Frame, words: Wording, eyes: Eyes) -> list[Line]:
    turn = frame.turn
    if not turn:
        return [sentence("{name} moves first.", name=words.name(frame.board.mover))]
    seen = turn.seen()
    roll = frame.roll(eyes)
    told = [words.claim(turn.seat, turn.claim, roll)]
    if roll is not None and turn.claim != X:
        told[0] += line(
            " ", Span(tr("A lie."), "bluff") if turn.lie else Span(tr("The truth."), "dim")
        )
    told[0] = joined([told[0], *took(turn)])
    if frame.stage != "claim" and turn.claim != X:
        told.append(words.answer(seen))
        if turn.also_doubted and eyes == "all":
            too = sentence("{names} too.", names=words.several(turn.also_doubted))
            told[-1] += line(" ", too)
        if frame.stage == "result" and turn.doubter is not None:
            told[-1] += line(" ", words.reveal(seen))
    if frame.stage == "result":
        told.append(words.consequences(seen))
    return told


def _last_word(game: Game, words: Wording, eyes: Eyes) -> Line:
    board, phase, _, roll, claim = game.state
    if phase == "over":
        return line(words.result(board), style="bold")
    roll = roll if eyes in ("all", board.mover) else None
    name = words.name(board.mover)
    if claim:
        return joined([tr("Unfinished."), words.claim(board.mover, claim, roll)])
    if roll:
        return sentence("Unfinished. {name} has rolled {face}.", name=name, face=a_face(roll))
    return sentence("Unfinished. {name} is next.", name=name)
