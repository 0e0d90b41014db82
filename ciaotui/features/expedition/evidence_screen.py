"""The evidence on one stranger, and the guess at its tell."""

from typing import ClassVar

from textual import work
from textual.binding import Binding

from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, line
from ciaotui.coach.evidence import Evidence
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.expeditions import Expeditions, evidence_on, revelation
from ciaotui.features.expedition.progress import Meeting
from ciaotui.features.expedition.tell_words import told
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.evidence import EvidenceScreen
from ciaotui.tui.modals.choose import confirm, notice
from ciaotui.tui.modals.working import with_progress
from ciaotui.tui.widgets.screen import Bindings


async def open_evidence(app: BaseApp, expeditions: Expeditions, meeting: Meeting) -> None:
    def gather(_: object) -> tuple[Evidence, list[Block]]:
        evidence = evidence_on(meeting)
        return evidence, revelation(meeting, evidence)

    if found := await with_progress(app, tr("Gathering the evidence"), gather):
        await app.push_screen_wait(StrangerScreen(expeditions, meeting, *found))


class StrangerScreen(EvidenceScreen):
    BINDINGS: ClassVar[Bindings] = [
        Binding("1", "guess(0)", N_("guess"), key_display="1-4"),
        *(Binding(str(at + 1), f"guess({at})") for at in (1, 2, 3)),
        Binding("escape", "leave", N_("go on")),
    ]
    about = Phrase(
        "Each count says how often the stranger did that, and leads to those turns. Its answers to"
        " claims that would have won are left out. To learn how it answers a number, say it."
    )

    def __init__(
        self, expeditions: Expeditions, meeting: Meeting, evidence: Evidence, revealed: list[Block]
    ) -> None:
        super().__init__(meeting.name, evidence, says.FACTS, says.default_split(meeting))
        self._expeditions = expeditions
        self._meeting = meeting
        self._revealed = revealed

    def around(self, counts: list[Block]) -> list[Block]:
        if self._revealed:
            return [*self._revealed, Heading(tr("Evidence")), *counts]
        return [*counts, *self._question()]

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
        self.split = says.default_split(self._meeting)
        self.show()
        verdict = says.verdict(self._meeting, self.evidence, tell)
        await self.app.push_screen_wait(notice(meeting.name, verdict))
        self.notice = self._expeditions.notice or ""
