"""A dialog whose menu shows values, and is drawn anew whenever one changes."""

from typing import TypeVar

from textual.app import ComposeResult

from ciaotui.base.language import Phrase
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import Dialog

T = TypeVar("T")


class Form(Dialog[T]):
    about = Phrase("The left and right arrows change a value. Enter chooses.")

    def items(self) -> list[Item]:
        raise NotImplementedError

    def parts(self) -> ComposeResult:
        yield Menu(self.items())

    def show_items(self) -> None:
        self.query_one(Menu).show(self.items())

    def on_menu_used(self) -> None:
        self.show_items()
