"""How a feature changes a table, so that the table need not know the feature."""

from collections.abc import Callable
from typing import NamedTuple

from ciaotui.rules.view import View
from ciaotui.table.prompts.prompt import Prompt, ScreenState


def _unchanged(prompt: Prompt, view: View, screen: ScreenState) -> Prompt:
    return prompt


class Mode(NamedTuple):
    is_coached: bool = True
    """Whether there are hints, missions and the coach's word at the end."""
    amend: Callable[[Prompt, View, ScreenState], Prompt] = _unchanged
    """Changes what the player is asked, in a turn or at the end. A hosted table ignores it."""
