"""What a club adds to a screen's snapshot. A club is many tables behind one pair of ports."""

from typing import Any, Protocol

from ciaotui.table.prompts.prompt import Choice, Prompt, ScreenState


class ClubView(Protocol):
    """Its methods take the `Snapshot` that holds it."""

    @property
    def name(self) -> str | None:
        """The member's, once they have given one."""

    @property
    def table(self) -> int | None:
        """Where the screen is. None is the front page."""

    @property
    def turns_waiting(self) -> int:
        """How many other tables wait for this member."""

    def front_page(self, snapshot: Any, screen: ScreenState) -> Prompt: ...

    def amend(self, prompt: Prompt, snapshot: Any, screen: ScreenState) -> Prompt:
        """Changes what a table asks."""

    def menu(self, snapshot: Any, screen: ScreenState) -> list[Choice]:
        """More choices for a table's menu."""
