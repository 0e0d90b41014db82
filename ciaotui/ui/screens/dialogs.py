"""Small pages: a choice, a line to type, and text to read."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region
from textual.widget import Widget

from ciaotui.errors import CiaoError
from ciaotui.lines import Line, Part, line, wrap
from ciaotui.review.blocks import Block, layout
from ciaotui.ui.page import Key, Page
from ciaotui.ui.widgets.boxes import box, centred, wrapped
from ciaotui.ui.widgets.lists import Item, Menu, Window

_WIDEST = 72


class MenuPage(Page):
    """A box in the middle: some text, a menu, and a note on the chosen item."""

    about = "Move with the arrows, and choose with Enter or a click."
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self.items)

    def items(self) -> list[Item]:
        return []

    def text(self) -> Sequence[Part]:
        return []

    def keys(self) -> list[Key]:
        return self.menu.keys()

    def pick(self, number: int) -> None:
        self.menu.pick(number)

    def paint(self, width: int, height: int) -> list[Line]:
        inner = min(width, _WIDEST) - 4
        parts = [wrapped(self.text(), inner), self.menu.lines(inner)]
        if any(item.note for item in self.items()):
            parts.append([*wrap(line(self.menu.item.note, style="dim"), inner), []][:2])
        parts = [part for part in parts if part]
        airy = sum(map(len, parts)) + len(parts) + 3 <= height
        rows: list[Line] = [row for part in parts for row in [*[[]] * airy, *part]] + [[]] * airy
        rows = rows[-(height - 2) :]
        return centred(box(rows, inner + 4, len(rows) + 2, self.heading), width, height)


class Choose(MenuPage):
    """Closes itself before the chosen action runs. Digits choose too."""

    def __init__(self, heading: str, text: Sequence[Part], choices: Sequence[Item] = ()) -> None:
        super().__init__()
        self.heading, self._text, self._choices = heading, text, choices or [Item("OK")]

    def text(self) -> Sequence[Part]:
        return self._text

    def items(self) -> list[Item]:
        return [
            item._replace(key=str(number), action=partial(self._choose, item))
            for number, item in enumerate(self._choices, 1)
        ]

    def _choose(self, item: Item) -> None:
        if item.action:
            self.shell.pop_screen()
            item.action()
        else:
            self.leave()


def complaint(error: CiaoError) -> Choose:
    return Choose("Sorry", [str(error)])


class Ask(Page):
    """`accept` refuses an answer by raising a CiaoError, and the typing is kept."""

    about = "Type, then press Enter."

    def __init__(
        self, heading: str, question: str, accept: Callable[[str], object], value: str = ""
    ) -> None:
        from ciaotui.ui.widgets.field import Field

        super().__init__()
        self._heading, self._question, self._accept = heading, question, accept
        self._field, self._refusal = Field(value), ""

    def panels(self) -> list[Widget]:
        return [self.sheet, self._field]

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        inner = min(width, _WIDEST) - 4
        field = Region((width - inner) // 2, (height - 9) // 2 + 4, inner, 1)
        return {self.sheet: Region(0, 0, width, height), self._field: field}

    def paint(self, width: int, height: int) -> list[Line]:
        inner = min(width, _WIDEST) - 4
        question = [[], *wrap(self._question, inner)][-2:]
        refusal = wrap(line(self._refusal, style="caught"), inner)
        return centred(
            box([*question, [], [], [], *refusal], inner + 4, 9, self._heading), width, height
        )

    def keys(self) -> list[Key]:
        return [Key("enter", "done", self._submit)]

    def on_mount(self) -> None:
        self._field.focus()

    def _submit(self) -> None:
        try:
            self._accept(self._field.value.strip())
        except CiaoError as error:
            self._refusal = str(error)
        else:
            if self.is_active:
                self.leave()


class Sheet:
    """A report in a box that scrolls. It is laid out once for each width."""

    def __init__(self, title: str, blocks: Sequence[Block]) -> None:
        self.window, self._title, self._blocks = Window(has_cursor=False), title, blocks
        self._width, self._lines = 0, list[Line]()

    def paint(self, width: int, height: int) -> list[Line]:
        if width != self._width:
            self._width, self._lines = width, layout(self._blocks, min(width, 124) - 4)
        rows = [self._lines[at] for at in self.window.rows(len(self._lines), height - 2)]
        return centred(
            box(rows, min(width, 124), height, self._title, self.window.position()), width, height
        )


class Reading(Page):
    about = "Scroll with the arrows or the wheel."

    def __init__(self, title: str, blocks: Sequence[Block]) -> None:
        super().__init__()
        self.report = Sheet(title, blocks)

    def paint(self, width: int, height: int) -> list[Line]:
        return self.report.paint(width, height)

    def keys(self) -> list[Key]:
        return [*self.report.window.keys(), Key("? f1 enter q", "", self.leave, False)]
