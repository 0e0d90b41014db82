"""The prompts with a menu: the end of the game, and whatever has stopped it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ciaotui.lines import Line, Part, Span, beside, line
from ciaotui.rules.game import Game
from ciaotui.table.memory import noticed
from ciaotui.text import plural
from ciaotui.ui.page import Key
from ciaotui.ui.shell import FIRST_REPEAT
from ciaotui.ui.table.prompt import Prompt
from ciaotui.ui.widgets.boxes import wrapped
from ciaotui.ui.widgets.ladder import Scene
from ciaotui.ui.widgets.lists import Item, Menu

if TYPE_CHECKING:
    from ciaotui.ui.table.page import TablePage


class Pause(Prompt):
    tall = True

    def __init__(
        self, page: "TablePage", title: Part, text: list[Line], items: Callable[[], list[Item]]
    ) -> None:
        super().__init__(page)
        self.title, self.style, self._text, self._menu = title, "accent", text, Menu(items)

    def keys(self) -> list[Key]:
        return self._menu.keys()

    def pick(self, number: int) -> None:
        self._menu.pick(number)

    def lines(self, width: int, height: int) -> list[Line]:
        side = 24 if width > 70 else 20
        room = min(width - side - 2, 80)
        return beside((wrapped(self._text, room), room + 2), (self._menu.lines(side), side))


class Ending(Pause):
    def __init__(self, page: "TablePage", game: Game) -> None:
        words = page.words
        text = [
            line(words.result(game.board), style="bold"),
            line("Points: ", words.scores(game.board), "."),
        ]
        if fingerprint := game.fingerprint():
            text.append(line("Fingerprint: ", Span(fingerprint, "accent")))
        if bluffs := sum(turn.verdict == "bluff" for turn in game.turns):
            text += [line(f"{plural(bluffs, 'lie')} got through. Whose?", style="bluff")]
        text += noticed(game)
        super().__init__(page, "The end", text, lambda: page.ending_items(game))
        self.foot = words.turn(game.turns[-1].seen())

    def scene(self) -> Scene:
        return Scene(self.view.board)

    def keys(self) -> list[Key]:
        # The Enter that settled the last claim may still be held down.
        held = [Key("enter", "choose", lambda: None)] if self.page.shell.gap < FIRST_REPEAT else []
        return held + super().keys()
