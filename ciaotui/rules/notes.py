"""What people have written on a game. It is commentary, and changes no event."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import CONTROL

MAX_TITLE = 80
MAX_NOTE = 500
TITLE = 0
"""The title stands where a note on turn 0 would."""


def on_one_line(text: str) -> str:
    return " ".join(CONTROL.sub(" ", text).split())


def most_at(place: int) -> int:
    return MAX_TITLE if place == TITLE else MAX_NOTE


def checked_note(place: int, typed: str) -> str:
    text = on_one_line(typed)
    if len(text) <= most_at(place):
        return text
    if place == TITLE:
        raise UsageError(
            tr("A title has up to {most} characters, not {total}.", most=MAX_TITLE, total=len(text))
        )
    raise UsageError(
        tr("A note has up to {most} characters, not {total}.", most=MAX_NOTE, total=len(text))
    )


def both(one: str, other: str) -> str:
    """Two people's words on the same turn, with none of them lost or said twice."""
    if not one or not other:
        return one or other
    parts = [*one.split(" / "), *other.split(" / ")]
    return " / ".join(dict.fromkeys(parts))


@dataclass(frozen=True)
class Notes:
    texts: Mapping[int, str] = field(default_factory=dict)
    """By the turn's number, or `TITLE`. No text is empty."""

    @property
    def title(self) -> str | None:
        return self.texts.get(TITLE)

    @property
    def turns(self) -> list[int]:
        return sorted(self.texts.keys() - {TITLE})

    def on(self, place: int) -> str:
        return self.texts.get(place, "")

    def with_text(self, place: int, text: str) -> "Notes":
        changed = {**self.texts, place: text}
        return Notes({at: each for at, each in sorted(changed.items()) if each})

    def merged(self, other: "Notes") -> "Notes":
        """Raises UsageError if two that stand in one place are too long together."""
        notes = self
        for place, text in other.texts.items():
            if text != self.on(place):
                notes = notes.with_text(place, checked_note(place, both(self.on(place), text)))
        return notes


NO_NOTES = Notes()
