"""Takes lines from whoever types, while the table goes on around them."""

import asyncio

from ciaotui.base.keyboard_layouts import seats_meant
from ciaotui.base.lines import line, plain
from ciaotui.base.threads import in_thread
from ciaotui.plain.console import next_line
from ciaotui.rules.players import name_key
from ciaotui.table.prompts.prompt import Choice, Prompt
from ciaotui.wording import Wording


def choice_typed(prompt: Prompt, typed: str, words: Wording) -> Choice | None:
    """The choice with this key, label or id. A doubter also goes by name."""
    for choice in prompt.choices:
        spellings = [key for key in choice.keys if len(key) == 1 or key.isdecimal()]
        if choice.typed:
            spellings.append(choice.typed)
        elif "enter" in choice.keys:
            spellings.append("")
        if not prompt.field:
            names = choice.id, plain(line(choice.label))
            spellings += [name for name in names if not name.isdecimal()]
        if choice.doubter is not None:
            spellings.append(words.names[choice.doubter])
        if name_key(typed) in map(name_key, spellings):
            return choice
    return None


def doubt_by_letter(prompt: Prompt, typed: str, words: Wording) -> Choice | None:
    if len(typed) != 1:
        return None
    meant = seats_meant(typed, words.names, words.letters)
    return next((choice for choice in prompt.choices if {choice.doubter} == meant), None)


class PromptReader:
    def __init__(self) -> None:
        self.changed = asyncio.Event()
        self._typing: asyncio.Task[str] | None = None

    async def line_or_change(self) -> str | None:
        """The next line, or None if the table changes first. The next call then gets it."""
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
