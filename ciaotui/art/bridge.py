"""The ladder without its pawns, and where each of its parts is."""

from functools import lru_cache
from typing import NamedTuple

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import LARGE, SMALL, USUAL, WIDTHS
from ciaotui.art.jungle import scenery

_WIDEST_PLANK = 18
_FLAG = ("ryyy", "ryyy", "r   ", "r   ", "r   ", "r   ")
_FLAG_COLOURS = {"r": "plank", "y": "yellow-band", " ": ""}


class Plan(NamedTuple):
    """Where things are, in cells."""

    area: Area
    rungs: int
    """The last of them is the far bank."""
    left: int
    spacing: int
    deck: int
    """The row of the rungs' numbers. Figures stand in the row above it."""
    size: int

    @property
    def right(self) -> int:
        return self.left + self.spacing * (self.rungs - 1)

    def tall(self, size: int) -> int:
        """The rows that a figure takes above its feet."""
        return SMALL if self.area.flat else size

    def span(self, rung: int) -> tuple[int, int]:
        """A rung's first column and its width, without the gap after a plank."""
        if rung == 0:
            width = min(self.left, 2 * WIDTHS[self.size] + 2)
            return self.left - width, width
        if rung == self.rungs:
            return self.right, min(self.area.width - self.right, WIDTHS[self.size] + 1)
        return self.left + self.spacing * (rung - 1), self.spacing - (self.spacing > 2)

    def x(self, rung: int) -> int:
        first, width = self.span(rung)
        return first + width // 2


@lru_cache(maxsize=8)
def plan_for(area: Area, rungs: int) -> Plan:
    """With the largest figures that are not much wider than a plank."""
    width, height, _ = area
    jungle = 1 if height < 9 else max(2, (height - 3) // 3)
    deck = height - 1 - jungle
    for size in (LARGE, USUAL, SMALL):
        figure = WIDTHS[size]
        near = 2 * figure if width >= 70 else figure + 3
        far = max(5, figure + 1)
        spacing = max(2, min(_WIDEST_PLANK, (width - near - far) // (rungs - 1)))
        if figure <= spacing + 2 and deck > size + (6 if size == LARGE else 0):
            break
    spare = max(0, width - near - far - spacing * (rungs - 1))
    return Plan(area, rungs, near + spare // 2, spacing, deck, size)


def draw_rung(canvas: Canvas, plan: Plan, rung: int, colour: str, *, is_lit: bool = False) -> None:
    first, width = plan.span(rung)
    is_numbered = is_lit or rung == plan.rungs or rung < 10 or rung % 2 == 0 or plan.spacing > 2
    number = str(rung) if is_numbered else ""
    if plan.area.flat:
        label = number.center(width, " " if is_lit else "═")
        canvas.put(first, plan.deck, label, "ink chip" if is_lit else "rope")
    else:
        canvas.stamp(first, 2 * plan.deck - 1, [[colour] * width], flat=False)
        canvas.put(
            first,
            plan.deck,
            number.center(width),
            f"{colour} chip" if is_lit else "pip bold",
            colour,
        )


def _draw_rope(canvas: Canvas, plan: Plan) -> None:
    """A handrail that sags between two posts."""
    tall = plan.size + 2
    top = 2 * plan.deck - 1 - tall
    length = plan.right - plan.left
    for along in range(length):
        sag = round(4 * along * (length - along) / length**2 * tall / 2)
        canvas.stamp(plan.left + along, top + 1 + sag, [["rung"]], flat=False)
    for x in (plan.left - 1, plan.right - 1):
        canvas.stamp(x, top, [["rung"]] * (tall + 3), flat=False)


@lru_cache(maxsize=8)
def empty_ladder(plan: Plan) -> Canvas:
    width, height, flat = plan.area
    depth = height - plan.deck - 1
    canvas = scenery(
        width, height, left=plan.left - 1, right=plan.right, ledge=plan.deck, depth=depth, flat=flat
    )
    pole = min(width - 4, plan.x(plan.rungs) + 1)
    if flat:
        canvas.put(0, plan.deck, "█" * (plan.left - 1), "cliff")
        canvas.put(plan.right, plan.deck, "█" * (width - plan.right), "cliff")
        canvas.put(pole, plan.deck - 1, "⚑", "accent")
    else:
        _draw_rope(canvas, plan)
        flag = [[_FLAG_COLOURS[mark] for mark in row] for row in _FLAG]
        canvas.stamp(pole, 2 * plan.deck - 1 - len(flag), flag, flat=False)
    for rung in range(1, plan.rungs):
        draw_rung(canvas, plan, rung, "plank" if rung % 2 else "other-plank")
    draw_rung(canvas, plan, plan.rungs, "frond")
    return canvas
