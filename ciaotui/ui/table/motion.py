"""A finished turn as a short film. It is made from what the whole table saw."""

from typing import NamedTuple

from ciaotui.lines import Line, line
from ciaotui.review.wording import Wording
from ciaotui.rules.options import Face, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.ui.widgets.ladder import Scene

REVEAL_SECONDS = 3.4
"""About the length of the film of a doubted turn."""


class Shot(NamedTuple):
    seconds: float
    scene: Scene
    face: Face | None
    text: list[Line]


def film(turn: SeenTurn, words: Wording) -> list[Shot]:
    board, seat, shots = turn.before, turn.seat, []
    text = [words.claim(seat, turn.claim)]
    if turn.claim != X:
        text.append(words.answer(turn))
    if turn.doubter is not None:
        assert isinstance(turn.claim, int)
        waiting = Scene(board, seat, (turn.claim,))
        shots += [
            Shot(0.3, waiting, None, [*text, line(". " * dots, style="bold")]) for dots in (1, 2, 3)
        ]
        text.append(words.reveal(turn))
        shots.append(Shot(0.6, waiting, turn.shown, text))
    text = [*text, words.consequences(turn)]

    def shoot(seconds: float, scene: Scene) -> None:
        shots.append(Shot(seconds, scene, turn.shown, text))

    faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
    if faller is not None:
        for ninth in range(1, 10):
            shoot(0.1, Scene(board, seat, falling=(faller, ninth / 9)))
        board = board.fall(faller)
    if runner is not None:
        for _ in range(board.landing(runner, by) - board.rungs[runner]):
            shoot(0.07, Scene(board, seat, hopping=runner))
            board = board.advance(runner, 1)
            shoot(0.08, Scene(board, seat))
    shoot(0.6 if turn.shown else 0.3, Scene(turn.after, seat))
    return shots
