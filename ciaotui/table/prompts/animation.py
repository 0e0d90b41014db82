"""A finished turn, step by step. It is made from what the whole table saw."""

from collections.abc import Iterator
from typing import NamedTuple

from ciaotui.art.scene import Headline, Scene
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, line
from ciaotui.rules.options import X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.table import pace
from ciaotui.table.prompts.menu import AT_ANY_TIME
from ciaotui.table.prompts.prompt import Kind, Prompt, Role
from ciaotui.wording import Wording

_SWAYS = 6


class Step(NamedTuple):
    seconds: float
    scene: Scene
    headline: Headline
    lines: list[Line]


def _suspense(turn: SeenTurn, text: list[Line]) -> list[Step]:
    """It is the same whatever the die will show."""
    assert isinstance(turn.claim, int) and turn.doubter is not None
    scene = Scene(turn.before, turn.seat, (turn.claim,), teetering=(turn.seat, turn.doubter))
    return [
        Step(
            pace.SUSPENSE / _SWAYS,
            scene._replace(leans_left=sway % 2 == 1),
            Headline(turn.seat, turn.claim, turn.doubter),
            [*text, line(". " * (1 + sway // 2), style="bold")],
        )
        for sway in range(_SWAYS)
    ]


def _movements(turn: SeenTurn) -> Iterator[tuple[float, Scene]]:
    board = turn.before
    seat = turn.seat
    rest = pace.REVEAL if turn.shown else pace.BREATH
    faller, runner, by = outcome(board, turn.claim, turn.doubter, turn.shown)
    if faller is not None:
        for ninth in range(1, 10):
            yield pace.FALL / 9, Scene(board, seat, falling=(faller, ninth / 9))
        board = board.fall(faller)
    if runner is not None:
        for _ in range(board.landing(runner, by) - board.rungs[runner]):
            yield pace.HOP / 2, Scene(board, seat, hopping=runner)
            board = board.advance(runner, 1)
            yield pace.HOP / 2, Scene(board, seat)
        if board.rungs[runner] == board.rules.ladder:
            rest /= 2  # The cheer takes its time from the rest.
            yield rest, Scene(board, seat)
    yield rest, Scene(turn.after, seat)


def animation(turn: SeenTurn, words: Wording) -> list[Step]:
    is_believed = turn.claim != X and turn.doubter is None
    headline = Headline(turn.seat, turn.claim, turn.doubter, turn.shown, is_believed)
    steps = []
    text = [words.claim(turn.seat, turn.claim)]
    if turn.claim != X:
        text.append(words.answer(turn))
    if turn.doubter is not None:
        steps = _suspense(turn, text)
        text.append(words.reveal(turn))
        steps.append(Step(pace.REVEAL, steps[0].scene, headline, text))
    text = [*text, words.consequences(turn)]
    return steps + [Step(seconds, scene, headline, text) for seconds, scene in _movements(turn)]


def showing(step: Step, turn: int, prompt: Prompt) -> Prompt:
    """What stands in a prompt's place while the last turn is shown. The menu stays at hand."""
    title = line(tr("Turn {number}", number=turn))
    choices = [choice for choice in prompt.with_role(Role.SIDE) if choice.id in AT_ANY_TIME]
    return Prompt(
        prompt.id,
        Kind.TURN,
        title,
        step.lines,
        choices,
        scene=step.scene,
        headline=step.headline,
        face=step.headline.shown,
    )
