"""A player's evidence, whose counts lead to their turns."""

from collections.abc import Sequence
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.auditing.wording import Wording
from ciaotui.base.blocks import Block, paragraphs
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Line, Span, joined, plain
from ciaotui.bots.tells import Fact
from ciaotui.coach import finding_words as says
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.evidence_words import SPLITS, tables
from ciaotui.coach.findings import Assessment, Debrief
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.modals.choose import Choose
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.tui.widgets.words import content_of


class _Counts(Report):
    # Without a label, to leave the key bar room for the screen's own keys.
    BINDINGS: ClassVar[Bindings] = [Binding("down", "scroll_down")]


class EvidenceScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("tab", "next_split(1)", N_("split"), priority=True),
        Binding("shift+tab", "next_split(-1)", priority=True),
        Binding("q", "leave"),
    ]
    about = Phrase(
        "Each count says how often that was done, and leads to those turns. Level counts as ahead."
    )

    def __init__(
        self, name: str, evidence: Evidence, splits: Sequence[Fact | None], split: Fact | None
    ) -> None:
        super().__init__()
        self.evidence = evidence
        self.split = split
        self._splits = splits
        self._report = _Counts(classes="card")
        self._report.border_title = content_of(
            tr_n(
                "{name}, after {count} game",
                "{name}, after {count} games",
                len(evidence.games),
                name=name,
            )
        )

    def around(self, counts: list[Block]) -> list[Block]:
        """The counts, with what is said above and below them."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self._report

    def on_mount(self) -> None:
        self.show()

    def resized(self) -> None:
        self.show()

    def show(self) -> None:
        tabs = joined(
            Span(
                f" {SPLITS[fact]} ", "accent chip" if fact == self.split else "dim", f"split({at})"
            )
            for at, fact in enumerate(self._splits)
        )
        cell = 4 if self.has_class("-compact") else 6
        counts = paragraphs([tabs, *tables(self.evidence, self.split, cell)])
        self._report.show(self.around(counts), keeps_place=True)
        self.show_keys()

    def action_split(self, at: int) -> None:
        self.split = self._splits[at]
        self.show()

    def action_next_split(self, step: int) -> None:
        self.split = cycled(self._splits, self.split, step)
        self.show()

    @work
    async def action_show_turns(self, places: Sequence[tuple[int, int]]) -> None:
        choices = {self._caption(*place): place for place in reversed(places)}
        chosen: tuple[int, int] | None = places[0]
        if len(places) > 1:
            chosen = await self.app.push_screen_wait(Choose(tr("Which turn?"), [], choices))
        if chosen:
            game, turn = chosen
            self.app.push_screen(
                self.base_app.named_screens["replay"](self.evidence.games[game - 1], turn)
            )

    def _caption(self, number: int, turn_number: int) -> str:
        game = self.evidence.games[number - 1]
        turn = game.turns[turn_number - 1]
        claim = plain(Wording(game.start.players).claim(turn.seat, turn.claim, turn.roll))
        return tr("Game {game}, turn {turn}: {claim}", game=number, turn=turn_number, claim=claim)


class TellsScreen(EvidenceScreen):
    """A person's tells, above the counts that show them."""

    def __init__(self, name: str, found: Assessment, figures: list[Line]) -> None:
        when = found.mission.when if found.mission else None
        super().__init__(name, found.evidence, [None, Fact.BEHIND], when.fact if when else None)
        self._tells = says.tells(found)
        self._figures = figures

    def around(self, counts: list[Block]) -> list[Block]:
        first, rest = self._tells[:2], self._tells[2:]  # So that the counts stay in sight.
        return [*paragraphs([*first, ""]), *counts, *paragraphs(["", *rest, *self._figures])]


def screen_for(name: str, debrief: Debrief) -> TellsScreen:
    return TellsScreen(name, debrief.assessment, says.figures(debrief))
