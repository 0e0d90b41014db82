"""The options of a game, and the menu items that lead to them."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ciaotui.base.language import Phrase, tr
from ciaotui.rules.options import Rules
from ciaotui.table.prompts import terms
from ciaotui.tui.modals.form import Form
from ciaotui.tui.widgets.menu import Item

T = TypeVar("T")


def option_item(option: terms.Setting[T], accept: Callable[[T], object]) -> Item:
    return Item(
        option.label,
        value=option.shown,
        change=lambda step: accept(option.stepped(step)),
        note=option.note,
    )


def rules_item(
    rules: Rules, own: Rules, accept: Callable[[Rules], object], open_options: Callable[[], object]
) -> Item:
    """The arrows step through the presets and one's `own` rules."""
    preset = terms.preset(rules)
    preset = preset._replace(values={**preset.values, own: terms.preset(own).shown})
    note = tr("{note} Enter shows the options.", note=preset.note)
    return replace(option_item(preset, accept), action=open_options, note=note)


class RulesForm(Form[Rules]):
    heading = Phrase("Rules")
    rules: Rules

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules

    def items(self) -> list[Item]:
        items = [option_item(option, self._accept) for option in terms.rule_options(self.rules)]
        return [*items, Item(tr("Done"), self.action_leave)]

    def _accept(self, rules: Rules) -> None:
        self.rules = rules

    def action_leave(self) -> None:
        self.finish(self.rules)
