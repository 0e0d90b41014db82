"""The prompts for a claim: in the open on one's own screen, or behind a cover on a shared one."""

from functools import partial
from typing import TYPE_CHECKING

from ciaotui.lines import Line, Span, line
from ciaotui.review.wording import a_face
from ciaotui.rules.options import NUMBERS, Claim, X
from ciaotui.ui.page import Key
from ciaotui.ui.shell import FIRST_REPEAT
from ciaotui.ui.table.prompt import Prompt
from ciaotui.ui.widgets.ladder import Scene

if TYPE_CHECKING:
    from ciaotui.ui.table.page import TablePage

PEEK_SECONDS = 1.5


class Claiming(Prompt):
    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        self.seat = self.view.board.mover
        self.style = f"seat{self.seat}"

    def scene(self) -> Scene:
        return Scene(self.view.board, self.seat, NUMBERS)

    def keys(self) -> list[Key]:
        keys = [Key(str(n), "", partial(self._claim, n), False) for n in NUMBERS]
        keys[0] = keys[0]._replace(label="say it", cap="1-4", in_bar=True)
        if self.place.rules.admit_x:
            keys.append(Key("x 0", "show an X", partial(self._claim, X)))
        return keys

    def choices(self) -> list[Line]:
        board = self.view.board
        rows = [
            line(
                Span(f" {n} ", "key chip"),
                f" {self.words.landing(board, self.seat, n)}",
                key=str(n),
            )
            for n in NUMBERS
        ]
        admit = line(Span(" x ", "key chip"), " shows a real X, and the pawn falls", key="x")
        return [*rows, admit] if board.rules.admit_x else rows

    def _claim(self, claim: Claim) -> None:
        if claim != X or self.place.view(self.seat).roll == X:
            self.place.claim(self.seat, claim)


class OwnRoll(Claiming):
    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        self._roll = self.place.view(self.seat).roll
        assert self._roll
        self.title = line(
            self.words.name(self.seat), f", you rolled {a_face(self._roll)}. What do you say?"
        )

    def lines(self, width: int, height: int) -> list[Line]:
        rows = self.choices()
        if isinstance(self._roll, int):
            rows[self._roll - 1] += line("  the truth", style="wrongly_doubted")
        rows[4:] = [row for row in rows[4:] if self._roll == X]
        return self.with_die(self._roll, rows, width, height)


class PrivateRoll(Claiming):
    """The hand-over. But for the die itself, nothing here depends on the roll."""

    tall = True

    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        self.title = line("Pass to ", self.words.name(self.seat))
        if self.view.history:
            self.foot = self.words.turn(self.view.history[-1])
        self._has_peeked = self._uncovered = False

    def cover(self) -> None:
        self._uncovered = False

    def keys(self) -> list[Key]:
        peek = Key("space", "peek", self._peek)
        # A stray digit from the turn before must not claim for someone who has not looked yet.
        return [*super().keys(), peek] if self._has_peeked else [peek]

    def _peek(self) -> None:
        if self._has_peeked or self.page.shell.gap >= FIRST_REPEAT:
            self._has_peeked = self._uncovered = True
            self.page.later(PEEK_SECONDS, self.cover)

    def lines(self, width: int, height: int) -> list[Line]:
        name, space = self.words.name(self.seat), Span(" space ", "key chip")
        if self._has_peeked:
            text = [line(name, ", what do you say?", style="bold"), [], *self.choices()]
            text.append(line(space, " peeks again", key="space"))
            text = text if height >= len(text) else self.choices()
        else:
            text = [
                line("Pass to ", name, ".", style="bold"),
                line("Everyone else: look away!"),
                [],
            ]
            text.append(line(space, " peeks at the die for a moment", key="space"))
        face = self.place.view(self.seat).roll if self._uncovered else None
        return [line(row, key="space") for row in self.with_die(face, text, width, height)]
