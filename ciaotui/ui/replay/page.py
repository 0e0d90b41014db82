"""The replay: five tabs around one cursor."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from ciaotui.errors import UsageError
from ciaotui.lines import Line, Span, at_most, fit, line, width_of
from ciaotui.review.frames import Eyes
from ciaotui.rules.game import Game
from ciaotui.threads import in_thread
from ciaotui.ui.page import Key, Page
from ciaotui.ui.replay.board import BoardTab
from ciaotui.ui.replay.cursor import Cursor
from ciaotui.ui.replay.tabs import AuditTab, Tab, TurnsTab
from ciaotui.ui.replay.timeline import Graph, Scrubber, Timeline
from ciaotui.ui.screens.dialogs import Ask
from ciaotui.ui.widgets.boardpanels import is_compact
from ciaotui.ui.widgets.boxes import centred, progress
from ciaotui.ui.widgets.lists import cycled
from ciaotui.ui.widgets.panel import Panel

if TYPE_CHECKING:
    from ciaotui.review.coach import Coaching, Decision

TABS = ("Board", "Audit", "Turns", "Chances", "Coach")
_SPEEDS = (0.5, 1, 2, 4, 8)


class Replay(Page):
    about = (
        "Click or drag the timeline. Its marks: · truth, ▲ a bluff that got through, ▼ a lie that"
        " was caught, ● a truth that was doubted, × an X shown, ? a hidden roll. In the table's"
        " view you are asked, before each reveal, whether it is the truth or a lie."
    )

    def __init__(
        self,
        game: Game,
        turn: int = 0,
        *,
        export: Callable[[], object] | None = None,
        play_on: "Callable[[Decision], object] | None" = None,
    ) -> None:
        super().__init__()
        self.cursor, self.rules, self._export, self.play_on = (
            Cursor(game),
            game.rules,
            export,
            play_on,
        )
        self.cursor.to_claim(turn)
        self._board, self._tab_name = BoardTab(self), TABS[0]
        self._tabs: dict[str, Tab] = {
            "Board": self._board,
            "Audit": AuditTab(self),
            "Turns": TurnsTab(self),
        }
        self._head, self._graph_panel = (
            Panel(self._paint_head),
            Scrubber(self._paint_graph, self.cursor, self.stop),
        )
        self._timeline = Scrubber(Timeline(self.cursor).paint, self.cursor, self.stop)
        self._is_public = game.has_hidden_rolls
        self._graph: Graph | None = None
        self._solved: float | None = None
        self._player: Timer | None = None
        self._speed: float = 1

    @property
    def _tab(self) -> Tab | None:
        """None while it would spoil the game, or is being worked out."""
        return (
            self._tabs.get(self._tab_name)
            if self.cursor.eyes == "all" or self._tab_name == "Board"
            else None
        )

    def show_turn(self, number: int) -> None:
        self._tab_name = "Board"
        self.cursor.to_claim(number)

    def stop(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None
        self.redraw()

    on_screen_suspend = stop

    def _play(self) -> None:
        def tick() -> None:
            self.cursor.step(1)
            self.redraw()
            if self.cursor.at_end or self.cursor.is_quizzing:
                self.stop()

        self.stop()
        if self.cursor.at_end:
            self.cursor.seek(0)
        self._player = self.set_interval(0.9 / self._speed, tick)

    def _change_speed(self, step: int) -> None:
        self._speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, _SPEEDS.index(self._speed) + step))]
        self.notice = f"Playing speed: {self._speed}×"
        if self._player:
            self._play()

    def _open_tab(self, name: str) -> None:
        self._tab_name = name
        self.stop()
        if name not in self._tabs and self._solved is None:
            self._solved = 0
            self.run_worker(self._coach())

    async def _coach(self) -> None:
        def work() -> "Coaching":
            from ciaotui.review.coach import Coaching

            return Coaching(self.cursor.game, partial(setattr, self, "_solved"))

        ticker = self.set_interval(0.1, self.redraw)
        coaching = await in_thread(work)
        ticker.stop()
        from ciaotui.ui.replay.coaching import ChancesTab, CoachTab

        self._graph = Graph(self.cursor, coaching)
        self._tabs.update(Chances=ChancesTab(self, coaching), Coach=CoachTab(self, coaching))
        self.redraw()

    def _change_view(self) -> None:
        views: list[Eyes] = ["all", "table", *self.cursor.game.board.seats]
        self.cursor.eyes = cycled(views, self.cursor.eyes, 1) if self._tab else "all"

    def _ask_for_turn(self) -> None:
        turns = self.cursor.turns

        def accept(typed: str) -> None:
            if not typed.isdecimal() or int(typed) > turns:
                raise UsageError(f"Type a number from 0 to {turns}.")
            self.cursor.to_claim(int(typed))

        self.shell.open(Ask("Go to a turn", f"Which of the {turns}?", accept))

    def _jump(self, kind: str, step: int) -> None:
        if not self.cursor.jump(kind, step):
            self.notice = f"No {kind} {'after' if step > 0 else 'before'} this turn."

    def _share(self) -> None:
        from ciaotui.ui.screens.sharing import Sharing

        self.shell.open(Sharing(self.cursor.game))

    def _seeking_keys(self) -> list[Key]:
        cursor = self.cursor
        keys = [
            Key("right", "step", partial(cursor.step, 1), cap="←→"),
            Key("left", "", partial(cursor.step, -1), False),
            Key("down pagedown .", "turn", partial(cursor.step_turn, 1), cap="↑↓"),
            Key("up pageup ,", "", partial(cursor.step_turn, -1), False),
            Key("home", "to the start", partial(cursor.seek, 0), False),
            Key("end", "to the end", partial(cursor.to_result, cursor.turns), False),
            Key("g", "go to a turn by its number", self._ask_for_turn, False),
        ]
        for kind in ("lie", "doubt", "crossing"):
            letter, label = kind[0], f"next {kind}; with Shift, the one before"
            keys.append(Key(letter, label, partial(self._jump, kind, 1), False))
            keys.append(Key(letter.upper(), "", partial(self._jump, kind, -1), False))

        def stopping(key: Key) -> Key:
            def act() -> None:
                self.stop()
                key.action()

            return key._replace(action=act)

        return [
            *map(stopping, keys),
            Key("space", "pause", self.stop) if self._player else Key("space", "play", self._play),
            Key("+ =", "play faster, or slower", partial(self._change_speed, 1), False, "+ -"),
            Key("-", "", partial(self._change_speed, -1), False),
        ]

    def keys(self) -> list[Key]:
        tab = self._tab
        keys = tab.keys() if tab else []
        keys += self._seeking_keys() if tab and tab.has_timeline else []
        keys.append(Key("v", "view", self._change_view))
        keys += [Key("e", "export", self._export)] if self._export else []
        keys.append(Key("s", "share the result", self._share, False))
        keys.append(
            Key(
                "tab",
                "next tab; or press its number",
                lambda: self._open_tab(cycled(TABS, self._tab_name, 1)),
                False,
            )
        )
        keys.append(
            Key("shift+tab", "", lambda: self._open_tab(cycled(TABS, self._tab_name, -1)), False)
        )
        keys += [
            Key(f"{n} tab{n}", "", partial(self._open_tab, name), False)
            for n, name in enumerate(TABS, 1)
        ]
        return [*keys, Key("q", "", self.leave, False)]

    def pick(self, number: int) -> None:
        if self._tab:
            self._tab.pick(number)

    def panels(self) -> list[Widget]:
        return [self._head, *self._board.panels(), self.sheet, self._graph_panel, self._timeline]

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        head, rest = Region(0, 0, width, height).split_horizontal(1)
        regions: dict[Widget, Region] = {self._head: head}
        if self._tab and self._tab.has_timeline:
            rest, regions[self._timeline] = rest.split_horizontal(-2)
            if self._tab is self._board:
                return regions | self._board.regions(rest, compact=is_compact(width, height))
            rest, regions[self._graph_panel] = rest.split_horizontal(
                max(10, min(20, rest.height - 7))
            )
        return regions | {self.sheet: rest}

    def paint(self, width: int, height: int) -> list[Line]:
        if self._tab:
            return self._tab.paint(width, height)
        if self.cursor.eyes != "all":
            warning = line("This would give the game away. Press v to show all rolls.", key="v")
            return centred([warning], width, height)
        return centred([line("Working out this game"), progress(self._solved or 0)], width, height)

    def _paint_graph(self, width: int, height: int) -> list[Line]:
        return self._graph.paint(width, height, flat=self.shell.flat) if self._graph else []

    def _paint_head(self, width: int, height: int) -> list[Line]:
        tabs, eyes = line(), self.cursor.eyes
        for n, name in enumerate(TABS, 1):
            label = f" {n} {name} " if width >= 80 else f" {name} "
            tabs.append(Span(label, "accent chip" if name == self._tab_name else "dim", f"tab{n}"))
        views = {"all": "known rolls" if self._is_public else "all rolls", "table": "the table's"}
        whose = (
            line(self.cursor.words.name(eyes), "'s") if isinstance(eyes, int) else line(views[eyes])
        )
        room = width - width_of(tabs)
        return [
            line(
                tabs,
                fit(at_most(line(Span("view: ", "dim"), whose, " ", key="v"), room), room, ">"),
            )
        ]
