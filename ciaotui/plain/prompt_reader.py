"""Takes lines from whoever types, while the table goes on around them."""

import asyncio

from ciaotui.plain.console import next_line
from ciaotui.prompts.prompt import Choice, Prompt
from ciaotui.threads import in_thread


def choice_typed(prompt: Prompt, typed: str) -> Choice | None:
    for choice in prompt.choices:
        is_enter = not typed and not choice.typed and "enter" in choice.keys
        is_key = (len(typed) == 1 or typed.isdecimal()) and typed in choice.keys
        if is_enter or is_key or (typed and typed == choice.typed):
            return choice
    return None


class PromptReader:
    def __init__(self) -> None:
        self.changed = asyncio.Event()
        """Set when the table changes."""
        self._typing: asyncio.Task[str] | None = None

    async def line_or_change(self) -> str | None:
        """None if the table changes first. The line then goes to the next call."""
        typing = self._typing or asyncio.create_task(in_thread(next_line))
        self._typing = typing
        change = asyncio.create_task(self.changed.wait())
        await asyncio.wait([typing, change], return_when=asyncio.FIRST_COMPLETED)
        change.cancel()
        if not typing.done():
            return None
        self._typing = None
        return typing.result()

    def close(self) -> None:
        if self._typing:
            self._typing.cancel()
