"""The table: the one screen that every game is played on, alone, at one keyboard or over SSH."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from ciaotui.art.boxes import blank
from ciaotui.auditing.ending import running_score
from ciaotui.base.blocks import paragraphs
from ciaotui.base.keyboard_layouts import ANY_KEY, seats_meant
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.rules.view import SeenTurn
from ciaotui.table.commands import Skip
from ciaotui.table.prompts.animation import Step, showing
from ciaotui.table.prompts.current import moment_of
from ciaotui.table.prompts.prompt import Aside, Prompt, Role, Show, ShowTells
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.snapshot import Play
from ciaotui.tui.table import margins
from ciaotui.tui.table.animator import Animator
from ciaotui.tui.table.layout import TablePicture
from ciaotui.tui.table.stage import Stage
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

PEEK_SECONDS = 1.5
_ANIMATED_LINES = 4
_IDLE_SECONDS = 0.15


class TableScreen(Stage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "read_log", N_("the whole log"), key_display="↑", show=False)
    ]
    about = Phrase(
        "Lit planks show where a claim would land. On the scoreboard, ● is a pawn left, ★ one"
        " across, and ✓ an answer given. Every move is saved at once."
    )
    guards_input = True

    def __init__(self, prompter: Prompter) -> None:
        super().__init__(prompter)
        self._game = self.play.game
        self._animator = Animator(self.play.view)
        self._question: object = None
        self._bell_moment = ""
        self._aside: Aside | None = None
        self._peeking: Timer | None = None
        self._table = Drawing()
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
        yield self._table
        yield self._footnote

    def on_mount(self) -> None:
        # While someone reads the first prompt, rather than on the key that ends the game.
        self.set_timer(_IDLE_SECONDS, partial(import_module, "ciaotui.tui.table.ending"))
        self.app.app_suspend_signal.subscribe(self, lambda _: self._look_away(), immediate=True)

    def is_over(self) -> bool:
        if not self.snapshot.play or self.play.game != self._game:
            return True
        has_ended = self.play.ending is not None
        return has_ended and not self._animator.has_more(self.play.view)

    def show(self) -> None:
        play = self.play
        self._animator.catch_up(play.view, self.words)
        step = self._animator.step
        if step:
            self.prompt = self._animated(step)
            self.prompter.stopwatch.start_later()
        if self.app.screen is not self or self.is_tiny:
            self.prompter.stopwatch.discard()
        self._aside = self.prompt.aside
        self._note_question()
        self._table.show(self._picture().paint)
        if self.snapshot.is_hosted:
            self._footnote.show(partial(margins.footnote, self.snapshot))

    def _picture(self) -> TablePicture:
        play = self.play
        snapshot = self.snapshot
        assert self.prompt.scene
        # A bot's cry must not come before the die is seen.
        is_too_soon = self._animator.step and (not self.prompt.face or play.ending)
        may_talk = self.base_app.settings.chatter and not is_too_soon
        score = running_score(play.score, self.words, self.app.size.width * 2 // 3)
        scene = margins.tagged(self.prompt.scene, snapshot, with_remarks=may_talk)
        is_alone = len(snapshot.mine) == 1 and not snapshot.is_shared
        return TablePicture(
            self._with_last_reveal(self.prompt),
            scene,
            self.words,
            self._history,
            title=None if play.ending else score,
            own_seat=snapshot.mine[0] if is_alone else None,
            is_peeking=self._peeking is not None,
        )

    def present(self, shown: Show | ShowTells) -> None:
        if shown is not Show.ROLL:
            super().present(shown)
            return
        self._stop_peeking()
        self._peeking = self.set_timer(PEEK_SECONDS, self._cover_die)
        self.follow()

    def _stop_peeking(self) -> None:
        if self._peeking:
            self._peeking.stop()
            self._peeking = None

    def _cover_die(self) -> None:
        if self._peeking:
            self._stop_peeking()
            self._table.show(self._picture().paint)

    def _look_away(self) -> None:
        self._cover_die()
        self.prompter.stopwatch.discard()

    def on_screen_suspend(self) -> None:
        self._look_away()

    def on_app_blur(self) -> None:
        self._look_away()

    def resized(self) -> None:
        self._stop_peeking()
        super().resized()

    def _animated(self, step: Step) -> Prompt:
        """The text keeps its place as it grows."""
        shown = showing(step, len(self.play.view.history), self.prompt)
        lines = [*step.lines, *blank(_ANIMATED_LINES - len(step.lines))]
        aside = self._aside if self._aside and self._aside.stays else None
        return replace(shown, lines=lines, aside=aside)

    def _with_last_reveal(self, prompt: Prompt) -> Prompt:
        """With animations off, it stays in sight until the next claim."""
        view = self.play.view
        if self.base_app.pace or view.claim or prompt.only_for:
            return prompt
        if not view.history or not view.history[-1].shown:
            return prompt
        return replace(prompt, lines=[self.words.turn(view.history[-1]), *prompt.lines])

    def _note_question(self) -> None:
        question = self.prompt.id, self._animator.step is None
        if question != self._question:
            self._stop_peeking()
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
        if not self.prompt.with_role(Role.MAIN) and not self.prompt.only_for:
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
