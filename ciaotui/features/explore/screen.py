"""The analysis board."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import Area, box, centred, inside, progress
from ciaotui.art.ladder import rung_at
from ciaotui.art.scene import Scene
from ciaotui.base.blocks import grid_lines
from ciaotui.base.errors import UsageError
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, joined, line
from ciaotui.base.threads import in_thread
from ciaotui.bots.rivals import rival_name
from ciaotui.bots.simple import DOUBTS
from ciaotui.bots.styles import STYLES
from ciaotui.features.explore import editing
from ciaotui.features.explore import words as says
from ciaotui.features.explore.exploration import Exploration, position_named
from ciaotui.rules.board import Board
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS
from ciaotui.rules.players import Player
from ciaotui.rules.position import from_mover, from_text, legal, with_rules
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.local import FirstScreen, LocalApp, attempt
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.shared_screens import MakesAnalysis
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.wording import Wording

_RIVALS: list[str | None] = [None, *(style for style in STYLES if style in DOUBTS)]
_ENDGAME = 300
"""Positions that are solved exactly with three players or more. Line mode waits for more."""
_PATIENCE = 0.15
_LONGEST_NAME = 9


class ExploreScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("right", "step(1)", N_("move"), key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("down", "select(1)", N_("player"), key_display="↑↓"),
        Binding("up", "select(-1)"),
        Binding("r", "rival", N_("rival")),
        Binding("p", "play", N_("play on")),
        Binding("s", "share", N_("copy")),
        Binding("t", "type", N_("type")),
        Binding("plus,equals_sign", "pawns(1)", N_("pawns left"), key_display="+ -", show=False),
        Binding("minus", "pawns(-1)"),
        Binding("c", "cross", N_("put a pawn across"), show=False),
        Binding("u", "uncross", N_("take one back"), show=False),
        Binding("m", "give_die", N_("this player moves"), show=False),
        Binding("n", "seats", N_("more players"), show=False),
        Binding("q", "leave"),
    ]
    about = Phrase(
        "Pick a player, and click a rung to put their pawn there. Or paste a position. The table"
        " has the chance to win after each claim and answer, with the best play from there."
    )

    def __init__(
        self, board: Board, against: str | None = None, players: Sequence[Player] = ()
    ) -> None:
        super().__init__()
        self.rules = board.rules
        self._board = board
        self._against = against
        self._players = players
        self._seat = board.mover
        self._found: Exploration | None = None
        self._is_solving = False
        self._progress = 0.0

    @property
    def _words(self) -> Wording:
        seats = len(self._board.pawns)
        return Wording(self._players if len(self._players) == seats else says.players_of(seats))

    def body(self) -> ComposeResult:
        yield Drawing(self._paint_position, id="position")
        yield BoardView()
        yield Drawing(self._paint, id="worths")

    def on_mount(self) -> None:
        self._change(self._board)

    def _change(self, board: Board) -> None:
        try:
            self._board = legal(board)
        except UsageError as error:
            self.notice = str(error)
        self.rules = self._board.rules
        self._seat = min(self._seat, len(self._board.pawns) - 1)
        if len(self._board.pawns) > 2:
            self._against = None
        self.query_one(BoardView).show_scene(Scene(self._board, self._board.mover), self._words)
        self.query_one("#position", Drawing).show()
        if not self._is_solving:
            self._is_solving = True
            self._solve()

    def _paint_position(self, area: Area) -> list[Line]:
        return [line(" ", with_rules(self._board), style="bold", action="share")]

    def _repaint(self) -> None:
        self.query_one("#worths", Drawing).show()

    def _note_progress(self, done: float) -> None:
        self._progress = done

    def _show_progress(self) -> None:
        self._found = None
        self._repaint()

    @work
    async def _solve(self) -> None:
        """Solves one position at a time, and skips those that were passed meanwhile."""
        asked = None
        timer = self.set_interval(_PATIENCE, self._show_progress)
        while asked != (self._board, self._against):
            asked = self._board, self._against
            found = await in_thread(partial(Exploration.of, *asked, self._note_progress, _ENDGAME))
        timer.stop()
        self._found = found
        self._is_solving = False
        if self._against and not found.against:
            self.notice = str(says.NO_STYLE)
        self._repaint()

    def _paint(self, area: Area) -> list[Line]:
        room = inside(area)
        found = self._found
        if found and len(found.board.pawns) == len(self._board.pawns):
            doubters = found.board.doubters()
            shown = [self._seat] if self._seat in doubters else doubters[:1]
            is_roomy = room.width >= 76
            is_brief = not is_roomy or max(map(len, self._words.names)) > _LONGEST_NAME
            names = list(map(self._words.name, self._board.seats))
            if is_brief:
                names = [name._replace(text=self._words.letters[s]) for s, name in enumerate(names)]
            worths = says.worths(found, names, shown, decimals=int(is_roomy))
            rows = [says.chances(found, names), *grid_lines(worths, room.width)]
        else:
            rows = centred([line(tr("Solving")), progress(self._progress)], room)
        return box(rows, area, self._controls(), says.LEGEND, style="accent")

    def _controls(self) -> Line:
        def amount(title: str, count: int, less: str, more: str) -> Line:
            minus, plus = Span(" - ", "key chip", less), Span(" + ", "key chip", more)
            return line(title, " ", minus, f" {count} ", plus)

        seat = self._seat
        rival = rival_name(self._against) if self._against else tr("perfect play")
        parts = [
            line(self._words.short_name(seat, 12), action="select(1)"),
            amount(tr("pawns"), self._board.pawns[seat], "pawns(-1)", "pawns(1)"),
            amount(tr("across"), self._board.across(seat), "uncross", "cross"),
        ]
        if len(self._board.pawns) == 2:
            label = rival if self.has_class("-compact") else tr("rival: {rival}", rival=rival)
            parts.append(line(label, action="rival"))
        return joined(parts, "  ")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.base_app.has_files or action != "play"

    def on_click(self, click: events.Click) -> None:
        if isinstance(click.widget, BoardView):
            width, height = click.widget.size
            rung = rung_at(self._board, Area(width, height - 1, self.base_app.flat), click.screen_x)
            self._change(editing.on_rung(self._board, self._seat, rung))

    def on_paste(self, event: events.Paste) -> None:
        try:
            self._set_up(from_text(event.text, self._board.rules))
        except UsageError as error:
            self.notice = str(error)

    def action_step(self, step: int) -> None:
        rung = self._board.rungs[self._seat] + step
        self._change(editing.on_rung(self._board, self._seat, rung))

    def action_select(self, step: int) -> None:
        self._seat = (self._seat + step) % len(self._board.pawns)
        self._repaint()

    def action_pawns(self, more: int) -> None:
        self._change(editing.with_pawns(self._board, self._seat, more))

    def action_cross(self) -> None:
        self._change(editing.on_rung(self._board, self._seat, self._board.rules.ladder))

    def action_uncross(self) -> None:
        self._change(editing.uncrossed(self._board, self._seat))

    def action_give_die(self) -> None:
        self._change(self._board._replace(mover=self._seat))

    def action_seats(self) -> None:
        seats = cycled(list(range(MIN_SEATS, MAX_SEATS + 1)), len(self._board.pawns), 1)
        self._change(editing.with_seats(self._board, seats))

    def action_rival(self) -> None:
        if len(self._board.pawns) > 2:
            self.notice = str(says.NO_STYLE)
            return
        self._against = cycled(_RIVALS, self._against, 1)
        self._change(self._board)

    @work
    async def action_type(self) -> None:
        convert = partial(from_text, rules=self._board.rules)
        now = with_rules(self._board)
        ask = Ask(tr("A position"), tr("Type or paste it."), convert, now)
        if board := await self.app.push_screen_wait(ask):
            self._set_up(board)

    def _set_up(self, board: Board) -> None:
        """In another position, the seats are no longer those of the game's players."""
        if board != from_mover(self._board):
            self.notice = ""
            self._players = ()
            self._seat = 0
            self._change(board)

    def action_share(self) -> None:
        self.app.push_screen(Copying(tr("A position"), with_rules(self._board)))

    def action_play(self) -> None:
        attempt(self, self._play_on)

    async def _play_on(self, app: LocalApp) -> None:
        you = app.settings.you
        await sit_at(app, factory_of(app).practice(self._board, self._seat, you, self._against))


async def open_board(app: LocalApp) -> None:
    await app.push_screen_wait(ExploreScreen(Board.opening(app.settings.rules, 2)))


def first_screen(args: Namespace) -> FirstScreen:
    board, against = position_named(args)
    return lambda app: app.push_screen_wait(ExploreScreen(board, against))


analysis_screen: MakesAnalysis = ExploreScreen
