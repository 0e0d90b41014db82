"""The replay: the whole game under one cursor, with the audit and the coach a key away."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import Area
from ciaotui.auditing.frames import Eyes
from ciaotui.auditing.report import glance_blocks, note_blocks, story_blocks, table_blocks
from ciaotui.base.blocks import paragraphs
from ciaotui.base.errors import UsageError
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, line, plain
from ciaotui.base.threads import in_thread
from ciaotui.replay.autoplay import Autoplay
from ciaotui.replay.cursor import Cursor, Selection
from ciaotui.replay.lanes import Lanes
from ciaotui.replay.layout import TABS, above_the_lanes, top_row
from ciaotui.rules.game import Game
from ciaotui.rules.notes import TITLE
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.local import LocalApp, attempt
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import Choose
from ciaotui.tui.modals.reading import Reading
from ciaotui.tui.shared_screens import MakesReplay
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

if TYPE_CHECKING:
    from ciaotui.coach.histories import Histories
    from ciaotui.replay.analysis import Analysis
    from ciaotui.replay.coach_tab import CoachTab
    from ciaotui.replay.what_if import WhatIfScreen

_NONE_FOUND = {
    ("lie", 1): Phrase("No lie after this turn."),
    ("lie", -1): Phrase("No lie before this turn."),
    ("doubt", 1): Phrase("No doubt after this turn."),
    ("doubt", -1): Phrase("No doubt before this turn."),
    ("crossing", 1): Phrase("No crossing after this turn."),
    ("crossing", -1): Phrase("No crossing before this turn."),
}
_FIRST_FRAME_SECONDS = 0.1
_ON_EVERY_TAB = {
    "open_tab",
    "next_tab",
    "view",
    "export",
    "share",
    "title",
    "keep",
    "leave",
    "dismiss",
    "show_turns",
    "pick_mistake",
    "press",
}
_SPOILER = Phrase("This would give the game away. Press v to show all rolls.")


def _analysis_of(game: Game) -> "Analysis":
    from ciaotui.replay.analysis import Analysis

    return Analysis(game)


class ReplayScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("right", "step(1)", N_("step"), key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("a,2", "open_tab('audit')", N_("audit")),
        Binding("f", "filter", N_("filter"), tooltip=N_("only someone's lies, or only doubts")),
        Binding("w", "what_if", N_("what if")),
        Binding("t", "guess(False)", N_("truth")),
        Binding("l", "guess(True)", N_("lie")),
        Binding("n", "note", N_("note"), tooltip=N_("write a note on this turn")),
        Binding("s", "share", N_("share"), tooltip=N_("share this turn, or the result")),
        Binding("t", "turning_point", N_("turning point")),
        Binding("t", "tables", N_("full tables")),
        Binding("down,full_stop", "step_turn(1)", N_("turn"), key_display="↑↓"),
        Binding("up,comma", "step_turn(-1)"),
        Binding("home", "seek_end(-1)", N_("to the start"), show=False),
        Binding("end", "seek_end(1)", N_("to the end"), show=False),
        Binding("g", "ask_for_turn", N_("go to a turn by its number"), show=False),
        Binding("l", "jump('lie')", N_("next lie")),
        Binding("d", "jump('doubt')", N_("next doubt"), show=False),
        Binding("c", "jump('crossing')", N_("next crossing"), show=False),
        Binding("b,backspace", "jump_back", N_("the lie, doubt or crossing before"), show=False),
        Binding("p", "follow_next", N_("follow a player"), show=False),
        Binding("space", "play", N_("play"), tooltip=N_("play or pause")),
        Binding(
            "plus,equals_sign", "speed(1)", N_("faster, or slower"), key_display="+ -", show=False
        ),
        Binding("minus", "speed(-1)"),
        Binding("v", "view", N_("view"), tooltip=N_("whose knowledge to show")),
        Binding("m", "next_note", N_("next note")),
        Binding("i", "title", N_("give the game a title"), show=False),
        Binding("k", "keep", N_("keep"), tooltip=N_("keep this game in your saves")),
        Binding("x", "explore", N_("explore"), tooltip=N_("this turn on the analysis board")),
        Binding("e", "export", N_("export")),
        Binding("tab", "next_tab(1)", N_("next tab"), show=False),
        Binding("shift+tab", "next_tab(-1)"),
        Binding("1,3,4", "open_tab('replay')"),  # The turns and the chances have these keys too.
        Binding("5", "open_tab('coach')"),
        Binding("q", "dismiss"),
    ]
    about = Phrase(
        "Click or drag the lanes, or click a name to follow it. A plain number is a claim that was"
        " believed. ▲ is a lie that got through, ▼ one that was caught, and ● a truth that was"
        " doubted. ◆ is the turning point, ! a mistake and ✎ a note."
    )

    def __init__(
        self,
        game: Game,
        turn: int = 0,
        *,
        source: Path | None = None,
        histories: "Callable[[], Histories] | None" = None,
        unhidden: Game | None = None,
    ) -> None:
        """`histories` says whose tells the coach may show, and from which games.

        `unhidden` is an unfinished game with its rolls. It is never shown, only kept.
        """
        super().__init__()
        self.rules = game.rules
        self.cursor = Cursor(game)
        self.cursor.to_claim(turn)
        self._source = source
        self._unhidden = unhidden
        self._histories = histories
        self._tab = "replay"
        self._came_from: str | None = None
        """The tab whose count led to these turns."""
        self._surroundings: object = None
        """What the tabs and the key bar were last drawn for. A seek seldom changes it."""
        self._landmark = "lie"
        self._analysis: Analysis | None = None
        self._wants_turning_point = False
        self._autoplay = Autoplay(self, self._tick)
        self._tabs = Drawing(self._paint_tabs, id="tabs")
        self._board = Drawing(self._paint_board)
        self._lanes = Lanes(self.cursor)
        self._report = Report(classes="card")
        self._reported: object = None
        self._coach: CoachTab | None = None
        self._what_if: WhatIfScreen | None = None

    def body(self) -> ComposeResult:
        self.resized()
        self._report.display = False
        yield from (self._tabs, self._board, self._lanes, self._report)

    def resized(self) -> None:
        graph = max(2, min(8, (self.app.size.height - 14) // 4 + 1))
        self._lanes.styles.height = len(self.cursor.game.names) + graph + 1

    def on_mount(self) -> None:
        self._show()
        self.set_timer(_FIRST_FRAME_SECONDS, self._analyse)

    @work
    async def _analyse(self) -> None:
        self._analysis = analysis = await in_thread(partial(_analysis_of, self.cursor.game))
        self._lanes.fill_in(analysis.chances, analysis.plain_chances, analysis.marks)
        if self._wants_turning_point:
            self.notice = ""
            self.action_turning_point()
        self._weigh_what_if()
        self._show()
        if self._tab == "coach":
            self._report_on_tab()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("export", "note", "title", "keep") and not self.base_app.has_files:
            return False
        if action == "keep":
            return self._is_from_elsewhere
        if action == "open_tab":
            return parameters != (self._tab,)
        if action in ("show_mistake", "what_if_better"):
            return bool(self._coach and self._coach.picked)
        if self._tab != "replay":
            is_audit = self._tab == "audit" and self.cursor.eyes == "all"
            return action in _ON_EVERY_TAB or (action == "tables" and is_audit)
        return {
            "guess": self.cursor.is_quizzing,
            "turning_point": self.cursor.eyes == "all",
            "tables": False,
            "note": self.cursor.eyes == "all",
            "next_note": bool(self.cursor.noted),
            "explore": self.base_app.analysis_screen is not None,
        }.get(action, True)

    def _show(self) -> None:
        self._board.show()
        self._lanes.show()
        surroundings = self._tab, self.cursor.eyes, self.cursor.is_quizzing
        if surroundings != self._surroundings:
            self._surroundings = surroundings
            self._tabs.show()
            self.show_keys()

    def _sought(self) -> None:
        self._wants_turning_point = False
        self._autoplay.stop()
        self._show()

    def on_screen_suspend(self) -> None:
        self._autoplay.stop()

    def _paint_board(self, area: Area) -> list[Line]:
        remarks = self._analysis.remarks(self.cursor) if self._analysis else []
        return above_the_lanes(self.cursor, remarks, area)

    def _paint_tabs(self, area: Area) -> list[Line]:
        return [top_row(self.cursor, self._tab, area.width)]

    def action_open_tab(self, name: str) -> None:
        self._tab = name
        self._came_from = None
        self._board.display = self._lanes.display = name == "replay"
        has_coach = name == "coach" and self.cursor.eyes == "all" and self._coach is not None
        self._report.display = name != "replay" and not has_coach
        if self._coach:
            self._coach.display = has_coach
        self.set_focus(self._coach if has_coach else None)
        if self._report.display:
            self.set_focus(self._report)
            self._report_on_tab()
        self._sought()

    def _report_on_tab(self) -> None:
        """Coming back to the same report, it is where it was left."""
        game = self.cursor.game
        wanted = self._tab, self.cursor.eyes == "all", self._tab == "coach" and bool(self._analysis)
        if wanted == self._reported:
            return
        self._reported = wanted
        if self.cursor.eyes != "all":
            self._report.show(paragraphs([line(_SPOILER, action="view")]))
        elif self._tab == "audit":
            more = tr("One game only hints at a habit. The coach looks for each person's tell.")
            link = paragraphs([line(more, style="link", action="open_tab('coach')")])
            self._report.show(
                [*glance_blocks(game), *link, *story_blocks(game), *note_blocks(game, game.turns)]
            )
        else:
            self._report.show(paragraphs([line(tr("Weighing every decision…"), style="dim")]))
            self._ask_the_coach()

    @work(exclusive=True, group="coach")
    async def _ask_the_coach(self) -> None:
        if self._analysis and not self._coach:
            from ciaotui.replay.coach_tab import CoachTab

            review = await in_thread(partial(self._analysis.review, self._histories))
            self._coach = CoachTab(review)
            self._coach.display = False
            await self.mount(self._coach, after=self._report)
            if self._tab == "coach":
                self.action_open_tab("coach")

    def action_pick_mistake(self, at: int) -> None:
        """A second click on a row leads to its turn."""
        if self._coach and not self._coach.pick(at):
            self.action_show_mistake()

    def action_show_mistake(self) -> None:
        if self._coach and (picked := self._coach.picked):
            self.action_show_turns(picked.turns)
            self.action_show_turn(picked.costliest)

    def action_what_if_better(self) -> None:
        if self._coach and (picked := self._coach.picked):
            self.action_show_turn(picked.costliest)
            self.action_what_if(picked.seat)

    def action_next_tab(self, step: int) -> None:
        self.action_open_tab(cycled(list(TABS), self._tab, step))

    def action_tables(self) -> None:
        self.app.push_screen(Reading(tr("Audit"), table_blocks(self.cursor.game)))

    def action_leave(self) -> None:
        """One step back: to the count that led here, to all turns, to the replay, or out."""
        if self._tab != "replay" or self._came_from or self.cursor.selection:
            back_to = self._came_from or "replay"
            self._select(None)
            self.action_open_tab(back_to)
        else:
            self.finish()

    def action_view(self) -> None:
        views: list[Eyes] = ["all", "table", *self.cursor.game.board.seats]
        is_guarded = self._tab != "replay" and self.cursor.eyes != "all"
        self.cursor.look_with("all" if is_guarded else cycled(views, self.cursor.eyes, 1))
        self.action_open_tab(self._tab)

    def _select(self, selection: Selection | None) -> None:
        self.cursor.selection = selection
        if selection and selection.numbers and self.cursor.eyes == "all":
            self.cursor.to_result(selection.numbers[0])
        self._sought()

    def action_show_turn(self, number: int) -> None:
        self.cursor.to_result(number)
        self._sought()

    def action_show_turns(self, numbers: Sequence[int]) -> None:
        came_from = self._tab
        self.action_open_tab("replay")
        self._came_from = came_from
        self._select(Selection(line(TABS[came_from]), tuple(numbers)) if len(numbers) > 1 else None)
        self.action_show_turn(numbers[0])

    @property
    def _followed(self) -> int | None:
        return self.cursor.selection.followed if self.cursor.selection else None

    def action_follow(self, seat: int | None) -> None:
        if seat is None or seat == self._followed:
            self.cursor.selection = None
        else:
            self.cursor.selection = self.cursor.turns_of(seat)
        self._sought()

    def action_follow_next(self) -> None:
        self.action_follow(cycled([None, *self.cursor.game.board.seats], self._followed, 1))

    @work
    async def action_filter(self) -> None:
        filters = self.cursor.filters()
        choices = {plain(each.title): each for each in filters.values()}
        dialog = Choose(tr("Show only"), [], choices, "".join(filters))
        if chosen := await self.app.push_screen_wait(dialog):
            self._select(chosen)

    def action_step(self, step: int) -> None:
        self.cursor.step(step)
        self._sought()

    def action_step_turn(self, step: int) -> None:
        cursor = self.cursor
        if not cursor.selection:
            cursor.to_claim(cursor.frame.number + step)
        elif cursor.jump(cursor.selection.numbers, step) and cursor.eyes == "all":
            cursor.to_result(cursor.frame.number)
        self._sought()

    def action_seek_end(self, end: int) -> None:
        self.action_show_turn(self.cursor.turns if end > 0 else 0)

    def on_lanes_dragged(self, drag: Lanes.Dragged) -> None:
        self.action_show_turn(drag.number)

    def on_mouse_scroll_down(self) -> None:
        if self._tab == "replay":
            self.action_step_turn(1)

    def on_mouse_scroll_up(self) -> None:
        if self._tab == "replay":
            self.action_step_turn(-1)

    def action_turning_point(self) -> None:
        """If it is not known yet, the cursor goes there when it is."""
        if self._analysis:
            self.action_show_turn(self._analysis.turning_point or 0)
        else:
            self._wants_turning_point = True
            self.notice = tr("Working out this game")

    def action_what_if(self, seat: int | None = None) -> None:
        from ciaotui.replay.what_if import WhatIfScreen

        cursor = self.cursor
        if not cursor.frame.turn:
            cursor.to_claim(1)
            self._sought()
        if turn := cursor.as_known():
            is_over = turn.number <= cursor.known
            self._what_if = WhatIfScreen(cursor.game, turn, is_over=is_over, seat=seat)
            self.app.push_screen(self._what_if)
            self._weigh_what_if()

    def _weigh_what_if(self) -> None:
        if self._analysis and self._what_if and self._what_if in self.app.screen_stack:
            self._what_if.fill_in(self._analysis.weighing(self._what_if.turn, self.cursor.eyes))

    def action_jump(self, landmark: str, step: int = 1) -> None:
        self._landmark = landmark
        cursor = self.cursor
        numbers = cursor.landmarks(landmark, cursor.eyes)
        if cursor.selection:
            numbers = sorted({*numbers} & {*cursor.selection.numbers})
        if (landmark, step) == ("lie", 1) and cursor.eyes != "all":
            self.notice = str(_SPOILER)
        elif not cursor.jump(numbers, step):
            self.notice = str(_NONE_FOUND[landmark, step])
        self._sought()

    def action_jump_back(self) -> None:
        self.action_jump(self._landmark, -1)

    def action_guess(self, lie: bool) -> None:
        self.cursor.guess(lie)
        self._sought()

    def action_play(self) -> None:
        if self._autoplay.is_on:
            self._autoplay.stop()
            return
        if self.cursor.at_end:
            self.cursor.seek(0)
        self._autoplay.start()
        self._show()

    def _tick(self) -> None:
        self.cursor.step(1)
        if self.cursor.at_end or self.cursor.is_quizzing:
            self._autoplay.stop()
        self._show()

    def action_speed(self, step: int) -> None:
        self._autoplay.change_speed(step)
        self.notice = tr("Playing speed: {speed}×", speed=self._autoplay.speed)

    @work
    async def action_ask_for_turn(self) -> None:
        def turn_of(typed: str) -> int:
            if not typed.isdecimal():
                raise UsageError(tr("Type a turn's number."))
            return int(typed)

        number = await self.app.push_screen_wait(Ask(tr("Go to a turn"), tr("Which one?"), turn_of))
        if number is not None:
            self.cursor.to_claim(number)
            self._sought()

    def action_explore(self) -> None:
        game = self.cursor.game
        turn = self.cursor.frame.turn
        board = turn.before if turn else game.first_board
        if self.base_app.analysis_screen:
            self.app.push_screen(self.base_app.analysis_screen(board, players=game.start.players))

    def action_export(self) -> None:
        from ciaotui.tui.modals.exporting import Moment, export_with_dialogs

        moment = Moment(self.cursor.frame.number)
        attempt(self, export_with_dialogs, self.cursor.game, self._source, moment)

    @work
    async def action_share(self) -> None:
        from ciaotui.replay.sharing import ways_to_share

        ways = ways_to_share(self, self.cursor, self._source, has_files=self.base_app.has_files)
        if not ways:
            self.notice = str(_SPOILER)
        elif share := await self.app.push_screen_wait(Choose(tr("Share"), [], ways)):
            share()

    def action_next_note(self) -> None:
        noted = self.cursor.noted
        following = (each for each in noted if each > self.cursor.frame.number)
        self.action_show_turn(next(following, noted[0]))

    def action_note(self) -> None:
        """At the start there is no turn, so it is the title."""
        attempt(self, self._write_note, self.cursor.frame.number)

    def action_title(self) -> None:
        attempt(self, self._write_note, TITLE)

    async def _write_note(self, app: LocalApp, place: int) -> None:
        from ciaotui.replay.noting import ask_for_note

        if written := await ask_for_note(app, self.cursor.game, self._source, place):
            self._source, notes = written
            self.cursor.game = self.cursor.game.with_notes(notes)
            self._surroundings = self._reported = None
            self.action_open_tab(self._tab)

    @property
    def _is_from_elsewhere(self) -> bool:
        """By its name alone, as the key bar asks often. Keeping a game twice does no harm."""
        source = self._source
        return not source or source.suffix != ".json" or source.parent != self.base_app.folder

    def action_keep(self) -> None:
        attempt(self, self._keep)

    async def _keep(self, app: LocalApp) -> None:
        from ciaotui.replay.noting import keep_a_copy

        self._source = await keep_a_copy(app, self._unhidden or self.cursor.game, self._source)
        self.show_keys()


replay_screen: MakesReplay = ReplayScreen
