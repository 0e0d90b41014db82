"""The table: the one screen that every game is played on, alone, at one keyboard or over SSH."""

from functools import partial
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from ciaotui.layouts import seats_meant
from ciaotui.rules import events as ev
from ciaotui.rules.options import NUMBERS, Claim, X
from ciaotui.session import commands as c
from ciaotui.session.connection import Connection
from ciaotui.session.snapshot import Play
from ciaotui.study.tutorial import lesson_text, step_at
from ciaotui.threads import in_thread
from ciaotui.tui.table import margins
from ciaotui.tui.table.connection import PlaceScreen
from ciaotui.tui.table.cup import Cup
from ciaotui.tui.table.moment import Moment, moment_of
from ciaotui.tui.table.projector import Projector
from ciaotui.tui.table.prompts import Prompt, film_prompt
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.words.blocks import paragraphs
from ciaotui.words.ending import running_score

BEAT_SECONDS = 0.8
"""At one keyboard, everyone gets this long to look the mover in the eye."""

_OFFERS = {
    Moment.FILM: {"skip"},
    Moment.WAITING: set(),
    Moment.OWN_ROLL: {"claim", "ask_to_admit", "hint"},
    Moment.HAND_OVER: {"take_cup"},
    Moment.OWN_ANSWER: {"answer", "hint"},
    Moment.SHARED_ANSWER: {"toggle_doubt", "settle"},
    Moment.GUESS: {"guess"},
    Moment.STOOD_IN: {"wake"},
    Moment.UNSAVED: {"retry", "save_elsewhere"},
    Moment.LACKS_BOT: {"choose_bot"},
}
_ADMITTING = {"admit", "keep"}
_MOVES = _ADMITTING.union(*_OFFERS.values())
# With priority, a key acts before the next is let through the gate, and so on what it saw.
_Key = partial(Binding, priority=True)


class TableScreen(PlaceScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        _Key("1", "claim(1)", "say it", key_display="1-4"),
        *(_Key(str(n), f"claim({n})") for n in NUMBERS[1:]),
        _Key("x,0", "ask_to_admit", "show an X", tooltip="show a real X, and lose your pawn"),
        _Key("b,left", "answer('believe')", "believe"),
        _Key("d,right", "answer('doubt')", "doubt"),
        _Key("t,left", "guess('truth')", "truth"),
        _Key("l,right", "guess('lie')", "lie"),
        _Key("h", "hint", "hint"),
        _Key("f20", "toggle_doubt(-1)", "doubt, or not", key_display="your letter"),
        _Key("space", "skip", "skips", key_display="any key"),
        _Key("space", "wake", "takes your seat back", key_display="any key"),
        _Key("enter", "take_cup", "take the cup"),
        _Key("enter", "settle", "settle it"),
        _Key("enter", "admit", "show it"),
        _Key("escape", "keep", "no"),
        _Key("enter", "retry", "try again"),
        _Key("e", "save_elsewhere", "save elsewhere"),
        _Key("enter", "choose_bot", "choose a bot"),
        Binding("escape", "leave", "leave"),
        Binding("up", "read_log", "the whole log", key_display="↑", show=False),
    ]
    about = (
        "The ladder shows each player's pawn, the reserve beside the name, and the fallen in the"
        " jungle. Numbers in brackets mark where a claim would land, and ✓ who has answered."
        " Every move is saved at once."
    )
    is_wary = True

    def __init__(self, connection: Connection, *, guided: bool = False) -> None:
        super().__init__(connection)
        self._guided = guided
        self._game = self.play.game
        self._projector = Projector(self.play.view)
        self._question: object = None
        self._moment = Moment.WAITING
        self._doubting: frozenset[int] = frozenset()
        self._is_admitting = False
        self._hint = ""
        self.set_class(guided, "-guided", update=False)
        self.set_class(self.snapshot.addresses is not None, "-hosted", update=False)

    @property
    def play(self) -> Play:
        assert self.snapshot.play
        return self.snapshot.play

    def body(self) -> ComposeResult:
        yield self._projector
        yield BoardView()
        with Vertical(id="below"):
            yield Drawing(id="prompt")
            yield Drawing(id="log")
        yield Drawing(id="footnote")

    def is_over(self) -> bool:
        if self.play.game != self._game:
            return True
        return self.play.ending is not None and not self._projector.has_more(self.play.view)

    def show(self) -> None:
        play = self.play
        words = self.words
        self._projector.catch_up(play.view, words)
        shot = self._projector.shot
        self._ask(Moment.FILM if shot else moment_of(self.snapshot))
        prompt = self.query_one("#prompt", Drawing)
        history = play.view.history
        if shot:
            prompt.show(partial(film_prompt, shot, len(history)))
            history = history[:-1]  # The log must not tell how the film ends.
        else:
            state = self._doubting, self._is_admitting
            prompt.show(Prompt(self._moment, self.snapshot, play, words, *state).paint)
        # A bot's cry must not come before the die is seen.
        may_talk = self.base_app.settings.chatter and (
            not shot or (bool(shot.face) and not play.ending)
        )
        scene = shot.scene if shot else margins.scene_of(play)
        scene = margins.tagged(scene, self.snapshot, with_remarks=may_talk)
        title = None if play.ending else running_score(play.score, words, self.size.width * 2 // 3)
        self.query_one(BoardView).show(scene, words, title or "Ladder")
        lesson = lesson_text(len(history)) if self._guided else None
        advice = ("Hint", self._hint) if self._hint else lesson
        margin = (
            partial(margins.advice, *advice) if advice else partial(margins.log, history, words)
        )
        self.query_one("#log", Drawing).show(margin)
        if self.snapshot.addresses:
            footnote = partial(margins.footnote, self.snapshot, words)
            self.query_one("#footnote", Drawing).show(footnote)

    def _ask(self, moment: Moment) -> None:
        """What was typed or chosen for one question never carries over to the next."""
        question = moment, self.play.turn, self.play.asked, self.snapshot.mine
        if question == self._question:
            return
        self._question = question
        self._moment = moment
        self._doubting = frozenset()
        self._is_admitting = False
        self._hint = ""
        self.show_keys()
        if self.is_active:
            self.base_app.input_filter.renew()
        elif any(isinstance(screen, Cup) for screen in self.app.screen_stack):
            self.base_app.return_to(self)
        is_called = self.play.asked and moment is not Moment.FILM
        if is_called and self.snapshot.addresses:
            self._call()

    def _call(self) -> None:
        if self.base_app.settings.bell:
            self.app.bell()
        if not self.is_active and isinstance(self.app.screen, BaseScreen):
            self.app.screen.notice = "The table is waiting for you. Esc goes back to it."

    def on_projector_moved(self) -> None:
        self.follow()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in _MOVES:
            return super().check_action(action, parameters)
        if self.is_tiny:
            return False
        if action == "hint" and not self.play.may_ask_for_hint:
            return False
        if action == "ask_to_admit" and not self.snapshot.rules.admit_x:
            return False
        return action in (_ADMITTING if self._is_admitting else _OFFERS[self._moment])

    def on_key(self, event: events.Key) -> None:
        """For the keys that no binding can list: any key at all, and players' own letters."""
        if self.is_tiny or event.key in self.active_bindings:
            return
        if self._moment is Moment.SHARED_ANSWER and event.character and event.is_printable:
            meant = seats_meant(event.character, self.words.names, self.words.letters)
            if len(meant) > 1:
                event.prevent_default()
                self.notice = "That key could be either of two players'. Press your number."
            elif meant:
                self.action_toggle_doubt(meant.pop())
        else:
            self.on_click()

    def on_click(self) -> None:
        if self._moment is Moment.FILM:
            self.action_skip()
        elif self._moment is Moment.STOOD_IN:
            self.action_wake()

    def _is_taught(self, choice: Claim | ev.Answer) -> bool:
        lesson = step_at(self.play.view) if self._guided else None
        if lesson and choice != lesson.choice(self.play.view):
            self.notice = lesson.nudge(self.play.view)
            return False
        return True

    def action_claim(self, claim: Claim) -> None:
        if self._is_taught(claim):
            self.send(c.Claim(self._game, self.play.turn, self.play.asked[0], claim))

    def action_ask_to_admit(self) -> None:
        self._set_admitting(True)

    def action_keep(self) -> None:
        self._set_admitting(False)

    def action_admit(self) -> None:
        self._set_admitting(False)
        self.action_claim(X)

    def _set_admitting(self, is_admitting: bool) -> None:
        self._is_admitting = is_admitting
        self.base_app.input_filter.renew()
        self.show_keys()
        self.show()

    def action_take_cup(self) -> None:
        play = self.play
        assert play.roll

        def claimed(claim: Claim | None) -> None:
            if claim:
                self.send(c.Claim(play.game, play.turn, play.asked[0], claim))

        self.app.push_screen(Cup(play.view.board, play.roll, self.words), claimed)

    def action_answer(self, answer: c.Reply) -> None:
        if self._is_taught(answer):
            self.send(c.Answer(self._game, self.play.turn, self.play.asked[0], answer))

    def action_toggle_doubt(self, seat: int) -> None:
        if seat in self.play.asked:
            self._doubting ^= {seat}
            self.show()

    def action_leave(self) -> None:
        if self._doubting:
            self._doubting = frozenset()
            self.base_app.input_filter.renew()
            self.show()
        else:
            super().action_leave()

    def action_settle(self) -> None:
        if self.base_app.input_filter.shown_for < BEAT_SECONDS:
            return
        for seat in self.play.asked:
            answer: c.Reply = "doubt" if seat in self._doubting else "believe"
            self.connection.send(c.Answer(self._game, self.play.turn, seat, answer))
        self.follow()

    def action_guess(self, guess: ev.Guess) -> None:
        self.send(c.Guess(self._game, self.play.turn, self.snapshot.mine[0], guess))

    def action_skip(self) -> None:
        self._projector.stop()
        self.send(c.Skip())

    def action_wake(self) -> None:
        self.send(c.TakeSeatBack())

    def action_retry(self) -> None:
        self.send(c.RetrySave())

    @work
    async def action_save_elsewhere(self) -> None:
        from ciaotui.tui.table.errands import save_elsewhere

        await save_elsewhere(self.base_app, self.connection)

    @work
    async def action_choose_bot(self) -> None:
        from ciaotui.tui.table.errands import choose_bot

        if (seat := self.play.lacks_bot) is not None:
            await choose_bot(self.snapshot.seats[seat].chair, self.base_app, self.connection)

    def action_read_log(self) -> None:
        from ciaotui.tui.modals.reading import Reading

        history = self.play.view.history[: -1 if self._projector.shot else None]
        told = [margins.logged(turn, self.words) for turn in reversed(history)]
        self.app.push_screen(Reading("Log, the latest first", paragraphs(told)))

    def action_hint(self) -> None:
        if not self._hint and self.send(c.Hint(self._game, self.play.turn, self.play.asked[0])):
            self._hint = "Working it out…"
            self.show()
            self._work_out_hint(self._question, self.play)

    @work
    async def _work_out_hint(self, question: object, play: Play) -> None:
        def work_out() -> str:
            from ciaotui.review.coach import dilemma_in
            from ciaotui.words.advice import hint

            dilemma, exact = dilemma_in(
                play.view._replace(seat=self.snapshot.mine[0], roll=play.roll)
            )
            return hint(dilemma, is_exact=exact)

        hint = await in_thread(work_out)
        if question == self._question:
            self._hint = hint
            self.show()
