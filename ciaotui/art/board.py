"""The ladder in a frame, or above one line of standings."""

from functools import lru_cache

from ciaotui.art.boxes import Area, box
from ciaotui.art.ladder import ladder
from ciaotui.art.scene import Scene
from ciaotui.art.scoreboard import scoreline
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part
from ciaotui.wording import Wording

_ladder = lru_cache(maxsize=32)(ladder)


def framed_ladder(
    scene: Scene, words: Wording, area: Area, title: Part = "", foot: Part = ""
) -> list[Line]:
    if area.height < 3:
        return []
    rows = _ladder(scene, words, Area(area.width - 2, area.height - 2, area.flat))
    return box(rows, area, title or tr("Ladder"), foot, padding=0)


def ladder_with_scores(scene: Scene, words: Wording, area: Area) -> list[Line]:
    rows = _ladder(scene, words, area._replace(height=area.height - 1)) if area.height > 1 else []
    return [*rows, scoreline(scene, words, area.width)]
