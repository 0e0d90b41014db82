"""The pictures on the home screen."""

from collections.abc import Sequence
from functools import lru_cache

from ciaotui.art.boxes import Area, middled
from ciaotui.art.jungle import scenery
from ciaotui.art.ladder import ladder
from ciaotui.art.scene import Scene
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, fit, line
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.wording import Wording

_WORD = ("▄▀▀▀ █ ▄▀▀▄ ▄▀▀▄", "█    █ █▄▄█ █  █", "▀▄▄▄ █ █  █ ▀▄▄▀")


def title(area: Area, invitation: str, *, only_ascii: bool) -> list[Line]:
    rows = [line(Span(row, "red"), "    ", Span(row, "yellow")) for row in _WORD]
    if only_ascii:
        rows = [[], line("C I A O   C I A O", style="heading"), []]
    if invitation:
        rows.append(line(" ", invitation, " ", style="accent chip", action="accept"))
    else:
        rows.append(line(tr("Roll in secret. Say a number. Be believed, or fall."), style="dim"))
    rows = [*middled(rows, area.height), *([] for _ in range(area.height))]
    return [line(fit(row, area.width, "^"), style="on-sky") for row in rows]


@lru_cache(maxsize=2)
def backdrop(area: Area) -> list[Line]:
    """What stands behind a dialog."""
    width, height, flat = area
    depth = height // 3
    edge = width // 12
    return scenery(
        width, height, left=edge, right=width - edge, ledge=height // 2, depth=depth, flat=flat
    ).lines()


def on_the_ladder(players: Sequence[Player], area: Area) -> list[Line]:
    """These players, spread along the usual ladder."""
    if area.height < 4:
        return []
    board = Board.opening(Rules(), len(players))._replace(rungs=(2, 6, 4, 8, 0)[: len(players)])
    return ladder(Scene(board), Wording(players), area)
