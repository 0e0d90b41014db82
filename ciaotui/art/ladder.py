"""The ladder panel: the rope ladder over the jungle, and every pawn that has not crossed."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import SIZES, Figures, width_at
from ciaotui.art.jungle import scenery
from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, at_most, plain
from ciaotui.base.pixel_art import Pose
from ciaotui.rules.board import Board

_MOST_JUNGLE = 6


def _reach_at(size: int) -> int:
    """From a figure's middle to its side."""
    return width_at(size) // 2 if size > 1 else 1


class _Plan(NamedTuple):
    """Where things are, in cells."""

    width: int
    height: int
    start: int
    spacing: int
    rungs: int
    top: int
    bottom: int
    lane: int
    size: int
    """Of the figures, in rows."""

    @property
    def reach(self) -> int:
        return _reach_at(self.size)

    def x(self, rung: int) -> int:
        return self.start + self.spacing * rung

    def head(self, seat: int) -> int:
        """The first row of its figure."""
        return self.top + 1 + self.lane * seat

    def y(self, seat: int) -> int:
        """The row of its name and its claim."""
        return self.head(seat) + (self.size - 1) // 2


def _plan_at(size: int, area: Area, rungs: int, seats: int, name_width: int) -> _Plan:
    width, height, _ = area
    reach = _reach_at(size)
    lane = size + 1 if height - 2 - seats * (size + 1) >= 3 else size
    reserve_beside_name = 3 if lane == 1 else 0
    room = max(min(name_width, max(10, width // 6)) + reserve_beside_name, 8) + 4 + reach
    far_side = max(3, reach + 1)
    spacing = max(2, min(14, (width - room - far_side) // rungs))
    inside = lane * (seats - 1) + size
    top = max(0, height - inside - 2 - _MOST_JUNGLE)
    start = width - far_side - spacing * rungs
    start -= max(0, start - room - 2) // 2
    return _Plan(width, height, start, spacing, rungs, top, top + inside + 1, lane, size)


@lru_cache(maxsize=8)
def _plan(area: Area, rungs: int, seats: int, name_width: int) -> _Plan:
    """With the largest figures that leave some jungle, and reach no farther than the next rung."""
    for size in SIZES:
        plan = _plan_at(size, area, rungs, seats, name_width)
        jungle = plan.height - plan.bottom - 1
        if jungle >= (3 if size > 4 else 1) and plan.reach <= plan.spacing:
            return plan
    return _plan_at(1, area, rungs, seats, name_width)


@lru_cache(maxsize=8)
def _empty_ladder(plan: _Plan, flat: bool) -> Canvas:
    left = plan.start + 2
    right = plan.x(plan.rungs) - 1
    depth = plan.height - plan.bottom - 1
    canvas = scenery(
        plan.width, plan.height, left=left, right=right, ledge=plan.top, depth=depth, flat=flat
    )
    ground = "paper" if flat else "sky"
    for y in (plan.top, plan.bottom):
        canvas.put(left - 1, y, "●" + "═" * (right - left) + "●", "rope")
    for rung in range(1, plan.rungs):
        canvas.put(plan.x(rung), plan.bottom, "╧", "rope")
        if plan.spacing > 2 or rung % 2 == 0:
            canvas.put(plan.x(rung), plan.top, str(rung), "ink bold", ground)
        for y in range(plan.top + 1, plan.bottom):
            canvas.put(plan.x(rung), y, "┃" if plan.spacing > 5 else "│", "rung")
    canvas.put(right + 2, plan.top, "⚑", "accent", ground)
    return canvas


def _plan_for(board: Board, words: Wording, area: Area) -> _Plan:
    return _plan(area, board.rules.ladder, len(words.names), max(map(cell_len, words.names)))


def place_at(board: Board, words: Wording, area: Area, x: int, y: int) -> tuple[int, int]:
    """The nearest seat and rung. Left of the ladder, the rung is below 0."""
    plan = _plan_for(board, words, area)
    seat = min(board.seats, key=lambda seat: abs(plan.y(seat) - y))
    return seat, round((x - plan.start) / plan.spacing)


def ladder(scene: Scene, words: Wording, area: Area) -> list[Line]:
    board = scene.board
    plan = _plan_for(board, words, area)
    canvas = _empty_ladder(plan, area.flat).copy()
    figures = Figures(canvas, words, plan.size, flat=area.flat)
    for seat in board.seats:
        _fallen(canvas, plan, board, words, seat, flat=area.flat)
        _pawn(figures, plan, scene, seat)
    for seat, tag in enumerate(scene.tags):
        is_falling = scene.falling is not None and scene.falling[0] == seat
        if tag and not is_falling:
            _tag(canvas, plan, scene, seat, tag)
    for claim in reversed(scene.claims):
        x = plan.x(board.landing(board.mover, claim))
        has_room = plan.spacing > plan.reach + 1 or len(scene.claims) == 1
        mark = f"({claim})" if has_room else str(claim)
        style = f"{words.colours[board.mover]} bold"
        ground = "paper" if area.flat else "sky"
        canvas.put(x - len(mark) // 2, plan.y(board.mover), mark, style, ground)
    if scene.falling:
        _fall(canvas, figures, plan, board, *scene.falling)
    for seat in board.seats:
        _label(canvas, plan, scene, words, seat)
    return canvas.lines()


def _pawn(figures: Figures, plan: _Plan, scene: Scene, seat: int) -> None:
    leaving = [each[0] for each in (scene.falling, scene.climbing) if each]
    if not scene.board.pawns[seat] or seat in leaving:
        return
    x = plan.x(scene.board.rungs[seat])
    y = 2 * plan.head(seat)
    if seat == scene.hopping:
        figures.draw(seat, x + plan.spacing // 2, y - 1 if plan.lane > 1 else y, "step")
    elif seat in scene.teetering:
        lean = -1 if scene.leans_left else 1
        figures.draw(seat, x + lean * (plan.size > 1), y, "teeter", is_mirrored=scene.leans_left)
    else:
        figures.draw(seat, x, y)


def _fall(
    canvas: Canvas, figures: Figures, plan: _Plan, board: Board, seat: int, done: float
) -> None:
    x = plan.x(board.rungs[seat]) if board.pawns[seat] else plan.x(plan.rungs) - 3
    x = max(x, plan.start + 3 + plan.reach)
    drop = 2 * (plan.height - 1 - plan.head(seat))
    y = 2 * plan.head(seat) + round(done * done * drop)
    beat = round(done * 9)
    pose: Pose = "fall" if beat > 2 else "teeter"
    figures.draw(seat, x + beat % 2, y, pose, is_mirrored=beat % 2 == 1)
    cry = f" {tr('Ciao ciao!')} "
    beside = x + plan.reach + 3
    if beside + cell_len(cry) >= plan.width:
        beside = x - plan.reach - 1 - cell_len(cry)
    canvas.put(beside, min(y // 2, plan.height - 2), cry, "accent chip")


def _fallen(
    canvas: Canvas, plan: _Plan, board: Board, words: Wording, seat: int, *, flat: bool
) -> None:
    if not board.fallen(seat):
        return
    x = plan.start + (plan.width - plan.start) * (2 * seat + 1) // (2 * len(board.pawns)) - 2
    y = plan.height - 1
    Figures(canvas, words, 1, flat=flat).draw(seat, x, 2 * y)
    style, ground = ("bold", "paper") if flat else ("tally bold", "leaf")
    canvas.put(x + 2, y, f"×{board.fallen(seat)}", style, ground)


def _tag(canvas: Canvas, plan: _Plan, scene: Scene, seat: int, tag: Span) -> None:
    """In the seat's lane, as near to the name as its pawn and its claim allow."""
    board = scene.board
    claim = max(scene.claims, default=0) if seat == board.mover else 0
    x = plan.start + 3
    if plan.x(board.rungs[seat]) - plan.reach - 1 < x + cell_len(tag.text):
        x = max(plan.x(board.landing(seat, claim)) + 3, plan.x(board.rungs[seat]) + plan.reach + 2)
    if x + cell_len(tag.text) > plan.width:
        x = plan.x(board.rungs[seat]) - plan.reach - 1 - cell_len(tag.text)
    if x >= plan.start:
        canvas.put(x, plan.y(seat), tag.text, tag.style, "paper")


def _label(canvas: Canvas, plan: _Plan, scene: Scene, words: Wording, seat: int) -> None:
    y = plan.y(seat)
    style = words.colours[seat]
    reserve = scene.board.reserve(seat)
    room = plan.start - 3 - plan.reach
    if seat == scene.mover:
        canvas.put(0, y, "▶", "accent")
    elif seat in scene.answered:
        canvas.put(0, y, "✓", "accent")
    if plan.lane > 1:
        canvas.put(2, y + 1, "●" * reserve if reserve <= room else f"●×{reserve}", style)
    else:
        spelled_out = room - max(map(cell_len, words.names)) >= scene.board.rules.pawns
        waiting = "●" * reserve if spelled_out or not reserve else f"+{reserve}"
        canvas.put(2 + room - len(waiting), y, waiting, style)
        room -= 0 if spelled_out else 3
    canvas.put(2, y, plain(at_most(words.names[seat], room)), f"{style} bold")
