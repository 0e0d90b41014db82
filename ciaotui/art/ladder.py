"""The ladder: one bridge over the jungle, seen from the side, with every pawn on it or under it."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import LARGE, SMALL, USUAL, WIDTHS, Figures
from ciaotui.art.jungle import scenery
from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span
from ciaotui.base.pixel_art import Pose
from ciaotui.rules.board import Board
from ciaotui.rules.view import Fall

_WIDEST_PLANK = 18
_FLAG = ("ryyy", "ryyy", "r   ", "r   ", "r   ", "r   ")
_FLAG_COLOURS = {"r": "plank", "y": "yellow-band", " ": ""}


class _Plan(NamedTuple):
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

    @property
    def tall(self) -> int:
        """The rows that a figure takes above its feet."""
        return SMALL if self.area.flat else self.size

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
def _plan(area: Area, rungs: int) -> _Plan:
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
    return _Plan(area, rungs, near + spare // 2, spacing, deck, size)


def _draw_rung(
    canvas: Canvas, plan: _Plan, rung: int, colour: str, *, is_lit: bool = False
) -> None:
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


def _draw_rope(canvas: Canvas, plan: _Plan) -> None:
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
def _empty_ladder(plan: _Plan) -> Canvas:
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
        _draw_rung(canvas, plan, rung, "plank" if rung % 2 else "other-plank")
    _draw_rung(canvas, plan, plan.rungs, "frond")
    return canvas


def _places(plan: _Plan, scene: Scene) -> dict[int, tuple[int, int]]:
    """Each figure's middle and floor, the lowest first. Those on one rung stand on each other."""
    board = scene.board
    standing = [seat for seat in board.seats if board.pawns[seat]]
    standing.sort(key=lambda seat: seat == scene.mover)
    figure = WIDTHS[plan.size]
    headroom = plan.deck - 1 - plan.tall
    most_levels = max(1, plan.deck - 1)
    places = {}
    for rung in sorted(set(board.rungs)):
        seats = [seat for seat in standing if board.rungs[seat] == rung]
        columns = max(plan.span(rung)[1] // figure, ceil(len(seats) / most_levels))
        columns = max(1, min(len(seats), columns))
        levels = ceil(len(seats) / columns)
        rise = max(1, min(plan.tall, headroom // max(1, levels - 1)))
        first = max(figure // 2, plan.x(rung) - figure * (columns - 1) // 2)
        for at, seat in enumerate(seats):
            level, column = divmod(at, columns)
            places[seat] = first + figure * column, plan.deck - 1 - rise * level
    return places


def _under(plan: _Plan, rung: int) -> int:
    """The column in which a pawn from this rung comes down."""
    return max(plan.left, min(plan.right - 2, plan.x(rung)))


def _draw_fallen(canvas: Canvas, plan: _Plan, scene: Scene, words: Wording) -> None:
    """Each lies as near as it can to where it came down. A fall that is to come is left out."""
    board = scene.board
    left = [board.fallen(seat) for seat in board.seats]
    unknown = [Fall(seat, 0) for seat in board.seats for _ in range(left[seat])]
    free = list(range(plan.area.width))
    for seat, rung in (*scene.falls, *unknown):
        if left[seat] and free:
            left[seat] -= 1
            wanted = _under(plan, rung)
            # Side by side, their letters would read as a word.
            x = min(free, key=lambda x: (x % 2, abs(x - wanted)))
            free.remove(x)
            canvas.put(x, plan.area.height - 1, words.letters[seat], f"{words.colours[seat]} chip")


def _draw_fall(
    canvas: Canvas, figures: Figures, plan: _Plan, scene: Scene, start: tuple[int, int]
) -> None:
    assert scene.falling
    seat, done = scene.falling
    rung = Fall.of(scene.board, seat).rung
    x = round(start[0] + min(1, 3 * done) * (_under(plan, rung) - start[0]))
    floor = round(start[1] + done * done * (plan.area.height + plan.size // 2 - start[1]))
    beat = round(done * 9)
    figures.draw(seat, x, floor, "fall" if beat > 2 else "teeter", is_mirrored=beat % 2 == 1)
    _say(
        canvas,
        plan,
        x,
        min(floor - 2, plan.area.height - 2),
        Span(f" {tr('Ciao ciao!')} ", "accent chip"),
    )


def _say(canvas: Canvas, plan: _Plan, x: int, y: int, said: Span) -> None:
    """Beside a figure, on whichever side has room."""
    reach = WIDTHS[plan.size] // 2 + 2
    width = cell_len(said.text)
    first = x + reach if x + reach + width <= plan.area.width else max(0, x - reach - width + 1)
    canvas.put(first, max(0, y), said.text, said.style, "paper")


def _draw_pawn(figures: Figures, plan: _Plan, scene: Scene, seat: int, x: int, floor: int) -> None:
    pose: Pose = "cheer" if scene.board.rungs[seat] == plan.rungs else "stand"
    if seat == scene.hopping:
        figures.draw(seat, x + plan.spacing // 2, floor - 1, "step")
    elif seat in scene.teetering:
        figures.draw(seat, x, floor, "teeter", is_mirrored=scene.leans_left)
    else:
        figures.draw(seat, x, floor, pose)


def ladder(scene: Scene, words: Wording, area: Area) -> list[Line]:
    board = scene.board
    plan = _plan(area, board.rules.ladder)
    canvas = _empty_ladder(plan).copy()
    figures = Figures(canvas, words, plan.size, flat=area.flat)
    for claim in scene.claims:
        lit = words.colours[board.mover]
        _draw_rung(canvas, plan, board.landing(board.mover, claim), lit, is_lit=True)
    _draw_fallen(canvas, plan, scene, words)
    places = _places(plan, scene)
    falling = scene.falling[0] if scene.falling else None
    standing = {seat: place for seat, place in places.items() if seat != falling}
    for seat, place in standing.items():
        _draw_pawn(figures, plan, scene, seat, *place)
    for seat, place in standing.items():
        if seat != scene.hopping:
            figures.draw_shirt(seat, *place)  # Again, as another may stand on it.
    if scene.mover in places and len(scene.claims) > 1:
        x, floor = places[scene.mover]
        canvas.put(x, floor - plan.tall - 1, "▼", "accent")
    far_bank = plan.x(plan.rungs), plan.deck - 1
    tags = [(seat, tag) for seat, tag in enumerate(scene.tags) if tag and seat != falling]
    for row, (seat, tag) in enumerate(tags):
        x, floor = places.get(seat, far_bank)
        said = tag._replace(text=f" {words.names[seat]}:{tag.text}")
        _say(canvas, plan, x, max(row, floor - plan.tall - 1 - row), said)
    if scene.mover in places and len(scene.claims) == 1:
        x, floor = places[scene.mover]
        _say(
            canvas,
            plan,
            x,
            floor - plan.tall + (plan.tall > SMALL),
            Span(f" {scene.claims[0]}! ", f"{words.colours[scene.mover]} chip"),
        )
    if falling is not None:
        _draw_fall(canvas, figures, plan, scene, places.get(falling, far_bank))
    return canvas.lines()


def rung_at(board: Board, area: Area, x: int) -> int:
    plan = _plan(area, board.rules.ladder)
    return max(0, min(plan.rungs, (x - plan.left) // plan.spacing + 1))
