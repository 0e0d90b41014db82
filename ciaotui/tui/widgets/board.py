"""The ladder and the scoreboard, as the table, the replay and the puzzles all show them."""

from dataclasses import dataclass
from functools import lru_cache, partial

from textual import events
from textual.app import ComposeResult
from textual.message import Message

from ciaotui.art.banner import banner
from ciaotui.art.boxes import Area, box
from ciaotui.art.ladder import ladder, place_at
from ciaotui.art.scene import Headline, Scene
from ciaotui.art.scoreboard import ScoreboardState, scoreboard, scoreline
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, line
from ciaotui.tui.widgets.drawing import Drawing, Unscrolled


@lru_cache(maxsize=32)
def _scoreboard(standing: ScoreboardState, words: Wording, area: Area) -> list[Line]:
    if area.height == 1:
        return [scoreline(standing.board, words, area.width)]
    room = Area(area.width - 3, area.height - 2, area.flat)
    lines = [line(" ", row) for row in scoreboard(standing, words, room)]
    return box(
        lines,
        area,
        tr("Scoreboard"),
        tr("{goal} across wins", goal=standing.board.rules.goal),
        padding=0,
    )


@lru_cache(maxsize=32)
def _ladder(scene: Scene, words: Wording, title: tuple[Span, ...] | None, area: Area) -> list[Line]:
    width, height, flat = area
    if title is None:
        return ladder(scene, words, area)
    lines = ladder(scene, words, Area(width - 2, height - 2, flat))
    return box(lines, area, list(title), padding=0)


class BoardView(Unscrolled):
    @dataclass
    class Clicked(Message):
        seat: int
        rung: int

    def __init__(self) -> None:
        super().__init__()
        self._ladder = Drawing(id="ladder")
        self._scoreboard = Drawing(id="scoreboard")
        self._shown: tuple[Scene, Wording, Line] | None = None

    def compose(self) -> ComposeResult:
        yield self._ladder
        yield self._scoreboard

    def show(self, scene: Scene, words: Wording, title: Line | None = None) -> None:
        title = title or line(tr("Ladder"))
        if (scene, words, title) != self._shown:
            self._shown = scene, words, title
            self._ladder.show(partial(self._paint_ladder, scene, words, title))
            self._scoreboard.show(partial(_scoreboard, ScoreboardState.of(scene), words))

    def on_click(self, event: events.Click) -> None:
        if not self._shown or event.widget is not self._ladder:
            return
        scene, words, _ = self._shown
        frame = 0 if self.screen.has_class("-compact") else 1
        width, height = self._ladder.size
        area = Area(width - 2 * frame, height - 2 * frame)
        x, y = event.screen_offset - self._ladder.region.offset
        self.post_message(self.Clicked(*place_at(scene.board, words, area, x - frame, y - frame)))

    def _paint_ladder(self, scene: Scene, words: Wording, title: Line, area: Area) -> list[Line]:
        if self.screen.has_class("-tiny"):
            return []
        is_bare = self.screen.has_class("-compact")
        return _ladder(scene, words, None if is_bare else tuple(title), area)


class Banner(Drawing):
    """The claim in large letters, on a large screen."""

    def announce(self, headline: Headline | None, words: Wording) -> None:
        self.show(partial(banner, headline, words) if headline else lambda area: [])
