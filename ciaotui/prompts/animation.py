"""A finished turn, step by step. It is made from what the whole table saw."""

from typing import NamedTuple

from ciaotui.language import tr
from ciaotui.prompts.menu import AT_ANY_TIME
from ciaotui.prompts.prompt import Kind, Prompt, Role
from ciaotui.prompts.scene import Scene
from ciaotui.rules.options import Face, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.session import pace
from ciaotui.words.lines import Line, line
from ciaotui.words.turns import Wording


class Step(NamedTuple):
    seconds: float
    scene: Scene
    face: Face | None
    lines: list[Line]


def animation(turn: SeenTurn, words: Wording) -> list[Step]:
    board = turn.before
    seat = turn.seat
    steps = []
    text = [words.claim(seat, turn.claim)]
    if turn.claim != X:
        text.append(words.answer(turn))
    if turn.doubter is not None:
        assert isinstance(turn.claim, int)
        waiting = Scene(board, seat, (turn.claim,))
        steps += [
            Step(pace.SUSPENSE / 3, waiting, None, [*text, line(". " * dots, style="bold")])
            for dots in (1, 2, 3)
        ]
        text.append(words.reveal(turn))
        steps.append(Step(pace.REVEAL, waiting, turn.shown, text))
    text = [*text, words.consequences(turn)]

    def add(seconds: float, scene: Scene) -> None:
        steps.append(Step(seconds, scene, turn.shown, text))

    faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
    if faller is not None:
        for ninth in range(1, 10):
            add(pace.FALL / 9, Scene(board, seat, falling=(faller, ninth / 9)))
        board = board.fall(faller)
    if runner is not None:
        for _ in range(board.landing(runner, by) - board.rungs[runner]):
            add(pace.HOP / 2, Scene(board, seat, hopping=runner))
            board = board.advance(runner, 1)
            add(pace.HOP / 2, Scene(board, seat))
    add(pace.REVEAL if turn.shown else pace.BREATH, Scene(turn.after, seat))
    return steps


def showing(step: Step, turn: int, prompt: Prompt) -> Prompt:
    """What stands in a prompt's place while the last turn is shown. The menu stays at hand."""
    title = line(tr("Turn {number}", number=turn))
    choices = [choice for choice in prompt.with_role(Role.SIDE) if choice.id in AT_ANY_TIME]
    return Prompt(
        prompt.id, Kind.TURN, title, step.lines, choices, scene=step.scene, face=step.face
    )
