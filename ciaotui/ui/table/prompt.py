"""What the table asks or tells just now. Each kind of moment has a prompt of its own."""

from typing import TYPE_CHECKING

from ciaotui.lines import Line, Part, beside, line
from ciaotui.rules.options import Face
from ciaotui.ui.page import Key
from ciaotui.ui.table.motion import film
from ciaotui.ui.widgets.boxes import progress, wrapped
from ciaotui.ui.widgets.die import die
from ciaotui.ui.widgets.ladder import Scene

if TYPE_CHECKING:
    from ciaotui.ui.table.page import TablePage


class Prompt:
    tall = False
    """Whether it takes the log's room as well."""

    def __init__(self, page: "TablePage") -> None:
        self.page, self.place, self.words = page, page.place, page.words
        self.view = page.place.view()
        self.title: Part = ""
        self.foot: Part = ""
        self.style = "frame"

    def scene(self) -> Scene:
        board, claim = self.view.board, self.view.claim
        return Scene(board, board.mover, (claim,) if claim else ())

    def lines(self, width: int, height: int) -> list[Line]:
        return []

    def keys(self) -> list[Key]:
        return []

    def pick(self, number: int) -> None:
        """See `Page.pick`."""

    def cover(self) -> None:
        """Hide any secret: the page is about to be out of sight, or drawn anew."""

    def with_die(self, face: Face | None, text: list[Line], width: int, height: int) -> list[Line]:
        picture, taken = die(face, height, flat=self.page.shell.flat)
        picture = [*[[]] * ((height - len(picture)) // 2), *picture]
        text = wrapped(text, width - taken - 2)
        text = [*[[]] * ((height - len(text)) // 2), *text]
        return beside((picture, taken + 2), (text, width - taken - 2))


class Waiting(Prompt):
    def lines(self, width: int, height: int) -> list[Line]:
        view, words, mover = self.view, self.words, self.view.board.mover
        self.title = line(words.name(mover), "'s turn")
        text = [
            words.claim(mover, view.claim)
            if view.claim
            else line(words.name(mover), " rolls in secret.")
        ]
        if (done := self.place.solving) is not None:
            text += [line("The bot is working out this game.", style="dim"), progress(done)]
            self.page.later(0.1, self.page.redraw)
        elif waited_for := self.place.waiting_for():
            text.append(line("Waiting for ", words.several(waited_for), "."))
        return self.with_die(None, text + self.page.remarks(), width, height)


class Showing(Prompt):
    """The film of the last turn."""

    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        turn = self.view.history[-1]
        self.title = f"Turn {turn.number}"
        self._shots = film(turn, self.words)
        self._wind()

    def _wind(self) -> None:
        self.page.later(self._shots[0].seconds * self.page.shell.pace, self._next)

    def _next(self) -> None:
        if len(self._shots) == 1:
            self.page.stop_showing()
        else:
            del self._shots[0]
            self._wind()

    def scene(self) -> Scene:
        return self._shots[0].scene

    def keys(self) -> list[Key]:
        return [Key("any", "skips", self.page.stop_showing, cap="any key")]

    def lines(self, width: int, height: int) -> list[Line]:
        shot = self._shots[0]
        return self.with_die(shot.face, [*shot.text, [], [], []][:4], width, height)
