"""One live game. Every move is saved before any listener hears of it."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from ciaotui.bots.styles import SOLVING, STYLES, Bot, make_bot, warm_up
from ciaotui.errors import IllegalMove, SaveError
from ciaotui.record.savefile import SaveFile
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import Claim, Face
from ciaotui.rules.referee import answered, claimed, decide
from ciaotui.table.dice import generator, now, rolls
from ciaotui.table.memory import recall
from ciaotui.text import printable


class Table:
    def __init__(
        self,
        game: Game,
        save: SaveFile,
        *,
        seed: int | None = None,
        memories: Path | None = None,
        die: Iterator[Face] | None = None,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        """`memories` is the folder of games that `reader` may study."""
        self.game, self.save, self.seed = game, save, seed
        self.listeners: list[Callable[[], None]] = []
        self.trouble: str | None = None
        """Why the last move could not be saved. Nothing happens until `retry` succeeds."""
        self.progress = 0.0
        """How far `prepare` has come."""
        self._die = die or rolls(seed)
        # A seed promises the same game again, which memories of other games would break.
        self._memories = memories if seed is None else None
        self._bots = {(seat, game.bots[seat]): bot for seat, bot in (bots or {}).items()}
        self._answers: dict[int, ev.Answer] = {}
        self._unsaved: list[ev.Event] = []
        self._record([])

    @property
    def whereabouts(self) -> str:
        if not (self.save.path and os.path.lexists(self.save.path)):
            return "The game is not saved."
        return f"The game is saved in {printable(self.save.path)}."

    def waiting_for(self) -> list[int]:
        """The people who must act before the game can go on."""
        return [seat for seat in self._asked() if not self.game.bots[seat]]

    def bots_asked(self) -> list[int]:
        return [seat for seat in self._asked() if self.game.bots[seat]]

    def unknown_bots(self) -> list[int]:
        """Seats whose style this version lacks."""
        return [seat for seat, style in enumerate(self.game.bots) if style not in (None, *STYLES)]

    def is_ready(self, seat: int) -> bool:
        style = self.game.bots[seat]
        return style not in SOLVING or (seat, style) in self._bots

    def prepare(self) -> None:
        """Solve and recall what the strong bots need. It may run in a thread, beside the game."""
        game = self.game
        for seat, style in enumerate(game.bots):
            if style in SOLVING:
                warm_up(style, game.rules, len(game.names), partial(setattr, self, "progress"))
                self._bot(seat, style)

    def step(self) -> None:
        """Make the next move that waits for no person: a roll, a bot's claim, or the answers."""
        assert not self.waiting_for()
        game, board = self.game, self.game.board
        if game.state.phase == "roll":
            self._play(ev.Rolled(board.mover, next(self._die), now()))
        elif game.state.phase == "claim":
            bot = self._bot(board.mover, game.bots[board.mover])
            self._play(claimed(board.mover, bot.claim(game.view(board.mover)), now()))
        else:
            answers = dict(self._answers)
            for seat in self.bots_asked():
                doubts = self._bot(seat, game.bots[seat]).doubt(game.view(seat))
                answers[seat] = "doubt" if doubts else "believe"
            self._play(answered(board, tuple(map(answers.get, board.seats)), now()))

    def claim(self, seat: int, claim: Claim) -> None:
        self._play(claimed(seat, claim, now()))

    def answer(self, answers: Mapping[int, ev.Answer]) -> None:
        """Answers stay secret, and unsaved, until all are in."""
        if self.game.state.phase != "answer" or not set(answers) <= set(self.waiting_for()):
            raise IllegalMove("that seat is not asked for an answer")
        self._answers.update(answers)
        self._tell()

    def note_hint(self, seat: int) -> None:
        self._play(ev.Hinted(seat, now()))

    def change_seat(self, seat: int, bot: str | None) -> None:
        self._answers.pop(seat, None)
        self._play(ev.SeatChanged(seat, bot, now()))

    def retry(self, elsewhere: Path | None = None) -> None:
        self.save.mend(elsewhere)
        self._record(self._unsaved)

    def close(self) -> None:
        self.save.close()

    def _asked(self) -> list[int]:
        board, phase, *_ = self.game.state
        if phase == "answer":
            return [seat for seat in board.doubters() if seat not in self._answers]
        return [board.mover] if phase == "claim" else []

    def _bot(self, seat: int, style: str | None) -> Bot:
        assert style
        if (seat, style) not in self._bots:
            folder = self._memories if style == "reader" else None
            people = [player.name if not player.bot else "" for player in self.game.start.players]
            memory = recall(folder, people) if folder else None
            self._bots[seat, style] = make_bot(style, generator(self.seed, f"seat {seat}"), memory)
        return self._bots[seat, style]

    def _play(self, move: ev.Move) -> None:
        if self.trouble:
            raise IllegalMove("the game is paused until it can be saved")
        self._record(decide(self.game.state, move))

    def _record(self, events: list[ev.Event]) -> None:
        try:
            self.save.append(events)
        except SaveError as error:
            self.trouble, self._unsaved = str(error), events
        else:
            self.trouble, self._unsaved = None, []
            if events:
                self.game.apply(events)
            if self.game.state.phase != "answer":
                self._answers.clear()
            if self.game.finished:
                self.close()
        self._tell()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()
