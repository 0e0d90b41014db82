"""Turns keys, clicks and menu items into a prompt's choices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.binding import Binding

from ciaotui.base.language import tr
from ciaotui.base.lines import joined, line, plain
from ciaotui.table.commands import Command
from ciaotui.table.prompts.prompt import Choice, Prompt, Role
from ciaotui.tui.widgets.keybar import in_order, key_cap
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import BaseScreen

# Textual finds styles and bindings along one line of bases, so at run time this is no screen.
if TYPE_CHECKING:
    _Screen = BaseScreen[None]
else:
    _Screen = object


class Choosing(_Screen):
    """A mixin for a screen that shows a prompt."""

    prompt: Prompt

    def choose(self, choice_id: str, text: str = "") -> None:
        raise NotImplementedError

    @property
    def _has_menu_focus(self) -> bool:
        """Whether Enter takes whatever is highlighted."""
        return self.focused is not None

    def _on_offer(self) -> list[Choice]:
        """The highlighted choice's shortcuts, and then the prompt's own choices."""
        menu = self.focused.parent if self.focused else None
        item = menu.item if isinstance(menu, Menu) else None
        highlighted = self.prompt.choice(item.name) if item else None
        return [*(highlighted.shortcuts if highlighted else ()), *self.prompt.choices]

    def _keyed_choices(self) -> dict[str, Choice]:
        """The choices by their keys. Of two choices with one key, the first has it."""
        keyed = {key: choice for choice in reversed(self._on_offer()) for key in choice.keys}
        if self.is_tiny:
            keyed = {key: choice for key, choice in keyed.items() if key == "escape"}
        if self._has_menu_focus:
            keyed.pop("enter", None)
        return keyed

    def take_key(self, event: events.Key) -> bool:
        choice = self._keyed_choices().get(event.key)
        if choice:
            self.action_choose(choice.id)
        return choice is not None

    def action_choose(self, choice_id: str) -> None:
        choice = self.prompt.choice(choice_id)
        input_filter = self.base_app.input_filter
        if not choice:
            return
        is_a_move = any(isinstance(action, Command) for action in choice.actions)
        if input_filter.shown_for < choice.delay:
            self.notice = tr("Give everyone a moment to doubt.")
        elif choice.role is not Role.SIDE and is_a_move and input_filter.is_tapping:
            self.notice = tr("That key was skipping ahead. Wait a second, then choose.")
        else:
            if choice.role is Role.SIDE:
                input_filter.renew()
            self.choose(choice_id)

    def keys_in_use(self) -> list[Binding]:
        keyed = self._keyed_choices()
        bindings = [each for each in super().keys_in_use() if each.key not in keyed]
        offered = []
        for choice in self._on_offer():
            if keys := [key for key in choice.keys if keyed.get(key) is choice]:
                offered.append(_binding(choice, keys))
        return in_order([*offered, *bindings])

    def menu_items(self, choices: Sequence[Choice]) -> list[Item]:
        return list(map(self._menu_item, choices))

    def _menu_item(self, choice: Choice) -> Item:
        item = Item(
            choice.label,
            partial(self.action_choose, choice.id),
            key=next((key for key in choice.keys if len(key) == 1), ""),
            value=choice.value,
            note=joined(choice.detail),
            name=choice.id,
        )
        if not choice.previous or not choice.following:
            return item
        ids = {-1: choice.previous.id, 1: choice.following.id}
        return replace(item, change=lambda step: self.action_choose(ids[step]))


def _binding(choice: Choice, keys: list[str]) -> Binding:
    """The main choices stand in the prompt itself, so only the help lists them."""
    label = plain(line(choice.label))
    if choice.role is Role.SIDE:
        return Binding(keys[0], "", label)
    return Binding(keys[0], "", label, show=False, key_display=" ".join(map(key_cap, keys)))
