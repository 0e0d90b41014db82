"""The table: the one screen that every game is played on, alone, at one keyboard or over SSH."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import blank
from ciaotui.auditing.ending import running_score
from ciaotui.base.blocks import paragraphs
from ciaotui.base.keyboard_layouts import ANY_KEY, seats_meant
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.rules.view import SeenTurn
from ciaotui.table.commands import Skip
from ciaotui.table.prompts.animation import Step, showing
from ciaotui.table.prompts.current import moment_of
from ciaotui.table.prompts.prompt import Aside, Kind, Prompt, Role
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.snapshot import Play
from ciaotui.tui.table import margins
from ciaotui.tui.table.animator import Animator
from ciaotui.tui.table.panel import Panel
from ciaotui.tui.table.stage import Stage
from ciaotui.tui.widgets.board import Banner, BoardView
from ciaotui.tui.widgets.drawing import Drawing, Unscrolled
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

_PANEL_HEIGHT = 7
_WIDE_HEIGHT = 8
_WIDE_PANEL = 82
"""The panel's width in app.tcss."""
_ANIMATED_LINES = 4
_IDLE_SECONDS = 0.15


class TableScreen(Stage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "read_log", N_("the whole log"), key_display="↑", show=False)
    ]
    about = Phrase(
        "The ladder shows each player's pawn, the reserve beside the name, and the"
        " fallen in the jungle. Numbers in brackets mark where a claim would land,"
        " and ✓ who has answered. Every move is saved at once."
    )
    guards_input = True

    def __init__(self, prompter: Prompter) -> None:
        super().__init__(prompter)
        self._game = self.play.game
        self._animator = Animator(self.play.view)
        self._question: object = None
        self._bell_moment = ""
        self._aside: Aside | None = None
        self._panel = Drawing(id="prompt")
        self._log = Drawing(id="log")
        self._below = Unscrolled(self._panel, self._log, id="below")
        self._banner = Banner()
        self._board = BoardView()
        self._footnote = Drawing(id="footnote")

    @property
    def play(self) -> Play:
        assert self.snapshot.play
        return self.snapshot.play

    @property
    def _history(self) -> tuple[SeenTurn, ...]:
        """The log must not tell how an animation ends."""
        history = self.play.view.history
        return history[:-1] if self._animator.step else history

    def body(self) -> ComposeResult:
        yield self._animator
        yield self._banner
        yield self._board
        yield self._below
        yield self._footnote

    def on_mount(self) -> None:
        # While someone reads the first prompt, rather than on the key that ends the game.
        self.set_timer(_IDLE_SECONDS, partial(import_module, "ciaotui.tui.table.ending"))

    def is_over(self) -> bool:
        if self.play.game != self._game:
            return True
        has_ended = self.play.ending is not None
        return has_ended and not self._animator.has_more(self.play.view)

    def show(self) -> None:
        play = self.play
        self._animator.catch_up(play.view, self.words)
        step = self._animator.step
        if step:
            self.prompt = self._animated(step)
        elif self.prompt.kind is Kind.CUP:
            return  # It has a screen of its own.
        self._aside = self.prompt.aside
        self._note_question()
        self._show_board()
        rival = None if step else self.snapshot.players[play.view.board.mover].bot
        self._banner.announce(self.prompt.headline, self.words)
        prompt = self._with_last_reveal(self.prompt)
        panel = Panel(prompt, self.words, rival, has_banner=self.has_banner)
        self._make_room_for(panel)
        self._panel.show(panel.paint)
        if self._aside:
            self._log.show(partial(margins.aside, self._aside))
        else:
            self._log.show(partial(margins.log, self._history, self.words))
        if self.snapshot.is_hosted:
            self._footnote.show(partial(margins.footnote, self.snapshot))

    def _animated(self, step: Step) -> Prompt:
        """The text keeps its place as it grows."""
        shown = showing(step, len(self.play.view.history), self.prompt)
        lines = [*step.lines, *blank(_ANIMATED_LINES - len(step.lines))]
        aside = self._aside if self._aside and self._aside.stays else None
        return replace(shown, lines=lines, aside=aside)

    def _with_last_reveal(self, prompt: Prompt) -> Prompt:
        """With animations off, it stays in sight until the next claim."""
        view = self.play.view
        if self.base_app.pace or view.claim or prompt.face:
            return prompt
        if not view.history or not view.history[-1].shown:
            return prompt
        return replace(prompt, lines=[self.words.turn(view.history[-1]), *prompt.lines])

    def _show_board(self) -> None:
        play = self.play
        assert self.prompt.scene
        # A bot's cry must not come before the die is seen.
        is_too_soon = self._animator.step and (not self.prompt.face or play.ending)
        may_talk = self.base_app.settings.chatter and not is_too_soon
        scene = margins.tagged(self.prompt.scene, self.snapshot, with_remarks=may_talk)
        score = running_score(play.score, self.words, self.app.size.width * 2 // 3)
        self._board.show(scene, self.words, None if play.ending else score)

    def _make_room_for(self, panel: Panel) -> None:
        """The ladder gives way, so that neither the prompt nor its aside loses its end."""
        width = self.app.size.width
        if self.is_tiny:
            return
        if self.has_class("-wide"):
            self._panel.styles.height = "100%"
            aside = margins.aside_height(self._aside, width - _WIDE_PANEL)
            self._below.styles.height = max(_WIDE_HEIGHT, panel.least_height(_WIDE_PANEL), aside)
            return
        height = max(_PANEL_HEIGHT, panel.least_height(width))
        self._panel.styles.height = height
        least = max(_PANEL_HEIGHT + 1, height + margins.aside_height(self._aside, width))
        self._below.styles.height = least

    def _note_question(self) -> None:
        question = self.prompt.id, self._animator.step is None
        if question != self._question and self.is_active:
            self.base_app.input_filter.renew()
        self._question = question
        moment = moment_of(self.snapshot)
        if self.prompt.is_awaited and self.snapshot.is_hosted and moment != self._bell_moment:
            self._bell_moment = moment
            self._ring_bell()

    def _ring_bell(self) -> None:
        if self.base_app.settings.bell:
            self.app.bell()
        if not self.is_active and isinstance(self.app.screen, BaseScreen):
            self.app.screen.notice = tr("The table is waiting for you. Esc goes back to it.")

    def on_animator_moved(self) -> None:
        self.follow()

    def keys_in_use(self) -> list[Binding]:
        """The keys, with those that no binding can list."""
        bindings = super().keys_in_use()
        if self._animator.step:
            return [Binding(ANY_KEY, "", tr("skips")), *bindings]
        if any(choice.doubter is not None for choice in self.prompt.choices):
            return [
                Binding("f20", "", tr("doubt, or not"), key_display=tr("your key")),
                *bindings,
            ]
        return bindings

    def take_key(self, event: events.Key) -> bool:
        if self.is_tiny or event.key in self.active_bindings:
            return super().take_key(event)
        return self._takes_as_doubt(event) or super().take_key(event) or self._takes_any_key()

    def _takes_as_doubt(self, event: events.Key) -> bool:
        doubts = {each.doubter: each for each in self.prompt.choices if each.doubter is not None}
        if not doubts or not event.character or not event.is_printable:
            return False
        meant = seats_meant(event.character, self.words.names, self.words.letters)
        if not meant and event.key in ("b", "d") and event.key not in self._keyed_choices():
            self.notice = tr("To doubt, press the key beside your name. Enter goes on.")
            return True
        if len(meant) > 1:
            self.notice = tr("That key could be either of two players'. Press your number.")
        elif meant and (choice := doubts.get(min(meant))):
            self.action_choose(choice.id)
        return bool(meant)

    def _takes_any_key(self) -> bool:
        if not self.prompt.with_role(Role.MAIN):
            self.base_app.input_filter.note_tap()
        if not self._animator.step:
            return super().take_key(events.Key(ANY_KEY, None))
        self._animator.stop()
        self.prompter.connection.send(Skip())
        self.follow()
        return True

    def on_click(self) -> None:
        self._takes_any_key()

    def action_read_log(self) -> None:
        from ciaotui.tui.modals.reading import Reading

        told = [margins.logged(turn, self.words) for turn in reversed(self._history)]
        self.app.push_screen(Reading(tr("Log, the latest first"), paragraphs(told)))
