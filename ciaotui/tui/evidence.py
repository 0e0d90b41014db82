"""A player's evidence, whose counts lead to their turns."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.base.blocks import Block, paragraphs
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Span, joined, plain
from ciaotui.bots.tells import Fact
from ciaotui.coach import finding_words as says
from ciaotui.coach.debrief import Debrief
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.evidence_words import SPLITS, tables
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.modals.choose import Choose, confirm
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.tui.widgets.words import content_of
from ciaotui.wording import Wording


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
            self.app.push_screen(self.base_app.replay_screen(self.evidence.games[game - 1], turn))

    def _caption(self, number: int, turn_number: int) -> str:
        game = self.evidence.games[number - 1]
        turn = game.turns[turn_number - 1]
        claim = plain(Wording(game.start.players).claim(turn.seat, turn.claim, turn.roll))
        return tr("Game {game}, turn {turn}: {claim}", game=number, turn=turn_number, claim=claim)


class TellsScreen(EvidenceScreen):
    """A person's mission, above the counts that show it."""

    BINDINGS: ClassVar[Bindings] = [Binding("x", "set_aside", N_("set the mission aside"))]

    def __init__(self, debrief: Debrief, set_aside: Callable[[], object]) -> None:
        mission = debrief.missions.current
        split = mission.tell.when.fact if mission and mission.tell.when else None
        evidence = debrief.assessment.evidence
        super().__init__(debrief.store.name, evidence, [None, Fact.BEHIND], split)
        self._debrief = debrief
        self._set_aside = set_aside

    def around(self, counts: list[Block]) -> list[Block]:
        above = says.above_the_evidence(self._debrief)
        below = says.below_the_evidence(self._debrief, with_charts=True)
        return [*paragraphs([*above, ""]), *counts, *paragraphs(["", *below])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "set_aside" or self._debrief.missions.current is not None

    @work
    async def action_set_aside(self) -> None:
        question = [tr("The coach will not give you this mission again.")]
        agreement = confirm(tr("Your mission"), question, tr("Set this mission aside"))
        if await self.app.push_screen_wait(agreement):
            self._set_aside()
            self.show()
