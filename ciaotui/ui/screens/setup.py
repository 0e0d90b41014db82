"""Setting up a table: who plays, and by which rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ciaotui.bots.styles import STYLES
from ciaotui.lines import Span, line
from ciaotui.rules.options import LIMITS, MAX_SEATS, MIN_SEATS, PRESETS, QUICK, Rules
from ciaotui.rules.players import Player, check_table, checked_name, number_bots, person
from ciaotui.ui.page import Key
from ciaotui.ui.screens.dialogs import Ask, MenuPage
from ciaotui.ui.widgets.lists import Item, cycled

_GAMES = {**PRESETS, "quick": QUICK}
_NOTES = {
    "house": "The usual game.",
    "published": "As in the box: a caught lie pays the whole claim, and an X forces a lie.",
    "quick": "A short ladder and few pawns: about five minutes.",
    "custom": "Your own mix of the options below.",
    "ladder": "Rungs to the far side.",
    "pawns": "Pawns for each player.",
    "goal": "The first to bring this many across wins.",
}


def rule_items(rules: Rules, accept: Callable[[Rules], object]) -> list[Item]:
    def change(**options: Any) -> None:
        pawns, goal = options.get("pawns", rules.pawns), options.pop("goal", rules.goal)
        accept(replace(rules, **options, goal=min(goal, pawns)))

    def number(option: str) -> Item:
        value, (low, high) = getattr(rules, option), LIMITS[option]

        def nudge(step: int) -> None:
            change(**{option: max(low, min(high, value + step))})

        return Item(f"  {option}", value=str(value), change=nudge, note=_NOTES[option])

    game = next((name for name, each in _GAMES.items() if each == rules), "custom")
    return [
        Item(
            "Rules",
            value=game,
            note=_NOTES[game],
            change=lambda step: accept(_GAMES[cycled(list(_GAMES), game, step)]),
        ),
        *map(number, LIMITS),
        Item(
            "  reward",
            value=rules.reward,
            change=lambda _: change(
                reward="claim" if rules.reward == "difference" else "difference"
            ),
            note="For catching a lie you move by the claim, or by its difference from the roll.",
        ),
        Item(
            "  show an X",
            value="allowed" if rules.admit_x else "never",
            change=lambda _: change(admit_x=not rules.admit_x),
            note="Whether you may own up to an X, and lose your pawn, instead of lying.",
        ),
    ]


def bot_note(style: str) -> str:
    return f"{STYLES[style]} Strength {list(STYLES).index(style) + 1} of {len(STYLES)}."


class Setup(MenuPage):
    heading = "New game"
    rules: Rules
    about = "The left and right arrows make a seat a person or a bot. Enter names a person."

    def __init__(
        self, players: list[Player], rules: Rules, start: Callable[[list[Player], Rules], object]
    ) -> None:
        super().__init__()
        self._players, self._start = players, start
        self.rules = rules
        self._names = [player.name if not player.bot else "" for player in players]
        """Kept while a seat is a bot, in case it turns back into a person."""

    def items(self) -> list[Item]:
        items = [
            Item(
                "Start",
                lambda: self._start(self._players, self.rules),
                note="The first seat moves first.",
            )
        ]
        items += [self._seat(seat) for seat in range(len(self._players))]
        if len(self._players) < MAX_SEATS:
            items.append(Item("Add a player", self._add, note="Up to five play."))
        return items + rule_items(self.rules, partial(setattr, self, "rules"))

    def keys(self) -> list[Key]:
        keys, seat = super().keys(), self.menu.cursor - 1
        if 0 <= seat < len(self._players) > MIN_SEATS:
            keys.append(Key("delete backspace -", "remove", partial(self._remove, seat), cap="del"))
        return keys

    def _seat(self, seat: int) -> Item:
        player = number_bots(self._players)[seat]
        kind = Span(" (bot)" if player.bot else "", "dim")
        note = (
            bot_note(player.bot)
            if player.bot
            else "Enter names, the arrows seat a bot, and Del removes."
        )
        value = line(Span(player.name, f"seat{seat} bold"), kind)
        return Item(
            f"Seat {seat + 1}",
            partial(self._ask_name, seat),
            "",
            value,
            partial(self._cycle, seat),
            note,
        )

    def _free_name(self, seat: int) -> str:
        taken = {person(each.name) for at, each in enumerate(self._players) if at != seat}
        wishes = (self._names[seat], *(f"Player {n}" for n in range(seat + 1, 12)))
        return next(name for name in wishes if name and person(name) not in taken)

    def _cycle(self, seat: int, step: int) -> None:
        style = cycled([None, *STYLES], self._players[seat].bot, step)
        self._players[seat] = Player(style or self._free_name(seat), style)

    def _add(self) -> None:
        self._names.append("")
        self._players.append(Player(self._free_name(len(self._players))))
        self._ask_name(len(self._players) - 1)

    def _remove(self, seat: int) -> None:
        del self._players[seat], self._names[seat]

    def _ask_name(self, seat: int) -> None:
        def accept(typed: str) -> None:
            players = self._players.copy()
            players[seat] = Player(checked_name(typed))
            check_table(number_bots(players))
            self._players, self._names[seat] = players, players[seat].name

        self.shell.open(Ask(f"Seat {seat + 1}", "Who sits here?", accept, self._free_name(seat)))
