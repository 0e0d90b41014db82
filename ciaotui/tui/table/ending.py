"""The end of a game: each act in a panel, and then the result beside a menu."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ciaotui.art.boxes import Area
from ciaotui.art.podium import podium
from ciaotui.base.blocks import Block, layout, paragraphs
from ciaotui.base.language import N_, Phrase
from ciaotui.base.lines import Line, line, width_of
from ciaotui.coach.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.table.commands import SetMissionAside
from ciaotui.table.prompts.prompt import ENDING, Kind, Role, Show, ShowTells
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.snapshot import Ending
from ciaotui.tui.local import attempt
from ciaotui.tui.modals.exporting import export_with_dialogs
from ciaotui.tui.table import margins
from ciaotui.tui.table.layout import TablePicture
from ciaotui.tui.table.panel import Panel
from ciaotui.tui.table.stage import Stage
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Menu
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import Bindings

_LEAST_HEIGHT = 10
_LEAST_PODIUM = 6


class EndingScreen(Stage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("pagedown", "read_on(1)", N_("more"), key_display="PgDn", priority=True),
        Binding("pageup", "read_on(-1)", priority=True),
    ]
    about = Phrase("The game is over and saved. Guess whether its boldest claim was true.")
    guards_input = True

    def __init__(self, prompter: Prompter) -> None:
        super().__init__(prompter)
        self._game = self._ending.game
        self._prompt_id = ""
        self._blocks: list[Block] = []
        self._has_more = False
        self._report = Report(id="result")
        self._report.can_focus = False

    @property
    def _ending(self) -> Ending:
        assert self.snapshot.play and self.snapshot.play.ending
        return self.snapshot.play.ending

    def body(self) -> ComposeResult:
        yield Drawing(self._paint, id="podium")
        with Horizontal(id="ending", classes="card"):
            yield self._report
            yield Menu()
        yield Drawing(id="footnote")

    def is_over(self) -> bool:
        return self.prompt.kind not in ENDING or self._ending.game is not self._game

    def show(self) -> None:
        prompt = self.prompt
        is_closing = prompt.kind is Kind.CLOSE
        if prompt.id != self._prompt_id:
            self._prompt_id = prompt.id
            self.query_one("#podium").display = True
            self.query_one("#ending").display = is_closing
            self.set_focus(self.query_one("OptionList") if is_closing else None)
            self.base_app.input_filter.renew()
        self.query_one("#podium", Drawing).show()
        if is_closing:
            self._show_close()
        footnote = partial(margins.reactions, self.snapshot, self.words)
        self.query_one("#footnote", Drawing).show(footnote)

    def _paint(self, area: Area) -> list[Line]:
        prompt = self.prompt
        if prompt.kind is Kind.BOLD_CLAIM and prompt.scene:
            return TablePicture(
                prompt, margins.tagged(prompt.scene, self.snapshot), self.words
            ).paint(area)
        rows: list[Line] = []
        if prompt.kind is Kind.PODIUM and not self.is_tiny:
            panel = Panel(prompt, self.words)
            height = panel.least_height(area.width, area.height)
            rows = panel.paint(area._replace(height=height))
        return (
            podium(self._game.board, self.words, area._replace(height=area.height - len(rows)))
            + rows
        )

    def _show_close(self) -> None:
        """The podium gives way to the text, and what still does not fit can be scrolled."""
        blocks = paragraphs(self.prompt.lines)
        if blocks != self._blocks:
            self._blocks = blocks
            self._report.show(blocks)
        choices = self.prompt.with_role(Role.MAIN)
        menu = self.query_one(Menu)
        menu.show(self.menu_items(choices))
        if self.is_tiny:
            return
        width, height = self.app.size
        menu_width = min(width // 2, max(width_of(line(each.label)) for each in choices) + 7)
        rows = max(len(choices), len(layout(blocks, width - menu_width - 5)))
        most = height - (2 if self.snapshot.is_hosted else 1)
        needed = max(_LEAST_HEIGHT, rows + 2)
        self._has_more = needed > most
        self.show_keys()
        menu.styles.width = menu_width
        has_podium = needed + _LEAST_PODIUM <= most
        self.query_one("#podium").display = has_podium
        self.query_one("#ending").styles.height = needed if has_podium else most

    def take_key(self, event: events.Key) -> bool:
        """An Enter that is tapped through the ending must not start the next game too."""
        is_taken = super().take_key(event)
        if is_taken and event.key == "enter" and self.prompt.kind is Kind.CLOSE:
            self.base_app.input_filter.note_tap()
        return is_taken

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._has_more or action != "read_on"

    def action_read_on(self, pages: int) -> None:
        self._report.turn_pages(pages)

    @property
    def _saved_in(self) -> Path | None:
        return self.snapshot.keyboard.saved_in if self.snapshot.keyboard else None

    def _with_notes(self) -> Game:
        """The notes are in the file alone, so that no guest is sent them."""
        from ciaotui.log.keeping import with_saved_notes

        return with_saved_notes(self._game, self._saved_in)

    def present(self, shown: Show | ShowTells) -> None:
        if isinstance(shown, ShowTells):
            self._show_tells(shown.seat)
        elif shown is Show.REPLAY:
            self._replay()
        elif shown is Show.EXPORT and self.snapshot.keyboard:
            attempt(self, export_with_dialogs, self._with_notes(), self._saved_in)
        else:
            super().present(shown)

    def _show_tells(self, seat: int) -> None:
        from ciaotui.tui.evidence import TellsScreen

        assert self._ending.debriefs
        debrief = self._ending.debriefs[self._ending.coached.index(seat)]
        set_aside = partial(self.prompter.connection.send, SetMissionAside(seat))
        self.app.push_screen(TellsScreen(debrief, set_aside))

    def _replay(self) -> None:
        seats = self.snapshot.seats
        histories = Histories(
            self._game,
            self._ending.coached,
            earlier=self.snapshot.finished_games[:-1],
            local_seats=[at for at, seat in enumerate(seats) if seat.kind == "keyboard"],
            folder=self.base_app.folder,
            aliases=self.base_app.settings.aliases,
        )
        game = self._with_notes()
        self.app.push_screen(
            self.base_app.replay_screen(game, source=self._saved_in, histories=lambda: histories)
        )
