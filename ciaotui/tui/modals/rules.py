"""The options of a game, and the menu items that lead to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ciaotui.rules.options import LIMITS, PRESETS, QUICK, Rules
from ciaotui.tui.modals.form import Form
from ciaotui.tui.widgets.menu import Item, cycled

_GAMES = {**PRESETS, "quick": QUICK}
_MATCHES = (None, 2, 3, 4, 5)
_NOTES = {
    "house": "The usual game.",
    "published": "As in the box: a caught lie pays the whole claim, and an X forces a lie.",
    "quick": "A short ladder and few pawns: about five minutes.",
    "custom": "Your own mix.",
    "ladder": "Rungs to the far side.",
    "pawns": "Pawns for each player.",
    "goal": "The first to bring this many across wins.",
}


def rules_item(
    rules: Rules, accept: Callable[[Rules], object], open_options: Callable[[], object]
) -> Item:
    game = next((name for name, each in _GAMES.items() if each == rules), "custom")
    return Item(
        "Rules",
        open_options,
        value=game,
        change=lambda step: accept(_GAMES[cycled(list(_GAMES), game, step)]),
        note=f"{_NOTES[game]} Enter shows the options.",
    )


def match_item(first_to: int | None, accept: Callable[[int | None], object]) -> Item:
    return Item(
        "Match",
        value=f"first to {first_to}" if first_to else "off",
        change=lambda step: accept(cycled(_MATCHES, first_to, step)),
        note="Play on until someone has won this many games.",
    )


class RulesForm(Form[Rules]):
    heading = "Rules"
    rules: Rules

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules

    def items(self) -> list[Item]:
        rules = self.rules
        numbers = [
            Item(
                option.capitalize(),
                value=str(getattr(rules, option)),
                change=partial(self._nudge, option),
                note=_NOTES[option],
            )
            for option in LIMITS
        ]
        reward = Item(
            "Reward",
            value=rules.reward,
            change=self._change_reward,
            note="For catching a lie you move by the claim, or by its difference from the roll.",
        )
        admitting = Item(
            "Show an X",
            value="allowed" if rules.admit_x else "never",
            change=self._change_admitting,
            note="Whether you may own up to an X, and lose your pawn, instead of lying.",
        )
        return [*numbers, reward, admitting, Item("Done", self.action_leave)]

    def _nudge(self, option: str, step: int) -> None:
        low, high = LIMITS[option]
        numbers = {name: getattr(self.rules, name) for name in LIMITS}
        numbers[option] = max(low, min(high, numbers[option] + step))
        numbers["goal"] = min(numbers["goal"], numbers["pawns"])
        self.rules = replace(self.rules, **numbers)

    def _change_reward(self, step: int) -> None:
        is_difference = self.rules.reward == "difference"
        self.rules = replace(self.rules, reward="claim" if is_difference else "difference")

    def _change_admitting(self, step: int) -> None:
        self.rules = replace(self.rules, admit_x=not self.rules.admit_x)

    def action_leave(self) -> None:
        self.finish(self.rules)
