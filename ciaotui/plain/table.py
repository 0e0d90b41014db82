"""A live table as lines of text: it writes each prompt, and sends back what is typed."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from ciaotui import locales, settings
from ciaotui.base.glyphs import is_unicode
from ciaotui.base.language import tr
from ciaotui.base.threads import in_thread
from ciaotui.plain import host_commands
from ciaotui.plain.console import (
    NOT_A_CHOICE,
    ask,
    erase_private,
    forget_typing,
    is_interactive,
    key_of,
    next_line,
    private,
    say,
)
from ciaotui.plain.narration import Narrator
from ciaotui.plain.progress import progress_bar
from ciaotui.plain.prompt_reader import PromptReader, choice_typed, doubt_by_letter
from ciaotui.plain.prompt_writer import PromptWriter, question
from ciaotui.plain.replay import replay_in_lines
from ciaotui.rules.words import six_lines
from ciaotui.table.commands import Refusal
from ciaotui.table.prompts.prompt import Choice, Kind, Prompt, Role, Show, Speak
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.wording import Wording

_DIALOGS = (Kind.DIALOG, Kind.COPY, Kind.INVITATION)
READING_TIME = 0.5
"""A line that ends this soon after the table has changed the question was typed for the old one."""


def _is_a_question(prompt: Prompt) -> bool:
    return bool(prompt.field or prompt.with_role(Role.MAIN, Role.ONWARD))


class LineTable:
    def __init__(self, prompter: Prompter, catch_up: Callable[[], object]) -> None:
        """`catch_up` has the room do all that is due, so that no question is outdated."""
        self.narrator = Narrator(prompter.connection)
        self._prompter = prompter
        self._catch_up = catch_up
        self._reader = PromptReader()
        self._writer = PromptWriter()
        self._privacy: ExitStack | None = None
        self._prompt_id = ""
        self._shown_at = 0.0
        self._is_interrupted = False
        """Whether the table took the last question away before it was answered."""
        prompter.connection.listen(self._reader.changed.set)

    async def run(self) -> None:
        unanswered = False
        try:
            while prompt := self._show(was_unanswered=unanswered):
                typed = await self._wait_on(prompt)
                unanswered = typed is None and _is_a_question(prompt)
                if typed is not None:
                    await self._take(prompt, typed)
        finally:
            self._reader.close()
            self._end_privacy()

    def _show(self, *, was_unanswered: bool) -> Prompt | None:
        """Writes the prompt and returns it, or None once the table is closed."""
        self._catch_up()
        self._reader.changed.clear()
        prompt = self._prompter.look()
        if self._prompter.snapshot.farewell:
            return None
        has_own_roll = prompt.is_awaited and prompt.face
        if not has_own_roll:
            self._end_privacy()
        self.narrator.tell_news()
        if has_own_roll and not self._privacy:
            self._begin_privacy(is_shared=prompt.kind is Kind.CUP)
        prompt = prompt.topmost
        if prompt.id != self._prompt_id:
            self._prompt_id = prompt.id
            self._shown_at = time.monotonic()
            self._is_interrupted = was_unanswered
            if was_unanswered and is_interactive():
                forget_typing()
        if not prompt.is_working:
            self._writer.write(prompt, self._prompter.snapshot)
        return prompt

    def _begin_privacy(self, *, is_shared: bool) -> None:
        self._privacy = ExitStack()
        self._privacy.enter_context(private(is_shared=is_shared))
        self.narrator.is_muted = is_shared

    def _end_privacy(self) -> None:
        if self._privacy:
            self._privacy.close()
        self._privacy = None
        self.narrator.is_muted = False

    async def _wait_on(self, prompt: Prompt) -> str | None:
        """Returns what is typed, or None once there may be another prompt."""
        is_hosted = self._prompter.snapshot.is_hosted
        if prompt.progress is not None:
            await self._watch_solver(prompt)
        elif prompt.is_working:
            await self._reader.changed.wait()
        elif prompt.automatic:
            self._prompter.connection.send(prompt.automatic)
        elif _is_a_question(prompt):
            ask(question(prompt))
            if not is_hosted:
                return next_line()  # Nothing else can change meanwhile.
            return await self._reader.line_or_change()
        elif prompt.kind in _DIALOGS and prompt.way_out:
            self._prompter.choose(prompt.id, prompt.way_out.id)  # It was only to be read.
        elif is_hosted and is_interactive():
            return await self._reader.line_or_change()
        else:
            await self._reader.changed.wait()
        return None

    async def _watch_solver(self, prompt: Prompt) -> None:
        with progress_bar(tr("The bot is working out this game")) as progress:
            while prompt.progress is not None and not self._prompter.snapshot.farewell:
                progress(prompt.progress)
                await self._reader.changed.wait()
                self._reader.changed.clear()
                prompt = self._prompter.look()

    def _came_within(self, seconds: float) -> bool:
        return is_interactive() and time.monotonic() - self._shown_at < seconds

    async def _take(self, prompt: Prompt, typed: str) -> None:
        if self._is_interrupted and self._came_within(READING_TIME):
            say(tr("The table has moved on."))
            return
        words = Wording(self._prompter.snapshot.players)
        choice = doubt_by_letter(prompt, typed, words) or choice_typed(prompt, typed, words)
        if not choice:
            self._prompter.stopwatch.discard()  # They read whatever comes of it.
        if not choice and self._privacy and self._prompter.snapshot.is_shared:
            erase_private(will_show_it=key_of(typed) == "r")
        is_host_command_first = not choice or not is_interactive()
        if typed.lower() in ("?", "？", "help"):
            self._help()
        elif prompt.field and not choice:
            await self._choose(prompt, prompt.field.id, typed or prompt.field.value)
        elif is_host_command_first and self._takes_as_host_command(prompt, typed):
            return
        elif choice := choice or choice_typed(prompt, key_of(typed), words):
            await self._choose_if_read(prompt, choice)
        elif key_of(typed) == "r":
            self._writer.forget()
        elif key_of(typed) == "s" and prompt.scene:
            for seat in prompt.scene.board.seats:
                say(words.position(prompt.scene.board, seat))
        elif _is_a_question(prompt):
            say(NOT_A_CHOICE)
        else:
            say(tr("It is not your turn. Type ? for help, or q to stop."))

    def _takes_as_host_command(self, prompt: Prompt, typed: str) -> bool:
        if not self._prompter.snapshot.is_hosted or prompt.kind is Kind.DIALOG:
            return False
        return host_commands.handle(self._prompter.connection, typed)

    async def _choose_if_read(self, prompt: Prompt, choice: Choice) -> None:
        if self._came_within(choice.delay):
            say(tr("Not so fast."))
        else:
            await self._choose(prompt, choice.id)

    async def _choose(self, prompt: Prompt, choice_id: str, text: str = "") -> None:
        outcome = self._prompter.choose(prompt.id, choice_id, text)
        play = self._prompter.snapshot.play
        if isinstance(outcome, Refusal):
            say(outcome.reason)
        elif isinstance(outcome, Speak):
            self._speak(outcome.code)
        elif outcome is Show.RULES:
            self._help()
        elif outcome is Show.REPLAY and play and play.ending:
            keyboard = self._prompter.snapshot.keyboard
            path = keyboard.saved_in if keyboard else None
            await in_thread(partial(replay_in_lines, play.ending.game, 1, path))
            self._writer.forget()

    def _speak(self, code: str) -> None:
        notice = locales.speak(code, only_ascii=not is_unicode())
        if not notice:
            notice = settings.store(lambda _: {"language": locales.as_setting(code)}) or ""
        if notice:
            say(notice)
        self._writer.forget()

    def _help(self) -> None:
        snapshot = self._prompter.snapshot
        for rule in six_lines(snapshot.rules_in_force):
            say(rule)
        if snapshot.is_hosted:
            for command in host_commands.HELP:
                say(command)
        say(tr("In a turn, s shows the board and r says the question again."))
        say(tr("q stops and keeps the game."))
