"""What dialogs are made of: numbered choices, a way back, settings and confirmations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ciaotui.base.language import tr
from ciaotui.base.lines import Part, line
from ciaotui.table.commands import Command
from ciaotui.table.prompts.prompt import Action, Choice, Kind, Prompt, Role, ScreenState, TextField
from ciaotui.table.prompts.terms import Setting
from ciaotui.table.snapshot import Snapshot

T = TypeVar("T")


def dialog(
    screen: ScreenState,
    id: str,
    title: Part,
    lines: Sequence[Part] = (),
    choices: Sequence[Choice] = (),
    field: TextField | None = None,
) -> Prompt:
    numbered = [
        choice if choice.keys else replace(choice, keys=(str(number),))
        for number, choice in enumerate(choices, 1)
    ]
    keys = ("escape",) if choices or field else ("escape", "enter")
    back = Choice("back", tr("Back"), [screen.going_back()], keys, typed="q", role=Role.SIDE)
    return Prompt(id, Kind.DIALOG, line(title), list(map(line, lines)), [*numbered, back], field)


def to_copy(
    screen: ScreenState, id: str, title: Part, text: str, lines: Sequence[Part] = ()
) -> Prompt:
    return replace(dialog(screen, id, title, lines), kind=Kind.COPY, to_copy=text)


def closed(screen: ScreenState) -> ScreenState:
    return replace(screen, dialogs=(), confirming=None)


def sending(
    command: Callable[[str], Command], screen: ScreenState
) -> Callable[[str], list[Action]]:
    """A field's actions: it sends what is typed, and closes the dialog if that is taken."""
    return lambda typed: [command(typed), closed(screen)]


def setting(option: Setting[T], command: Callable[[T], Command], screen: ScreenState) -> Choice:
    """Choosing it lists its values. The arrows step through them, unless that would lose one."""
    choice = Choice(
        option.id,
        option.label,
        [screen.opening(_values, option, command)],
        detail=[option.note] if option.note else [],
        value=option.shown,
    )
    if option.current not in option.values:
        return choice
    return replace(
        choice,
        previous=Choice(f"{option.id} previous", "", [command(option.stepped(-1))]),
        following=Choice(f"{option.id} following", "", [command(option.stepped(1))]),
    )


def _values(
    snapshot: Snapshot, screen: ScreenState, option: Setting[T], command: Callable[[T], Command]
) -> Prompt:
    choices = []
    for value, label in option.values.items():
        keys = (label,) if label.isdecimal() else ()
        choices.append(Choice(label, label, [command(value), screen.going_back()], keys))
    return dialog(screen, f"values of {option.id}", option.label, [option.note], choices)


def confirmation(choice: Choice, prompt: Prompt, screen: ScreenState) -> Prompt:
    """No key that leads here says yes, so a doubled key does no harm."""
    assert choice.confirmation
    question, yes, no, title = choice.confirmation
    unasked = replace(screen, confirming=None)
    choices = [
        Choice("no", no, [unasked], ("n", "q", "escape", "enter"), button_style="main"),
        Choice("yes", yes, [closed(screen), *choice.actions], ("y", "right")),
    ]
    id = f"confirm {choice.id}"
    if title:
        return Prompt(id, Kind.DIALOG, line(title), [line(question)], choices)
    return replace(prompt, id=id, lines=[line(question, style="bold")], choices=choices)
