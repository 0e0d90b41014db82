"""The ladder panel: the rope ladder over the jungle, and every pawn that has not crossed."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ciaotui.language import tr
from ciaotui.prompts.scene import Scene
from ciaotui.tui.art.canvas import Canvas
from ciaotui.tui.art.jungle import scenery
from ciaotui.words.lines import Line, Span, at_most, plain
from ciaotui.words.turns import Wording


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
    padding: int

    def x(self, rung: int) -> int:
        return self.start + self.spacing * rung

    def y(self, seat: int) -> int:
        return self.top + 1 + self.padding + self.lane * seat


def _plan(width: int, height: int, rungs: int, seats: int, name_width: int) -> _Plan:
    for lane, padding in ((3, 1), (2, 1), (2, 0), (1, 0)):
        inside = lane * (seats - 1) + 1 + 2 * padding
        if height - inside - 3 >= max(3, height // 3):
            break
    reserve_beside_name = 3 if lane == 1 else 0
    room = max(min(name_width, max(10, width // 6)) + reserve_beside_name, 8) + 5
    spacing = max(2, min(14, (width - room - 3) // rungs))
    spare = height - inside - 3
    top = 1 + max(0, spare - max(5, min(10, spare * 3 // 4)))
    start = width - 3 - spacing * rungs
    start -= max(0, start - room - 2) // 2
    return _Plan(width, height, start, spacing, rungs, top, top + inside + 1, lane, padding)


@lru_cache(maxsize=8)
def _empty_ladder(plan: _Plan, flat: bool) -> Canvas:
    left = plan.start + 2
    right = plan.x(plan.rungs) - 1
    depth = plan.height - plan.bottom - 1
    canvas = scenery(
        plan.width, plan.height, left=left, right=right, ledge=plan.top, depth=depth, flat=flat
    )
    for y, knot in ((plan.top, "╤"), (plan.bottom, "╧")):
        canvas.put(left - 1, y, "●" + "═" * (right - left) + "●", "rope")
        for rung in range(1, plan.rungs):
            canvas.put(plan.x(rung), y, knot, "rope")
    for rung in range(1, plan.rungs):
        if plan.spacing > 2 or rung % 2 == 0:
            canvas.put(plan.x(rung), plan.top - 1, str(rung), "dim", "paper" if flat else "sky")
        for y in range(plan.top + 1, plan.bottom):
            canvas.put(plan.x(rung), y, "┃" if plan.spacing > 5 else "│", "rung")
    canvas.put(right + 1, plan.top + 1, "⚑", "accent")
    return canvas


def ladder(scene: Scene, words: Wording, width: int, height: int, *, flat: bool) -> list[Line]:
    board = scene.board
    plan = _plan(
        width, height, board.rules.ladder, len(words.names), max(map(cell_len, words.names))
    )
    canvas = _empty_ladder(plan, flat).copy()

    def chip(seat: int, x: int, y: int, sides: str = "  ") -> None:
        canvas.put(
            x - 1, y, sides[0] + words.letters[seat] + sides[1], f"{words.colours[seat]} chip"
        )

    for seat, tag in enumerate(scene.tags):
        is_falling = scene.falling is not None and scene.falling[0] == seat
        if tag and not is_falling:
            _tag(canvas, plan, scene, seat, tag)
    for claim in reversed(scene.claims):
        x, y = plan.x(board.landing(board.mover, claim)), plan.y(board.mover)
        mark = f"({claim})" if plan.spacing > 2 or len(scene.claims) == 1 else str(claim)
        canvas.put(x - len(mark) // 2, y, mark, f"{words.colours[board.mover]} bold")
    for seat in board.seats:
        x, y = plan.x(board.rungs[seat]), plan.y(seat)
        tumbling = scene.falling and scene.falling[0] == seat
        if scene.hopping == seat:
            chip(seat, x + plan.spacing // 2, y - 1 if plan.lane > 1 else y)
        elif board.pawns[seat] and not tumbling:
            chip(seat, x, y)
        if fallen := board.fallen(seat):
            heap = plan.start + (width - plan.start) * (2 * seat + 1) // (2 * len(board.pawns)) - 2
            chip(seat, heap, height - 1)
            style, ground = ("bold", "paper") if flat else ("tally bold", "leaf")
            canvas.put(heap + 2, height - 1, f"×{fallen}", style, ground)
    if scene.falling:
        seat, done = scene.falling
        x = plan.x(board.rungs[seat]) if board.pawns[seat] else plan.x(plan.rungs) - 3
        x = max(x, plan.start + 4)
        y = plan.y(seat) + round(done * done * (height - 1 - plan.y(seat)))
        chip(seat, x + round(done * 6) % 2, y, ("\\/", "--", "/\\", "--")[round(done * 8) % 4])
        shout = x + 4 if x + 17 < width else x - 14
        canvas.put(shout, min(y, height - 2), f" {tr('Ciao ciao!')} ", "accent chip")
    for seat in board.seats:
        _label(canvas, plan, scene, words, seat)
    return canvas.lines()


def _tag(canvas: Canvas, plan: _Plan, scene: Scene, seat: int, tag: Span) -> None:
    """In the seat's lane, as near to the name as its pawn and its claim allow."""
    board = scene.board
    reach = max(scene.claims, default=0) if seat == board.mover else 0
    x = plan.start + 3
    if plan.x(board.rungs[seat]) - 2 < x + len(tag.text):
        x = plan.x(board.landing(seat, reach)) + 3
    canvas.put(min(x, plan.width - len(tag.text)), plan.y(seat), tag.text, tag.style, "paper")


def _label(canvas: Canvas, plan: _Plan, scene: Scene, words: Wording, seat: int) -> None:
    y = plan.y(seat)
    style = words.colours[seat]
    reserve = scene.board.reserve(seat)
    room = plan.start - 4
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
    canvas.put_name(2, y, plain(at_most(words.names[seat], room)), f"{style} bold")
