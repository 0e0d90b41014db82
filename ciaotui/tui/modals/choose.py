"""A choice among a few."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Part
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import Dialog
from ciaotui.tui.widgets.words import Words

if TYPE_CHECKING:
    from ciaotui.log.loading import Loaded

T = TypeVar("T")


class Choose(Dialog[T]):
    about = Phrase("Move with the arrows, and choose with Enter, a key or a click.")

    def __init__(
        self,
        heading: str,
        text: Sequence[Part],
        choices: Mapping[str, T | None],
        keys: str = "123456789",
    ) -> None:
        super().__init__()
        self.heading = heading
        self._text = text
        self._choices = choices
        self._keys = chain(keys, repeat(""))

    def parts(self) -> ComposeResult:
        if self._text:
            yield Words(self._text)
        choices = zip(self._keys, self._choices.items(), strict=False)
        yield Menu(
            [Item(label, partial(self.finish, value), key=key) for key, (label, value) in choices]
        )


def confirm(heading: str, text: Sequence[Part], yes: str, no: str = "") -> Choose[bool]:
    """Enter alone does nothing drastic."""
    return Choose(heading, text, {no or tr("Cancel"): False, yes: True}, keys="ny")


def notice(heading: str, text: Sequence[Part]) -> Choose[None]:
    return Choose(heading, text, {tr("OK"): None})


def complaint(error: Exception) -> Choose[None]:
    return notice(tr("Sorry"), [str(error)])


def valid_part(loaded: "Loaded") -> Choose[bool]:
    if loaded.is_typed:
        ways = {tr("Back, to mend it"): False, tr("Open the turns before it"): True}
        return Choose(tr("A slip"), [f"{loaded.damage}."], ways)
    text = [f"{loaded.source}: {loaded.damage}.", tr("The file itself stays as it is.")]
    use = tr("Use the valid part ({valid_part})", valid_part=loaded.valid_part)
    return Choose(tr("This log is damaged"), text, {use: True, tr("Cancel"): False})
