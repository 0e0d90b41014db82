"""An expedition's path: the strangers who were passed, the one in the way, and eyes in the dark."""

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import SMALL, USUAL, Figures
from ciaotui.art.jungle import scenery
from ciaotui.base.lines import Line, Span, fit, line, width_of
from ciaotui.base.pixel_art import Pose
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.progress import STRANGER, YOU, Expedition
from ciaotui.rules.players import Player
from ciaotui.wording import Wording

_EYES = [["paint-y", "paint-k", "", "", "paint-y", "paint-k"]] * 2


def _path(expedition: Expedition, you: Player, area: Area) -> Canvas:
    width, height, flat = area
    depth = height // 3
    floor = height - depth - 2
    canvas = scenery(
        width, height, left=width, right=width, ledge=floor + 1, depth=depth, flat=flat
    )
    size = USUAL if floor >= USUAL else SMALL
    room = width // (len(expedition.meetings) + 1)
    pose: Pose = "cheer" if expedition.is_won else "stand"
    for at, meeting in enumerate(expedition.meetings):
        figures = Figures(
            canvas, Wording([you, Player(meeting.stranger, meeting.stranger)]), size, flat=flat
        )
        x = room * (at + (at >= expedition.beaten)) + room // 2  # You have passed the beaten ones.
        if at > expedition.beaten:
            canvas.stamp(x - len(_EYES[0]) // 2, 2 * (floor - 2), _EYES, flat=flat)
        else:
            figures.draw(STRANGER, x, floor)
        if meeting.is_beaten:
            canvas.put(x - 1, floor + 1, " ✓ ", "wrongly_doubted chip")
    figures.draw(YOU, room * expedition.beaten + room // 2, floor, pose)
    return canvas


def trail(expedition: Expedition, you: Player, area: Area) -> list[Line]:
    heading = line(" ", Span(says.title(expedition), "heading"))
    hearts = says.hearts(expedition)
    top = line(fit(heading, area.width - width_of(hearts) - 1), hearts, " ", style="on-sky")
    return [top, *_path(expedition, you, area._replace(height=area.height - 1)).lines()]
