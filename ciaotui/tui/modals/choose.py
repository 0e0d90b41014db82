"""A choice among a few."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult

from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import Dialog
from ciaotui.tui.widgets.words import Words
from ciaotui.words.lines import Part

T = TypeVar("T")


class Choose(Dialog[T]):
    about = "Move with the arrows, and choose with Enter, a digit or a click."

    def __init__(self, heading: str, text: Sequence[Part], choices: Mapping[str, T | None]) -> None:
        super().__init__()
        self.heading = heading
        self._text = text
        self._choices = choices

    def parts(self) -> ComposeResult:
        if self._text:
            yield Words(self._text)
        yield Menu(
            [
                Item(label, partial(self.finish, value), key=str(number) if number < 10 else "")
                for number, (label, value) in enumerate(self._choices.items(), 1)
            ]
        )


class CloseTable(Choose[bool]):
    def __init__(self) -> None:
        text = ["Every guest is disconnected. The game is kept."]
        super().__init__("Close the table?", text, {"Stay": False, "Close it": True})


def confirm(heading: str, text: Sequence[Part], yes: str, no: str = "Cancel") -> Choose[bool]:
    """Enter alone does nothing drastic."""
    return Choose(heading, text, {no: False, yes: True})


def notice(heading: str, text: Sequence[Part]) -> Choose[None]:
    return Choose(heading, text, {"OK": None})


def complaint(error: Exception) -> Choose[None]:
    return notice("Sorry", [str(error)])
