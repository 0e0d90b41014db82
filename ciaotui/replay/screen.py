"""The replay: five tabs around one cursor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Protocol, runtime_checkable

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import ContentSwitcher

from ciaotui.art.boxes import Area, centred
from ciaotui.auditing.frames import Eyes
from ciaotui.auditing.report import audit_blocks
from ciaotui.auditing.story import for_chat
from ciaotui.base.errors import UsageError
from ciaotui.base.feature import later
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, at_most, fit, line, sentence, width_of
from ciaotui.base.threads import Progress, in_thread
from ciaotui.replay.board import BoardTab
from ciaotui.replay.cursor import Cursor
from ciaotui.replay.timeline import Scrubber, Timeline, turn_at
from ciaotui.rules.game import Game
from ciaotui.tui.local import attempt
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.modals.working import ProgressView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

if TYPE_CHECKING:
    from ciaotui.coach.coaching import Coaching
    from ciaotui.coach.histories import Histories

_TITLES = {
    "board": Phrase("Board"),
    "audit": Phrase("Audit"),
    "turns": Phrase("Turns"),
    "chances": Phrase("Chances"),
    "coach": Phrase("Coach"),
}
TABS = tuple(_TITLES)
_NONE_FOUND = {
    ("lie", 1): Phrase("No lie after this turn."),
    ("lie", -1): Phrase("No lie before this turn."),
    ("doubt", 1): Phrase("No doubt after this turn."),
    ("doubt", -1): Phrase("No doubt before this turn."),
    ("crossing", 1): Phrase("No crossing after this turn."),
    ("crossing", -1): Phrase("No crossing before this turn."),
}
_SPEEDS = (0.5, 1, 2, 4, 8)
_SEEKING = {
    "step",
    "step_turn",
    "seek_end",
    "ask_for_turn",
    "jump",
    "jump_back",
    "play",
    "speed",
    "explore",
}


@runtime_checkable
class _FollowsCursor(Protocol):
    def follow(self, cursor: Cursor) -> None: ...


@runtime_checkable
class _AwaitsCoaching(Protocol):
    def fill_in(self, coaching: "Coaching") -> None: ...


class ReplayScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("t", "guess(False)", N_("truth")),
        Binding("l", "guess(True)", N_("lie")),
        Binding("right", "step(1)", N_("step"), key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("down,full_stop", "step_turn(1)", N_("turn"), key_display="↑↓"),
        Binding("up,comma", "step_turn(-1)"),
        Binding("pagedown", "scroll_text(1)", N_("more"), key_display="PgDn"),
        Binding("pageup", "scroll_text(-1)"),
        Binding("home", "seek_end(-1)", N_("to the start"), show=False),
        Binding("end", "seek_end(1)", N_("to the end"), show=False),
        Binding("g", "ask_for_turn", N_("go to a turn by its number"), show=False),
        Binding("l", "jump('lie')", N_("next lie")),
        Binding("d", "jump('doubt')", N_("next doubt"), show=False),
        Binding("c", "jump('crossing')", N_("next crossing"), show=False),
        Binding("b,backspace", "jump_back", N_("the lie, doubt or crossing before"), show=False),
        Binding("space", "play", N_("play"), tooltip=N_("play or pause")),
        Binding(
            "plus,equals_sign", "speed(1)", N_("faster, or slower"), key_display="+ -", show=False
        ),
        Binding("minus", "speed(-1)"),
        Binding("v", "view", N_("view"), tooltip=N_("whose knowledge to show")),
        Binding("x", "explore", N_("explore"), tooltip=N_("this turn on the analysis board")),
        Binding("e", "export", N_("export")),
        Binding("s", "share", N_("share the result"), show=False),
        Binding("tab", "next_tab(1)", N_("next tab; or press its number"), show=False),
        Binding("shift+tab", "next_tab(-1)"),
        *(Binding(str(number), f"open_tab({name!r})") for number, name in enumerate(TABS, 1)),
        Binding("q", "leave"),
    ]
    about = Phrase(
        "Click or drag the timeline. Its marks: · truth, ▲ a bluff that got through,"
        " ▼ a lie that was caught, ● a truth that was doubted, × an X shown, ? a"
        " hidden roll. In the table's view you are asked, before each reveal, whether"
        " it is the truth or a lie."
    )

    def __init__(
        self,
        game: Game,
        turn: int = 0,
        *,
        source: Path | None = None,
        histories: "Callable[[], Histories] | None" = None,
    ) -> None:
        """`histories` says whose habits the coach may show, and from which games."""
        super().__init__()
        self.rules = game.rules
        self.cursor = Cursor(game)
        self.cursor.to_claim(turn)
        self._source = source
        self._histories = histories
        self._is_public = game.has_hidden_rolls
        self._tab = "board"
        self._surroundings: object = None
        """What the tabs and the key bar were last drawn for. A seek seldom changes it."""
        self._landmark = "lie"
        self._coaching: Coaching | None = None
        self._progress: ProgressView | None = None
        self._player: Timer | None = None
        self._speed: float = 1
        self._switcher = ContentSwitcher(BoardTab(id="board"), initial="board")

    def body(self) -> ComposeResult:
        yield Drawing(self._paint_tabs, id="tabs")
        yield self._switcher
        yield Scrubber(Timeline(self.cursor).paint, id="timeline")

    def on_mount(self) -> None:
        self._show()

    @property
    def _would_spoil(self) -> bool:
        return self.cursor.eyes != "all" and self._tab != "board"

    @property
    def _has_timeline(self) -> bool:
        return self._tab in ("board", "chances") and not self._would_spoil

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "guess":
            return self._tab == "board" and self.cursor.is_quizzing
        if action == "export":
            return self.base_app.has_files
        if action == "explore" and "analysis" not in self.base_app.named_screens:
            return False
        if action == "scroll_text":
            return self._switcher.current == "chances"
        return self._has_timeline or action not in _SEEKING

    def _show(self) -> None:
        tab = self._switcher.visible_content
        if isinstance(tab, _FollowsCursor):
            tab.follow(self.cursor)
        self.query_one("#timeline", Drawing).show()
        surroundings = tab, self._tab, self.cursor.eyes, self.cursor.is_quizzing
        if surroundings != self._surroundings:
            self._surroundings = surroundings
            self.query_one("#tabs", Drawing).show()
            self.show_keys()

    def _sought(self) -> None:
        self._stop()
        self._show()

    def _stop(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None

    def on_screen_suspend(self) -> None:
        self._stop()

    def _paint_tabs(self, area: Area) -> list[Line]:
        tabs = []
        for number, name in enumerate(TABS, 1):
            label = f" {number} {_TITLES[name]} " if area.width >= 80 else f" {_TITLES[name]} "
            style = "accent chip" if name == self._tab else "dim"
            tabs.append(Span(label, style, f"open_tab({name!r})"))
        room = area.width - width_of(tabs)
        view = line(self._view_in_words(), " ", action="view")
        return [line(tabs, fit(at_most(view, room), room, ">"))]

    def _view_in_words(self) -> Line:
        eyes = self.cursor.eyes
        if isinstance(eyes, int):
            return sentence("view: {name}'s", name=self.cursor.words.name(eyes))
        if eyes == "table":
            return line(tr("view: the table's"))
        return line(tr("view: known rolls") if self._is_public else tr("view: all rolls"))

    @work(exclusive=True)
    async def _switch(self) -> None:
        """A tab is made when it is first shown, so that the first frame waits for none of them."""
        name = "spoiler" if self._would_spoil else self._tab
        self.query_one("#timeline").display = self._has_timeline
        self.set_focus(None)
        if name in ("chances", "coach") and not self._progress:
            self._begin_coaching()
        if name == "chances" and not self._coaching:
            name = "working"
        if not self._switcher.query(f"#{name}"):
            await self._switcher.add_content(self._make(name))
        self._switcher.current = name
        tab = self._switcher.get_child_by_id(name)
        self.set_focus(tab if tab.can_focus else None)
        if self._coaching and isinstance(tab, _AwaitsCoaching):
            tab.fill_in(self._coaching)
        self._show()

    def _make(self, name: str) -> Widget:
        game = self.cursor.game
        if name == "audit":
            return Report(audit_blocks(game), id=name, classes="card")
        if name == "turns":
            from ciaotui.replay.turns import TurnsTab

            return TurnsTab(game, id=name)
        if name == "spoiler":
            warning = line(
                tr("This would give the game away. Press v to show all rolls."), action="view"
            )
            return Drawing(partial(centred, [warning]), id=name)
        if name == "working":
            assert self._progress
            return self._progress
        if name == "chances":
            from ciaotui.replay.chances import ChancesTab

            assert self._coaching
            return ChancesTab(self.cursor, self._coaching, id=name)
        from ciaotui.replay.coach import CoachTab

        return CoachTab(game, self._histories, id=name)

    def _begin_coaching(self) -> None:

        self._progress = ProgressView(tr("Working out this game"), id="working")
        self._coach(self._progress.note)

    @work(group="coaching")
    async def _coach(self, progress: Progress) -> None:
        from ciaotui.coach.coaching import Coaching

        game = self.cursor.game
        self._coaching = await in_thread(lambda: Coaching(game, progress))
        self._switch()

    def action_open_tab(self, name: str) -> None:
        self._tab = name
        self._stop()
        self._switch()

    def action_next_tab(self, step: int) -> None:
        self.action_open_tab(TABS[(TABS.index(self._tab) + step) % len(TABS)])

    def action_view(self) -> None:
        views: list[Eyes] = ["all", "table", *self.cursor.game.board.seats]
        following = views[(views.index(self.cursor.eyes) + 1) % len(views)]
        self.cursor.eyes = "all" if self._would_spoil else following
        self._switch()

    def action_show_turn(self, number: int) -> None:
        self.cursor.to_claim(number)
        self.action_open_tab("board")

    def action_step(self, step: int) -> None:
        if self._tab == "chances":
            self.action_step_turn(step)
        else:
            self.cursor.step(step)
            self._sought()

    def action_step_turn(self, step: int) -> None:
        seek = self.cursor.to_result if self._tab == "chances" else self.cursor.to_claim
        seek(self.cursor.frame.number + step)
        self._sought()

    def action_scroll_text(self, pages: int) -> None:

        self.query_one("#weighing", Report).turn_pages(pages)

    def action_seek_end(self, end: int) -> None:
        self.cursor.to_result(self.cursor.turns if end > 0 else 0)
        self._sought()

    def on_scrubber_dragged(self, drag: Scrubber.Dragged) -> None:
        self.cursor.to_result(turn_at(drag.x, self.cursor.turns, drag.width))
        self._sought()

    def on_mouse_scroll_down(self) -> None:
        if self._tab == "board":
            self.action_step_turn(1)

    def on_mouse_scroll_up(self) -> None:
        if self._tab == "board":
            self.action_step_turn(-1)

    def action_jump(self, landmark: str, step: int = 1) -> None:
        self._landmark = landmark
        if not self.cursor.jump(landmark, step):
            self.notice = str(_NONE_FOUND[landmark, step])
        self._sought()

    def action_jump_back(self) -> None:
        self.action_jump(self._landmark, -1)

    def action_guess(self, lie: bool) -> None:
        self.cursor.guess(lie)
        self._sought()

    def action_play(self) -> None:
        if self._player:
            self._stop()
            return
        if self.cursor.at_end:
            self.cursor.seek(0)
        self._player = self.set_interval(0.9 / self._speed, self._tick)
        self._show()

    def _tick(self) -> None:
        self.cursor.step(1)
        if self.cursor.at_end or self.cursor.is_quizzing:
            self._stop()
        self._show()

    def action_speed(self, step: int) -> None:
        self._speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, _SPEEDS.index(self._speed) + step))]
        self.notice = tr("Playing speed: {speed}×", speed=self._speed)
        if self._player:
            self._stop()
            self.action_play()

    @work
    async def action_ask_for_turn(self) -> None:

        turns = self.cursor.turns

        def turn_of(typed: str) -> int:
            if not typed.isdecimal() or int(typed) > turns:
                raise UsageError(tr("Type a number from 0 to {turns}.", turns=turns))
            return int(typed)

        number = await self.app.push_screen_wait(Ask(tr("Go to a turn"), tr("Which one?"), turn_of))
        if number is not None:
            self.cursor.to_claim(number)
            self._sought()

    def action_retry(self, turn: int, seat: int) -> None:
        from ciaotui.replay.coach import Retry

        assert self._coaching
        [decision] = [each for each in self._coaching.by_turn[turn] if each.seat == seat]
        self.app.push_screen(Retry(self.cursor.game, decision))

    def action_explore(self) -> None:

        game = self.cursor.game
        turn = self.cursor.frame.turn
        board = turn.before if turn else game.first_board
        self.app.push_screen(
            self.base_app.named_screens["analysis"](board, players=game.start.players)
        )

    def action_export(self) -> None:
        export = later("tui.modals.exporting:export_with_dialogs")
        attempt(self, export, self.cursor.game, self._source)

    def action_share(self) -> None:

        self.app.push_screen(Copying(tr("Share the result"), for_chat(self.cursor.game)))
