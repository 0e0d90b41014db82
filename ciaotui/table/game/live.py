"""One live game. A move counts only once it is saved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ciaotui.base.errors import IllegalMove, SaveError
from ciaotui.base.language import tr
from ciaotui.bots.habits import Habits
from ciaotui.bots.styles import OWN, Bot, is_known, make_bot, needs_solver, warm_up
from ciaotui.log.savefile import SaveFile
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import Claim, Face
from ciaotui.rules.referee import answered, claimed, decide
from ciaotui.rules.view import View
from ciaotui.table.game.dice import generator, new_id, now, rolls
from ciaotui.table.mode import Mode

MakeRemoteBot = Callable[[str, str], Bot]
"""Takes a name that no other seat of any game has, and a style."""


class _Question(NamedTuple):
    """A question to a bot. A seat is asked once in a turn."""

    turn: int
    seat: int
    style: str


class LiveGame:
    def __init__(
        self,
        game: Game,
        save: SaveFile,
        *,
        seed: int | str | None = None,
        recall: Callable[[], Mapping[int, Habits]] = dict,
        die: Iterator[Face] | None = None,
        bots: Mapping[int, Bot] | None = None,
        mode: Mode | None = None,
        remote_bot: MakeRemoteBot | None = None,
    ) -> None:
        """`recall` gives what `reader` remembers of each seat.

        `remote_bot` makes the strong bots, if they are to think in another process.
        """
        self.game = game
        self.id = game.start.id or new_id()
        self.save = save
        self.seed = seed
        self.mode = mode or Mode()
        self._failure: SaveError | None = None
        self.progress = 0.0
        """How far `prepare` has come."""
        self.answers: dict[int, ev.Answer] = {}
        self.guesses: dict[int, ev.Guess] = {}
        """These and the answers stay secret, and unsaved, until all answers are in."""
        self._die = die or rolls(seed)
        # A seed promises the same game again, which memories of other games would break.
        self._recall = recall if seed is None else dict
        self._bots = {(seat, game.bots[seat]): bot for seat, bot in (bots or {}).items()}
        self._remote_bot = remote_bot
        self._unsaved: list[ev.Event] = []
        self._decided: dict[_Question, Claim | bool] = {}
        if not game.finished:
            self._record([])

    @property
    def save_error(self) -> str | None:
        """Why the last move could not be saved. Nothing happens until `retry` succeeds."""
        return str(self._failure) if self._failure else None

    def waiting_for(self) -> list[int]:
        """The people who must act before the game can go on."""
        return [seat for seat in self._asked() if not self.game.bots[seat]]

    def bots_asked(self) -> list[int]:
        return [seat for seat in self._asked() if self.game.bots[seat]]

    def seat_lacking_bot(self) -> int | None:
        """A seat whose style this version does not have."""
        for seat, style in enumerate(self.game.bots):
            if style and not is_known(style) and (seat, style) not in self._bots:
                return seat
        return None

    def is_ready(self, seat: int) -> bool:
        style = self.game.bots[seat]
        return (
            not needs_solver(style) or self._remote_bot is not None or (seat, style) in self._bots
        )

    def prepare(self, notify: Callable[[], object] = lambda: None) -> None:
        """Solve and recall what the strong bots need. It may run in a thread, beside the game."""

        def note(done: float) -> None:
            if round(done, 1) != self.progress:
                self.progress = round(done, 1)
                notify()

        for seat, style in enumerate(self.game.bots):
            if style and not self.is_ready(seat):
                bot = self._make_bot(seat, style)
                warm_up(bot, self.game.rules, len(self.game.names), seat, note)
                self._bots[seat, style] = bot

    def pending_decision(self) -> Callable[[], None] | None:
        """The decision that a user's bot or a remote one still owes. It gets a thread."""
        if self.save_error:
            return None
        for question in map(self._question_to, self.bots_asked()):
            is_remote = self._remote_bot is not None and needs_solver(question.style)
            if (question.style in OWN or is_remote) and question not in self._decided:
                return partial(self._decide, question, self.game.view(question.seat))
        return None

    def step(self) -> None:
        """Make the next move that waits for no person: a roll, a bot's claim, or the answers."""
        assert not self.waiting_for()
        game = self.game
        mover = game.board.mover
        if game.state.phase == "roll":
            self._play(ev.Rolled(mover, next(self._die), now()))
        elif game.state.phase == "claim":
            self.claim(mover, self._decision_of(mover))
        else:
            self._settle()

    def claim(self, seat: int, claim: Claim, took: float | None = None) -> None:
        self._play(claimed(seat, claim, now(), took))

    def answer(self, seat: int, answer: ev.Answer) -> None:
        if self.game.state.phase != "answer" or seat not in self.waiting_for():
            raise IllegalMove(tr("that seat is not asked for an answer"))
        if answer not in ev.ANSWERS:
            raise IllegalMove(tr("an answer is believe or doubt"))
        self.answers[seat] = answer

    def may_guess(self, seat: int) -> bool:
        is_open = self.game.state.phase == "answer" and seat not in self.guesses
        return is_open and self.game.board.is_out(seat)

    def guess(self, seat: int, guess: ev.Guess) -> None:
        if not self.may_guess(seat) or guess not in ("truth", "lie"):
            raise IllegalMove(tr("that seat has nothing to guess"))
        self.guesses[seat] = guess

    def note_hint(self, seat: int) -> None:
        self._play(ev.Hinted(seat, now()))

    def change_seat(self, seat: int, bot: str | None) -> None:
        self.answers.pop(seat, None)
        self._play(ev.SeatChanged(seat, bot, now()))

    def retry(self, elsewhere: Path | None = None) -> None:
        self.save.mend(elsewhere)
        self._record(self._unsaved)

    def close(self) -> None:
        self.save.close()

    def _asked(self) -> list[int]:
        board, phase, *_ = self.game.state
        if phase == "answer":
            return [seat for seat in board.doubters() if seat not in self.answers]
        return [board.mover] if phase == "claim" else []

    def _settle(self) -> None:
        game = self.game
        answers = dict(self.answers)
        for seat in self.bots_asked():
            answers[seat] = "doubt" if self._decision_of(seat) else "believe"
        move = answered(game.board, tuple(map(answers.get, game.board.seats)), now())
        if self.guesses:
            move = replace(move, guesses=tuple(map(self.guesses.get, game.board.seats)))
        self._play(move)

    def _question_to(self, seat: int) -> _Question:
        style = self.game.bots[seat]
        assert style
        return _Question(len(self.game.turns), seat, style)

    def _decide(self, question: _Question, view: View) -> None:
        bot = self._bot(question.seat, question.style)
        self._decided[question] = bot.doubt(view) if view.claim else bot.claim(view)

    def _decision_of(self, seat: int) -> Claim | bool:
        question = self._question_to(seat)
        if question not in self._decided:
            self._decide(question, self.game.view(seat))
        return self._decided.pop(question)

    def _bot(self, seat: int, style: str) -> Bot:
        if (seat, style) not in self._bots:
            self._bots[seat, style] = self._make_bot(seat, style)
        return self._bots[seat, style]

    def _make_bot(self, seat: int, style: str) -> Bot:
        if self._remote_bot and needs_solver(style):
            return self._remote_bot(f"{self.id} {seat}", style)
        memory = self._recall() if style == "reader" else None
        return make_bot(style, generator(self.seed, f"seat {seat}"), memory)

    def _play(self, move: ev.Move) -> None:
        if self.save_error:
            raise IllegalMove(tr("the game is paused until it can be saved"))
        self._record(decide(self.game.state, move))

    def _record(self, events: list[ev.Event]) -> None:
        try:
            self.save.append(events)
        except SaveError as error:
            self._failure = error
            self._unsaved = events
            return
        self._failure = None
        self._unsaved = []
        if events:
            self.game.apply(events)
        if self.game.state.phase != "answer":
            self.answers.clear()
            self.guesses.clear()
        if self.game.finished:
            self.close()
