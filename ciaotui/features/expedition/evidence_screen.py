"""The evidence on one stranger, and the guess at its tell."""

from collections.abc import Sequence
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.auditing.wording import Wording
from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Line, Span, joined, line, plain
from ciaotui.bots.tells import Fact
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.evidence_words import SPLITS, tables
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.expeditions import Expeditions, games_of, revelation
from ciaotui.features.expedition.progress import Meeting
from ciaotui.features.expedition.tell_words import told
from ciaotui.replay.opening import watch_file
from ciaotui.rules.game import Game
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.art.welcome import ravine
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.local import attempt
from ciaotui.tui.modals.choose import Choose, confirm, notice
from ciaotui.tui.modals.working import with_progress
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings


async def open_evidence(app: BaseApp, expeditions: Expeditions, meeting: Meeting) -> None:
    def gather(_: object) -> tuple[list[Game], list[Block]]:
        games = games_of(meeting)
        return games, revelation(meeting, Evidence(games))

    if found := await with_progress(app, tr("Gathering the evidence"), gather):
        await app.push_screen_wait(EvidenceScreen(expeditions, meeting, *found))


class _Counts(Report):
    # Without a label, to leave the key bar room for this screen's own keys.
    BINDINGS: ClassVar[Bindings] = [Binding("down", "scroll_down")]


class EvidenceScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("1", "guess(0)", N_("guess"), key_display="1-4"),
        *(Binding(str(at + 1), f"guess({at})") for at in (1, 2, 3)),
        Binding("tab", "next_split(1)", N_("split"), priority=True),
        Binding("shift+tab", "next_split(-1)", priority=True),
        Binding("escape,q", "leave", N_("go on")),
    ]
    about = Phrase(
        "Each count says how often the stranger did that, and leads to those turns. Its answers to"
        " claims that would have won are left out. To learn how it answers a number, say it."
    )

    def __init__(
        self, expeditions: Expeditions, meeting: Meeting, games: list[Game], revealed: list[Block]
    ) -> None:
        super().__init__()
        self._expeditions = expeditions
        self._meeting = meeting
        self._games = games
        self._evidence = Evidence(games)
        self._revealed = revealed
        self._split = says.default_split(meeting)
        self._report = _Counts(classes="card")
        self._report.border_title = tr_n(
            "{name}, after {count} game",
            "{name}, after {count} games",
            len(games),
            name=meeting.name,
        )

    def body(self) -> ComposeResult:
        yield self._report
        yield Drawing(ravine)

    def on_mount(self) -> None:
        self._show()

    def resized(self) -> None:
        self._show()

    def _show(self) -> None:
        tabs = joined(
            Span(f" {name} ", "accent chip" if fact == self._split else "dim", f"split({at})")
            for at, (fact, name) in enumerate(SPLITS.items())
        )
        cell = 4 if self.has_class("-compact") else 6
        counts = paragraphs([tabs, *tables(self._evidence, self._split, cell)])
        if self._revealed:
            self._report.show([*self._revealed, Heading(tr("Evidence")), *counts])
        else:
            self._report.show([*counts, *self._question()])
        self.show_keys()

    def _question(self) -> list[Block]:
        meeting = self._meeting
        if not meeting.sought:
            lines = [each for tell in meeting.named for each in says.found(tell)]
            return [Heading(tr("You found its tell")), *paragraphs(lines)]
        options: list[Line] = []
        for at, tell in enumerate(candidates(meeting.stranger, meeting.sought)):
            if meeting.was_guessed(tell):
                options.append(line("× ", told(tell), style="dim"))
            else:
                key = Span(str(at + 1), "key")
                options.append(line(key, " ", told(tell), action=f"guess({at})"))
        advice = says.HOW_TO_LOOK if meeting.may_guess else says.NOT_YET
        return [Heading(says.question(meeting)), *paragraphs([*options, line(advice, style="dim")])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "guess" or self._meeting.may_guess

    def action_split(self, at: int) -> None:
        self._split = list(SPLITS)[at]
        self._show()

    def action_next_split(self, step: int) -> None:
        splits: list[Fact | None] = list(SPLITS)
        self._split = cycled(splits, self._split, step)
        self._show()

    @work
    async def action_show_turns(self, places: Sequence[tuple[int, int]]) -> None:
        choices = {self._caption(*place): place for place in places}
        chosen: tuple[int, int] | None = places[0]
        if len(places) > 1:
            chosen = await self.app.push_screen_wait(Choose(tr("Which turn?"), [], choices))
        if chosen:
            game, turn = chosen
            attempt(self, watch_file, self._meeting.games[game - 1].path, turn)

    def _caption(self, game: int, number: int) -> str:
        turn = self._games[game - 1].turns[number - 1]
        words = Wording(self._games[game - 1].start.players)
        claim = plain(words.claim(turn.seat, turn.claim, turn.roll))
        return tr("Game {game}, turn {turn}: {claim}", game=game, turn=number, claim=claim)

    @work
    async def action_guess(self, at: int) -> None:
        meeting = self._meeting
        assert meeting.sought
        tell = candidates(meeting.stranger, meeting.sought)[at]
        if meeting.was_guessed(tell):
            return
        text = [line(told(tell), style="bold"), line(says.A_WRONG_GUESS)]
        question = confirm(says.question(meeting), text, tr("That's it!"), tr("Not yet"))
        if not await self.app.push_screen_wait(question):
            return
        self._meeting = self._expeditions.guess(meeting, tell)
        self._split = says.default_split(self._meeting)
        self._show()
        verdict = says.verdict(meeting, self._evidence, tell)
        await self.app.push_screen_wait(notice(meeting.name, verdict))
        self.notice = self._expeditions.notice or ""
