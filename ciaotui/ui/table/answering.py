"""The prompts for believing or doubting: one key for one person, or a shared screen for several."""

from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len

from ciaotui.lines import Line, Span, fit, line
from ciaotui.rules.events import Answer
from ciaotui.ui.page import Key
from ciaotui.ui.shell import FIRST_REPEAT, REPEAT
from ciaotui.ui.table.prompt import Prompt

if TYPE_CHECKING:
    from ciaotui.ui.table.page import TablePage

BEAT_SECONDS = 0.8


class Answering(Prompt):
    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        assert self.view.claim
        self.board, self.claim, self.seats = self.view.board, self.view.claim, self.place.asked()
        self.mover = self.words.name(self.board.mover)
        self.title = line(self.mover, f" says {self.claim}")
        self.landing = self.words.landing(self.board, self.board.mover, self.claim)
        self.style = "accent"
        if seconds := page.seconds_to_answer:
            self.foot = f"silence believes after {seconds} seconds"


class OwnAnswer(Answering):
    def keys(self) -> list[Key]:
        [seat] = self.seats
        return [
            Key("b left", "believe", lambda: self.place.answer({seat: "believe"})),
            Key("d right", "doubt", lambda: self.place.answer({seat: "doubt"})),
        ]

    def lines(self, width: int, height: int) -> list[Line]:
        gain, loss = self.words.stakes(self.board, self.claim, self.seats[0])
        pawn = self.words.pawn(self.board.mover)
        mover = self.mover if cell_len(self.mover.text) <= width - 56 else pawn
        believe, doubt = Span(" b ", "key chip"), Span(" d ", "key chip")
        rows = [
            line(believe, Span(" Believe  ", "bold"), mover, f" {self.landing}.", key="b"),
            [],
            line(
                doubt,
                Span(" Doubt    ", "bold"),
                "A lie: ",
                mover,
                f" falls; yours {gain}.",
                key="d",
            ),
            line(" " * 13, f"True: your {loss}.", key="d"),
        ]
        return self.with_die(None, rows, width, height) if width >= 70 else rows


class SharedAnswer(Answering):
    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        self._doubting: set[int] = set()
        self._opens = page.shell.clock() + BEAT_SECONDS
        self.title = line(self.title, ". Does anyone doubt it?")
        page.later(BEAT_SECONDS + 0.01, page.redraw)

    def keys(self) -> list[Key]:
        keys = [
            Key(f"{letter} {seat + 1}", "", partial(self._toggle, seat), False)
            for seat, letter in enumerate(map(str.lower, self.words.letters))
            if seat in self.seats
        ]
        cap = " ".join(key.names[0] for key in keys)
        keys[0] = keys[0]._replace(label="doubt, or not", cap=cap, in_bar=True)
        return [*keys, Key("enter", self._settles, self._settle, self._is_open)]

    @property
    def _is_open(self) -> bool:
        return self.page.shell.clock() >= self._opens

    @property
    def _settles(self) -> str:
        return "show the die" if self._doubting else "we all believe"

    def _toggle(self, seat: int) -> None:
        # The digit that made the claim may still be down, and is a seat's number too.
        if self.page.shell.gap >= (REPEAT if self._is_open else FIRST_REPEAT):
            self._doubting ^= {seat}

    def _settle(self) -> None:
        if self._is_open and self.page.shell.gap >= REPEAT:
            answers: dict[int, Answer] = {
                seat: "doubt" if seat in self._doubting else "believe" for seat in self.seats
            }
            self.place.answer(answers)

    def lines(self, width: int, height: int) -> list[Line]:
        enter = line(Span(" enter ", "key chip"), f" {self._settles}", style="ink", key="enter")
        self.foot = enter if self._is_open else "look them in the eye"
        pawn, words = self.words.pawn(self.board.mover), self.words
        rows = [line("Believed: ", pawn, f" {self.landing}. Caught lying: ", pawn, " falls.")]
        rows += [[]] * (height > len(self.seats) + 1)
        room = min(max(cell_len(words.names[seat]) for seat in self.seats), max(6, width - 66))
        for seat in self.seats:
            gain, loss = words.stakes(self.board, self.claim, seat)
            stakes = f"right: {gain}; wrong: {loss.removeprefix('pawn ')}"
            if len(stakes) > width - room - 17:
                stakes = f"{gain}, or falls"
            stand = Span(" DOUBTS ", "caught chip") if seat in self._doubting else Span("believes")
            who = line(
                Span(str(seat + 1), "key"), " ", words.pawn(seat), " ", fit(words.name(seat), room)
            )
            rows.append(line(who, " ", stand, "  ", Span(stakes, "dim"), key=str(seat + 1)))
        return [*[[]] * ((height - len(rows)) // 2), *rows]
