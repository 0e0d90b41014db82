"""Things to move through with the arrows: a menu, and a window on more rows than fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from ciaotui.lines import Line, Part, Span, fit, line, width_of
from ciaotui.ui.page import Key

T = TypeVar("T")


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    return (
        choices[(choices.index(current) + step) % len(choices)]
        if current in choices
        else choices[0]
    )


def selectable(part: Part, width: int, number: int, chosen: bool) -> Line:
    marker = Span("▶ " if chosen else "  ", "accent")
    return line(fit(line(marker, part), width), style="on-select" * chosen, key=f"@{number}")


class Item(NamedTuple):
    label: Part
    action: Callable[[], object] | None = None
    key: str = ""
    value: Part = ""
    change: Callable[[int], object] | None = None
    """Called with 1 or -1, for a value that the arrows change."""
    note: Part = ""


class Menu:
    """The arrows and Enter reach every item, whatever the keyboard's layout."""

    def __init__(self, items: Callable[[], list[Item]]) -> None:
        self._items, self._cursor = items, 0

    @property
    def cursor(self) -> int:
        return min(self._cursor, len(self._items()) - 1)

    @property
    def item(self) -> Item:
        return self._items()[self.cursor]

    def pick(self, number: int) -> None:
        """A click past the items is one on an item's arrows: see `lines`."""
        if number % 100 >= len(self._items()):
            return
        arrow, self._cursor = divmod(number, 100)
        action, change = self.item.action, self.item.change
        if change and (arrow or not action):
            change(-1 if arrow == 1 else 1)
        elif action:
            action()

    def keys(self) -> list[Key]:
        items = self._items()
        if not items:
            return []
        keys = [
            Key("enter", "choose", partial(self.pick, self.cursor)),
            Key("down tab", "move", partial(self._move, 1), cap="↑↓"),
            Key("up shift+tab", "", partial(self._move, -1), False),
        ]
        if change := self.item.change:
            keys.append(Key("right", "change", partial(change, 1), cap="←→"))
            keys.append(Key("left", "", partial(change, -1), False))
        shortcuts = ((at, item.key) for at, item in enumerate(items) if item.key)
        return keys + [Key(key, "", partial(self.pick, at), False) for at, key in shortcuts]

    def lines(self, width: int) -> list[Line]:
        items, cursor, rows = self._items(), self.cursor, []
        has_keys = any(item.key for item in items)
        labels = max((width_of(line(i.label)) for i in items if i.value or i.change), default=0)
        for at, item in enumerate(items):
            row, value = line(item.label), line(item.value)
            if item.change:
                arrows = Span("‹ ", "accent", f"@{100 + at}"), Span(" ›", "accent", f"@{200 + at}")
                value = line(arrows[0], value, arrows[1])
            if width_of(value):
                row = line(fit(row, min(labels, width // 2)), "  ", value)
            key = Span(f"{item.key:<3}", "key") if has_keys else ""
            rows.append(selectable(line(key, row), width, at, at == cursor))
        return rows

    def _move(self, step: int) -> None:
        self._cursor = (self.cursor + step) % len(self._items())


class Window:
    """With a cursor, it follows the cursor. Without one, the arrows scroll it."""

    def __init__(self, *, has_cursor: bool) -> None:
        self.cursor = self._top = self._count = 0
        self._has_cursor, self._height = has_cursor, 1

    def rows(self, count: int, height: int) -> range:
        self._count, self._height = count, height
        self.move(0)
        return range(self._top, min(count, self._top + height))

    def position(self) -> str:
        last = min(self._count, self._top + self._height)
        return f"{self._top + 1}-{last} of {self._count:,}" if self._count > self._height else ""

    def move(self, step: int) -> None:
        if self._has_cursor:
            self.cursor = max(0, min(self._count - 1, self.cursor + step))
            self._top = min(self.cursor, max(self._top, self.cursor - self._height + 1))
        else:
            self._top += step
        self._top = max(0, min(self._count - self._height, self._top))

    def keys(self) -> list[Key]:
        move, page = self.move, max(1, self._height - 1)
        return [
            Key("down", "move" if self._has_cursor else "scroll", partial(move, 1), cap="↑↓"),
            Key("up", "", partial(move, -1), False),
            Key("pagedown", "a page down, or up", partial(move, page), False, "PgDn PgUp"),
            Key("pageup", "", partial(move, -page), False),
            Key("home", "", partial(move, -self._count), False),
            Key("end", "", partial(move, self._count), False),
        ]
