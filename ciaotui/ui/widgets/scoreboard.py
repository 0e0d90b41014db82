"""The scoreboard panel: the steps, who stands on them, and each player's points."""

from ciaotui.lines import Line, Span, beside, fit, joined, line, width_of
from ciaotui.review.wording import Wording
from ciaotui.text import plural
from ciaotui.ui.widgets.ladder import Scene


def _step(scene: Scene, words: Wording, step: int) -> Line:
    board = scene.board
    owner = board.steps[step - 1] if step <= len(board.steps) else None
    if owner is not None:
        return [words.pawn(owner)]
    in_reach = len(scene.claims) == 1 and board.would_cross(board.mover, scene.claims[0])
    if in_reach and step == board.free_step:
        return line("( )", style=f"seat{board.mover} bold")
    return line(" · ", style="frame")


def _steps_needed(scene: Scene) -> int:
    return max(8, len(scene.board.steps), scene.board.free_step * (scene.mover is not None))


def scoreboard(scene: Scene, words: Wording, width: int, height: int) -> list[Line]:
    board, last = scene.board, _steps_needed(scene)
    gap, space = int(height >= 16), " " * (last <= 8 or width > 24)
    columns: list[tuple[list[Line], int]] = []
    for first in range(1, last + 1, 8):
        rows: list[Line] = []
        digits = len(str(first + 7))
        for step in range(first + 7, first - 1, -1):
            number = Span(f"{step:>{digits}}{space}", "dim")
            rows.append(line(number, _step(scene, words, step)) if step <= last else [])
            rows += [line(" " * digits, space, "▔▔▔" * (step <= last), style="rung")] * gap
        columns.append(([*[[]] * ((height - len(rows)) // 2), *rows], digits + 3 + 2 * len(space)))
    columns.append(([line("│", style="frame")] * height, 1 + len(space)))
    room = width - sum(taken for _, taken in columns)
    points: list[Line] = []
    for seat, score in enumerate(board.scores):
        across = "●" * board.across(seat) + "○" * (board.rules.goal - board.across(seat))
        who = words.name(seat) if room > 9 else words.pawn(seat)
        figure = f"{score} pt" if room > 9 else str(score)
        points += [line(who), line(Span(across, f"seat{seat}"), " ", Span(figure, "bold"))]
        points += [[]] * (height >= 3 * len(board.pawns))
    return beside(*columns, ([*[[]] * ((height - len(points) + 1) // 2), *points], room))


def scoreline(scene: Scene, words: Wording, width: int) -> Line:
    """The same in one line, for a small terminal."""
    board = scene.board
    points = joined((line(words.pawn(s), f" {score}") for s, score in enumerate(board.scores)), " ")
    owners = (
        Span("·", "dim") if s is None else Span(words.letters[s], f"seat{s} bold")
        for s in board.steps
    )
    steps = line(Span("steps ", "dim"), list(owners), Span("·" * (8 - len(board.steps)), "dim"))
    left = line(" ", points, "  ", steps)
    aim = f"{plural(board.rules.goal, 'pawn')} across wins "
    room = width - width_of(left)
    return line(left, fit(Span(aim, "dim"), room, ">") if room > len(aim) else "")
