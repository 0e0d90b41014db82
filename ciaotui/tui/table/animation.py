"""A finished turn as a short film. It is made from what the whole table saw."""

from typing import NamedTuple

from ciaotui.prompts.scene import Scene
from ciaotui.rules.options import Face, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.session import pace
from ciaotui.words.lines import Line, line
from ciaotui.words.turns import Wording


class Shot(NamedTuple):
    seconds: float
    scene: Scene
    face: Face | None
    text: list[Line]


def film(turn: SeenTurn, words: Wording) -> list[Shot]:
    board = turn.before
    seat = turn.seat
    shots = []
    text = [words.claim(seat, turn.claim)]
    if turn.claim != X:
        text.append(words.answer(turn))
    if turn.doubter is not None:
        assert isinstance(turn.claim, int)
        waiting = Scene(board, seat, (turn.claim,))
        shots += [
            Shot(pace.SUSPENSE / 3, waiting, None, [*text, line(". " * dots, style="bold")])
            for dots in (1, 2, 3)
        ]
        text.append(words.reveal(turn))
        shots.append(Shot(pace.REVEAL, waiting, turn.shown, text))
    text = [*text, words.consequences(turn)]

    def shoot(seconds: float, scene: Scene) -> None:
        shots.append(Shot(seconds, scene, turn.shown, text))

    faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
    if faller is not None:
        for ninth in range(1, 10):
            shoot(pace.FALL / 9, Scene(board, seat, falling=(faller, ninth / 9)))
        board = board.fall(faller)
    if runner is not None:
        for _ in range(board.landing(runner, by) - board.rungs[runner]):
            shoot(pace.HOP / 2, Scene(board, seat, hopping=runner))
            board = board.advance(runner, 1)
            shoot(pace.HOP / 2, Scene(board, seat))
    shoot(pace.REVEAL if turn.shown else pace.BREATH, Scene(turn.after, seat))
    return shots
