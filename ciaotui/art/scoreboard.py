"""The scoreboard panel: the steps, who stands on them, and each player's points."""

from typing import NamedTuple

from rich.cells import cell_len

from ciaotui.art.boxes import Area, middled
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import Figures
from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Column, Line, Span, beside, fit, joined, line, width_of
from ciaotui.rules.board import Board

_STAIRCASE_WIDTH = 16


class ScoreboardState(NamedTuple):
    """All that the scoreboard shows, which changes far less often than a scene."""

    board: Board
    reaching: int | None
    """The seat whose claim would take the free step."""
    climbing: tuple[int, int] | None

    @classmethod
    def of(cls, scene: Scene) -> "ScoreboardState":
        board, _, claims, *_ = scene
        crosses = len(claims) == 1 and board.would_cross(board.mover, claims[0])
        bare = Board.opening(board.rules, len(board.pawns))._replace(steps=board.steps)
        return cls(bare, board.mover if crosses else None, scene.climbing)

    def seat_on(self, step: int) -> int | None:
        if self.climbing and self.climbing[1] == step:
            return self.climbing[0]
        return self.board.steps[step - 1] if step <= len(self.board.steps) else None


def _step(standing: ScoreboardState, words: Wording, step: int) -> Span:
    board, reaching, _ = standing
    owner = standing.seat_on(step)
    if owner is not None:
        return words.pawn(owner)
    if reaching is not None and step == board.free_step:
        return Span("( )", f"{words.colours[reaching]} bold")
    return Span(" · ", "frame")


def _staircase(standing: ScoreboardState, words: Wording, steps: int, area: Area) -> list[Line]:
    """Steps to the left and the right in turn, each with room for a figure."""
    canvas = Canvas.blank(_STAIRCASE_WIDTH, area.height)
    figures = Figures(canvas, words, 3, flat=area.flat)
    for step in range(1, steps + 1):
        x = 4 if step % 2 else 12
        y = area.height + 1 - 2 * step
        seat = standing.seat_on(step)
        if seat is not None:
            figures.draw(seat, x, 2 * (y - 3), "cheer")
            label = f"{step} {words.letters[seat]}"
            canvas.put(x - 3, y, label.center(7), f"{words.colours[seat]} chip")
        elif standing.reaching is not None and step == standing.board.free_step:
            canvas.put(
                x - 3, y, f"({step})".center(7, "═"), f"{words.colours[standing.reaching]} bold"
            )
        else:
            canvas.put(x - 3, y, "═" * 7, "rung")
            canvas.put(x, y, str(step), "dim")
    return canvas.lines()


def _lists_of_steps(standing: ScoreboardState, words: Wording, area: Area) -> list[Column]:
    board = standing.board
    last = min(16, max(8, len(board.steps), board.free_step))
    space = " " if last <= 8 or area.width > 24 else ""
    columns: list[Column] = []
    for first in range(1, last + 1, 8):
        rows: list[Line] = []
        digits = len(str(first + 7))
        for step in range(first + 7, first - 1, -1):
            number = Span(f"{step:>{digits}}{space}", "dim")
            rows.append(line(number, _step(standing, words, step)) if step <= last else [])
        columns.append((middled(rows, area.height), digits + 3 + 2 * len(space)))
    return [*columns, ([line("│", style="frame")] * area.height, 1 + len(space))]


def scoreboard(standing: ScoreboardState, words: Wording, area: Area) -> list[Line]:
    board = standing.board
    width, height, _ = area
    steps = (height - 2) // 2
    if width >= _STAIRCASE_WIDTH + 10 and steps >= max(5, len(board.steps), board.free_step):
        columns = [(_staircase(standing, words, steps, area), _STAIRCASE_WIDTH + 1)]
    else:
        columns = _lists_of_steps(standing, words, area)
    room = width - sum(taken for _, taken in columns)
    points: list[Line] = []
    for seat, score in enumerate(board.scores):
        across = "●" * board.across(seat) + "○" * (board.rules.goal - board.across(seat))
        who = words.name(seat) if room > 9 else words.pawn(seat)
        figure = tr("{points} pt", points=score) if room > 9 else str(score)
        points += [line(who), line(Span(across, words.colours[seat]), " ", Span(figure, "bold"))]
        if height > 3 * len(board.pawns):
            points.append([])
    return beside(*columns, (middled(points, height + 1), room))


def scoreline(board: Board, words: Wording, width: int) -> Line:
    """The same in one line, for a small terminal."""
    points = joined((line(words.pawn(s), f" {score}") for s, score in enumerate(board.scores)), " ")
    owners = (
        Span("·", "dim") if s is None else Span(words.letters[s], f"{words.colours[s]} bold")
        for s in board.steps
    )
    steps = line(
        Span(tr("steps"), "dim"), " ", list(owners), Span("·" * (8 - len(board.steps)), "dim")
    )
    left = line(" ", points, "  ", steps)
    aim = tr_n("{count} pawn across wins", "{count} pawns across wins", board.rules.goal)
    room = width - width_of(left)
    return line(left, fit(Span(f"{aim} ", "dim"), room, ">") if room > cell_len(aim) + 1 else "")
