"""The ladder: one bridge over the jungle, seen from the side, with every pawn on it or under it."""

from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.bridge import Plan, draw_rung, empty_ladder, plan_for
from ciaotui.art.canvas import Canvas
from ciaotui.art.pawns import PawnPainter
from ciaotui.art.scene import Scene
from ciaotui.base.lines import Line
from ciaotui.rules.board import Board
from ciaotui.wording import Wording

_LONGEST_FALLEN_NAME = 10


def _draw_fallen(canvas: Canvas, plan: Plan, board: Board, words: Wording) -> None:
    """Each player has their own part of the jungle."""
    room = plan.area.width // len(board.pawns)
    for seat in board.seats:
        if fallen := board.fallen(seat):
            name = words.short_name(seat, min(room - 5, _LONGEST_FALLEN_NAME)).text
            label = f" {name} ×{fallen} "
            x = seat * room + (room - cell_len(label)) // 2
            canvas.put(x, plan.area.height - 1, label, f"{words.colours[seat]} chip")


def ladder(scene: Scene, words: Wording, area: Area) -> list[Line]:
    board = scene.board
    plan = plan_for(area, board.rules.ladder)
    canvas = empty_ladder(plan).copy()
    for claim in scene.claims:
        lit = words.colours[board.mover]
        draw_rung(canvas, plan, board.landing(board.mover, claim), lit, is_lit=True)
    _draw_fallen(canvas, plan, board, words)
    PawnPainter(canvas, plan, scene, words).paint()
    return canvas.lines()


def rung_at(board: Board, area: Area, x: int) -> int:
    plan = plan_for(area, board.rules.ladder)
    return max(0, min(plan.rungs, (x - plan.left) // plan.spacing + 1))
