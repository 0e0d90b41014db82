"""The figures on the ladder: where each stands, and where its words go."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from ciaotui.art.bridge import Plan
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import SMALL, WIDTHS, Figures
from ciaotui.art.scene import Scene
from ciaotui.base.language import tr
from ciaotui.base.lines import Span
from ciaotui.base.pixel_art import Pose
from ciaotui.wording import Wording


class _Place(NamedTuple):
    x: int
    """The figure's middle."""
    floor: int
    size: int


def _pile(plan: Plan, rung: int, count: int) -> list[_Place]:
    """Those on one rung stand on each other. Where that would hide a face, they are drawn small."""
    for size in (plan.size, SMALL):
        tall = plan.tall(size)
        headroom = max(0, plan.deck - 1 - tall)
        most_levels = 1 + headroom // max(SMALL, tall - 1)
        columns = max(1, min(count, plan.span(rung)[1] // WIDTHS[size]))
        if columns * most_levels >= count:
            break
    columns = max(columns, ceil(count / most_levels))
    levels = ceil(count / columns)
    rise = min(tall, headroom // max(1, levels - 1))
    width = WIDTHS[size]
    first = max(width // 2, plan.x(rung) - width * (columns - 1) // 2)
    spots = (divmod(at, columns) for at in range(count))
    return [
        _Place(first + width * column, plan.deck - 1 - rise * level, size)
        for level, column in spots
    ]


def _places(plan: Plan, scene: Scene) -> dict[int, _Place]:
    """By seat, the highest first, so that no feet are drawn over a face. The mover is on top."""
    board = scene.board
    standing = [seat for seat in board.seats if board.pawns[seat]]
    standing.sort(key=lambda seat: seat == scene.mover)
    places: dict[int, _Place] = {}
    for rung in {board.rungs[seat] for seat in standing}:
        seats = [seat for seat in standing if board.rungs[seat] == rung]
        places.update(zip(seats, _pile(plan, rung, len(seats)), strict=True))
    return dict(sorted(places.items(), key=lambda each: (each[1].floor, each[0] == scene.mover)))


class PawnPainter:
    """Draws the figures of one scene, and what they say."""

    def __init__(self, canvas: Canvas, plan: Plan, scene: Scene, words: Wording) -> None:
        self._canvas = canvas
        self._plan = plan
        self._scene = scene
        self._words = words
        self._places = _places(plan, scene)
        self._falling = scene.falling[0] if scene.falling else None
        self._taken: set[tuple[int, int]] = set()
        """The cells that hold a figure or words."""

    def paint(self) -> None:
        scene = self._scene
        standing = {seat: at for seat, at in self._places.items() if seat != self._falling}
        for seat, place in standing.items():
            self._draw_pawn(seat, place)
        for seat, (x, floor, size) in standing.items():
            if seat != scene.hopping:
                self._figures(size).draw_shirt(seat, x, floor)  # Again, over another's ears.
        if scene.mover in self._places:
            self._draw_claim(scene.mover)
        for seat, tag in enumerate(scene.tags):
            if tag and seat != self._falling:
                said = tag._replace(text=f" {self._words.names[seat]}:{tag.text}")
                place = self._place_of(seat)
                self._say(place, self._top(place) - 1, said)
        if scene.falling:
            self._draw_fall(*scene.falling)

    def _figures(self, size: int) -> Figures:
        return Figures(self._canvas, self._words, size, flat=self._plan.area.flat)

    def _place_of(self, seat: int) -> _Place:
        plan = self._plan
        return self._places.get(seat) or _Place(plan.x(plan.rungs), plan.deck - 1, plan.size)

    def _top(self, place: _Place) -> int:
        return place.floor - self._plan.tall(place.size)

    def _draw_pawn(self, seat: int, place: _Place) -> None:
        scene = self._scene
        x, floor, size = place
        figures = self._figures(size)
        pose: Pose = "cheer" if scene.board.rungs[seat] == self._plan.rungs else "stand"
        if seat == scene.hopping:
            figures.draw(seat, x + self._plan.spacing // 2, floor - 1, "step")
        elif seat in scene.teetering:
            figures.draw(seat, x, floor, "teeter", is_mirrored=scene.leans_left)
        else:
            figures.draw(seat, x, floor, pose)
        self._keep_clear(place)

    def _keep_clear(self, place: _Place) -> None:
        width = WIDTHS[place.size]
        for y in range(self._top(place), place.floor + 1):
            self._taken.update(_cells(place.x - width // 2, y, width))

    def _draw_claim(self, mover: int) -> None:
        claims = self._scene.claims
        place = self._places[mover]
        top = self._top(place)
        if len(claims) > 1:
            self._canvas.put(place.x, top - 1, "▼", "accent")
        elif claims:
            mouth = top + 1 if self._plan.tall(place.size) > SMALL else top
            self._say(place, mouth, Span(f" {claims[0]}! ", f"{self._words.colours[mover]} chip"))

    def _draw_fall(self, seat: int, done: float) -> None:
        plan = self._plan
        start = self._place_of(seat)
        landing = max(plan.left, min(plan.right - 2, start.x))
        x = round(start.x + min(1, 3 * done) * (landing - start.x))
        floor = round(start.floor + done * done * (plan.area.height + plan.size // 2 - start.floor))
        beat = round(done * 9)
        pose: Pose = "fall" if beat > 2 else "teeter"
        self._figures(start.size).draw(seat, x, floor, pose, is_mirrored=beat % 2 == 1)
        cry = Span(f" {tr('Ciao ciao!')} ", "accent chip")
        place = _Place(x, floor, start.size)
        self._keep_clear(place)
        self._say(place, min(floor - 2, plan.area.height - 2), cry)

    def _say(self, speaker: _Place, y: int, said: Span) -> None:
        """Beside or above a figure, as near to row `y` as it hides nothing."""
        area = self._plan.area
        reach = WIDTHS[speaker.size] // 2 + 2
        width = cell_len(said.text)
        right = speaker.x + reach
        left = max(0, speaker.x - reach - width + 1)
        above = max(0, min(area.width - width, speaker.x - width // 2))
        sides = [right, left] if right + width <= area.width else [left]
        rows = [*range(max(0, y), -1, -1), *range(max(0, y) + 1, self._plan.deck)]
        rows += range(self._plan.deck + 1, area.height - 1)
        spots = [(x, row) for row in rows for x in (above, *sides)]
        free = (spot for spot in spots if self._taken.isdisjoint(_cells(*spot, width)))
        x, row = next(free, (sides[0], rows[0]))
        self._taken.update(_cells(x, row, width))
        self._canvas.put(x, row, said.text, said.style, "paper")


def _cells(x: int, y: int, width: int) -> Iterable[tuple[int, int]]:
    return ((column, y) for column in range(x, x + width))
