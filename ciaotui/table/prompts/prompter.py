"""One screen's way to its table: it looks at the prompt, and chooses."""

import time
from collections.abc import Callable
from dataclasses import replace

from ciaotui.table import words as says
from ciaotui.table.commands import MakeClaim, Refusal
from ciaotui.table.connection import Connection
from ciaotui.table.prompts.current import moment_of, prompt_for
from ciaotui.table.prompts.prompt import Choice, FollowUp, Medium, Prompt, ScreenState
from ciaotui.table.prompts.stopwatch import Stopwatch


class Prompter:
    def __init__(
        self,
        connection: Connection,
        screen: ScreenState,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.connection = connection
        self.snapshot = connection.look()
        """The one that the latest prompt was made from."""
        self.stopwatch = Stopwatch(clock, self.snapshot)
        self._screen = screen

    def look(self) -> Prompt:
        before = moment_of(self.snapshot)
        self.snapshot = self.connection.look()
        if moment_of(self.snapshot) != before:
            self._screen = self._screen.for_next_question()
        prompt = prompt_for(self.snapshot, self._screen)
        if self._screen.dialogs and not prompt.dialog:
            self._screen = replace(self._screen, dialogs=())
        self.stopwatch.follow(self.snapshot, self._screen, prompt)
        return prompt

    def choose(
        self, prompt_id: str, choice_id: str, text: str = "", since_peek: float | None = None
    ) -> FollowUp | None:
        """It counts only on the prompt that it was made on. `text` is for a field."""
        prompt = self.look().topmost
        choice = prompt.choice(choice_id)
        if prompt.id != prompt_id and not (choice and choice.valid_on_next_prompt):
            return Refusal(says.TOO_LATE)
        if prompt.field and choice_id == prompt.field.id:
            choice = Choice(choice_id, "", prompt.field.actions(text))
        if not choice:
            return Refusal(says.NO_SENSE)
        if choice.confirmation and self._screen.medium is not Medium.SCRIPT:
            self._screen = replace(self._screen, confirming=choice)
            return None
        return self._carry_out(choice, since_peek)

    def _carry_out(self, choice: Choice, since_peek: float | None) -> FollowUp | None:
        for action in choice.actions:
            if isinstance(action, MakeClaim):
                action = replace(action, took=self.stopwatch.reading(since_peek))
            if isinstance(action, FollowUp):
                return action
            if isinstance(action, ScreenState):
                self._screen = action
            elif refusal := self.connection.send(action):
                return refusal
        return None
