"""What stands under each frame of a replay."""

from ciaotui.auditing.frames import Eyes, Frame, Frames
from ciaotui.auditing.head_start import about_the_opening
from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, sentence
from ciaotui.rules.game import Game
from ciaotui.rules.options import X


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
    if frame.stage != "claim" and turn.claim != X:
        told.append(words.answer(seen))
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
