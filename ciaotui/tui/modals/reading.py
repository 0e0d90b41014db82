"""Text to read, and the help."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.base.blocks import Block, grid, paragraphs
from ciaotui.base.language import tr
from ciaotui.base.lines import Part, Span
from ciaotui.rules.words import rule_blocks
from ciaotui.tui.widgets.keybar import cap_of, capitalised
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings, Dialog


class Reading(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("question_mark,f1,enter,q", "leave", show=False)]

    def __init__(self, heading: str, blocks: Sequence[Block]) -> None:
        super().__init__()
        self.heading = heading
        self._blocks = blocks

    def parts(self) -> ComposeResult:
        yield Report(self._blocks)


def help_on(screen: BaseScreen[Any]) -> Reading:
    rows: list[list[Part]] = [[tr("Key"), tr("Does")]]
    for binding in screen.keys_in_use():
        rows.append(
            [Span(cap_of(binding), "key"), capitalised(binding.tooltip or binding.description)]
        )
    rows.append([Span("ctrl+c", "key"), capitalised(tr("quit"))])
    blocks = [*paragraphs([screen.about]), grid(rows, "<<")]
    return Reading(tr("Help"), [*blocks, *(rule_blocks(screen.rules) if screen.rules else [])])
