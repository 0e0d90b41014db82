"""The head starts of a game that is being set up."""

from functools import partial

from textual.app import ComposeResult

from ciaotui.base.language import Phrase, tr
from ciaotui.rules.board import put
from ciaotui.table.prompts.head_start import HeadStarts
from ciaotui.tui.modals.form import Form
from ciaotui.tui.modals.rules import option_item
from ciaotui.tui.widgets.menu import Item
from ciaotui.tui.widgets.words import Words


class HeadStartForm(Form[tuple[int, ...]]):
    heading = Phrase("Head start")

    def __init__(self, head_starts: HeadStarts) -> None:
        super().__init__()
        self._head_starts = head_starts
        self._chances = Words()
        self._chances.say([head_starts.chances()])

    def parts(self) -> ComposeResult:
        yield self._chances
        yield from super().parts()

    def items(self) -> list[Item]:
        items = [
            option_item(self._head_starts.option(seat), partial(self._give, seat))
            for seat in range(len(self._head_starts.rungs))
        ]
        return [*items, Item(tr("Done"), self.action_leave)]

    def _give(self, seat: int, rungs: int) -> None:
        self._head_starts.rungs = put(self._head_starts.rungs, seat, rungs)
        self._chances.say([self._head_starts.chances()])

    def action_leave(self) -> None:
        self.finish(self._head_starts.rungs)
