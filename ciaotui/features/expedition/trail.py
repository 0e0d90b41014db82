"""An expedition's path: a rope over the jungle, and the strangers who wait below it."""

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import Figures
from ciaotui.art.jungle import scenery
from ciaotui.art.portraits import WIDTH, strangers_pixels
from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import Line, Span, fit, line, width_of
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.progress import YOU, Expedition

_FACE_ROWS = 5
_CONFETTI = ("red", "yellow", "blue", "teal", "violet")
_EYES = [["paint-y", "paint-k", "", "", "paint-y", "paint-k"]] * 2


def _strangers(canvas: Canvas, expedition: Expedition, xs: list[int], y: int, flat: bool) -> None:
    """Draws the strangers. Those who are yet to be met show only their eyes."""
    for at, (meeting, x) in enumerate(zip(expedition.meetings, xs, strict=True)):
        if at > expedition.beaten:
            canvas.stamp(x - len(_EYES[0]) // 2, 2 * (y + _FACE_ROWS - 1), _EYES, flat=flat)
            continue
        canvas.stamp(x - WIDTH // 2, 2 * y, strangers_pixels(meeting.stranger), flat=flat)
        label = f" ✓ {meeting.name} " if meeting.is_beaten else f" {meeting.name} "
        style = "wrongly_doubted" if meeting.is_beaten else "accent chip"
        canvas.put(x - len(label) // 2, y + _FACE_ROWS, label, style, "paper")


def trail(expedition: Expedition, words: Wording, area: Area) -> list[Line]:
    width, height, flat = area
    heading = line(" ", Span(says.title(expedition), "heading"))
    hearts = says.hearts(expedition)
    top = line(fit(heading, width - width_of(hearts) - 1), hearts, " ", style="on-sky")
    height -= 1
    size = max(1, min(4, height - _FACE_ROWS - 2))
    faces_at = height - _FACE_ROWS - 1
    rope = max(size, faces_at - 1 - height // 8)
    cliff = max(0, min(width // 8, width - 5 * (WIDTH - 1) - 3))
    far = width - cliff
    canvas = scenery(width, height, left=0, right=far, ledge=rope, depth=height - rope, flat=flat)
    canvas.put(0, rope, ("══╪═" * width)[:far], "rope")
    canvas.put(width - 2, rope - 1, "⚑", "accent")
    count = len(expedition.meetings)
    xs = [round((at + 0.5) * far / count) for at in range(count)]
    _strangers(canvas, expedition, xs, faces_at, flat)
    figures = Figures(canvas, words, size, flat=flat)
    y = 2 * (rope - size)
    if expedition.is_won:
        for x in range(1, width, 3):
            canvas.put(x, x * x // 7 % rope, "*", _CONFETTI[x % len(_CONFETTI)])
        figures.draw(YOU, width - 7, y, "cheer")
    elif expedition.is_over:
        figures.draw(YOU, xs[expedition.beaten], y, "fall")
    else:
        figures.draw(YOU, xs[expedition.beaten], y)
    return [top, *canvas.lines()]
