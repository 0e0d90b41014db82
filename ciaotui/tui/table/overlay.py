"""A prompt that is shown on an opaque screen of its own, on top of the table."""

from collections.abc import Callable

from ciaotui.base.lines import plain
from ciaotui.table.prompts.prompt import FollowUp, Prompt
from ciaotui.table.snapshot import Snapshot
from ciaotui.tui.table.choosing import Choosing
from ciaotui.tui.widgets.screen import Dialog

SendChoice = Callable[[str, str, str], FollowUp | None]
"""Takes the prompt's id, the choice's, and a field's text."""


class Overlay(Choosing, Dialog[None]):
    def __init__(self, prompt: Prompt, snapshot: Snapshot, send: SendChoice) -> None:
        super().__init__()
        self.prompt = prompt
        self.snapshot = snapshot
        self.heading = plain(prompt.title)
        self.rules = snapshot.rules_in_force
        self._send = send

    def show(self, prompt: Prompt, snapshot: Snapshot) -> None:
        self.prompt = prompt
        self.snapshot = snapshot

    def choose(self, choice_id: str, text: str = "") -> None:
        if self.is_active:
            self.take_outcome(self._send(self.prompt.id, choice_id, text))

    def take_outcome(self, outcome: FollowUp | None) -> None:
        pass

    def action_leave(self) -> None:
        """Only a choice closes it."""
