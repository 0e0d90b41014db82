"""The settings page."""

from ciaotui.rules.players import checked_name
from ciaotui.settings import CHOICES
from ciaotui.ui.screens.dialogs import Ask, MenuPage
from ciaotui.ui.widgets.lists import Item, cycled

_SETTINGS = {
    "theme": ("Theme", "Mono uses your terminal's own two colours."),
    "speed": ("Animations", "This also sets how long bots pause."),
    "bell": ("Bell", "Rings when a table over SSH waits for you."),
    "remember": ("Reader remembers", "The reader bot studies your finished games before it plays."),
}


class Preferences(MenuPage):
    heading = "Settings"

    def __init__(self, *, looks_only: bool = False) -> None:
        super().__init__()
        self._looks_only = looks_only

    def items(self) -> list[Item]:
        items = [self._item(name) for name in _SETTINGS]
        if self._looks_only:
            return items[:-1]
        name, note = self.shell.settings.name, "For games against a bot from the home screen."
        return [*items, Item("Your name", self._rename, value=name, note=note)]

    def _item(self, name: str) -> Item:
        value, (label, note) = getattr(self.shell.settings, name), _SETTINGS[name]

        def change(step: int) -> None:
            self.shell.change(**{name: cycled(CHOICES[name], value, step)})

        shown = {True: "on", False: "off"}.get(value, value)
        return Item(label, value=shown, change=change, note=note)

    def _rename(self) -> None:
        shell = self.shell

        def accept(typed: str) -> None:
            shell.change(name=checked_name(typed))

        shell.open(Ask("Your name", "What shall the table call you?", accept, shell.settings.name))
